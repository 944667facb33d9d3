#include "twinlamp/frontends/publishing/style_sheet.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <string_view>

#include <fmt/core.h>

#include "twinlamp/frontends/publishing/base64.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/text_lines.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

namespace fs = std::filesystem;

bool starts_with_word(std::string_view text, std::string_view word) {
  return std::ranges::equal(text.substr(0, word.size()), word, [](unsigned char one, char other) {
    return std::tolower(one) == other;
  });
}

/// Of the comment or the quoted string that starts the text, or else 1.
std::size_t length_of_token(std::string_view text) {
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (text[0] != '"' && text[0] != '\'') return 1;
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

/// Takes what stands between the brackets of a `url()`, and gives what is to stand there instead.
std::string embedded_address(std::string_view written, const fs::path& sheet) {
  std::string_view address = trimmed(written);
  if (address.starts_with('"') || address.starts_with('\'')) {
    address = address.substr(1, address.size() - 2);
  }
  if (starts_with_word(address, "data:") || address.starts_with('#')) return std::string(written);
  if (address.find(':') != std::string_view::npos || address.starts_with("//")) {
    throw BadInput(fmt::format("the page makes no requests, so put {} in a file beside this one",
                               printable(address)));
  }
  const fs::path file = sheet.parent_path() / address.substr(0, address.find_first_of("?#"));
  const std::map<std::string, std::string_view> types{
      {".png", "image/png"},     {".jpg", "image/jpeg"},  {".jpeg", "image/jpeg"},
      {".gif", "image/gif"},     {".webp", "image/webp"}, {".avif", "image/avif"},
      {".svg", "image/svg+xml"}, {".woff", "font/woff"},  {".woff2", "font/woff2"},
      {".ttf", "font/ttf"},      {".otf", "font/otf"}};
  const auto type = types.find(extension_of(file));
  if (type == types.end()) {
    throw BadInput(fmt::format("{} is neither a picture nor a typeface", printable(address)));
  }
  return fmt::format("data:{};base64,{}", type->second, base64_of(read_file(file)));
}

/// Moves the next part of the sheet to the end of `result`.
void copy_part(std::string_view& rest, const fs::path& sheet, std::string& result) {
  constexpr std::string_view opening = "url(";
  if (starts_with_word(rest, "@import")) {
    throw BadInput("the page makes no requests, so copy what @import names into this file");
  }
  std::size_t length = length_of_token(rest);
  if (starts_with_word(rest, opening)) {
    length = opening.size();
    while (length < rest.size() && rest[length] != ')') {
      length += rest[length] == '/' ? 1 : length_of_token(rest.substr(length));
    }
    result += opening;
    result += embedded_address(rest.substr(opening.size(), length - opening.size()), sheet);
  } else {
    result += rest.substr(0, length);
  }
  rest.remove_prefix(length);
}

}  // namespace

std::string read_style_sheet(const fs::path& path) {
  std::string text;
  TextLines lines(path.string(), read_file(path));
  while (const std::optional<std::string_view> line = lines.next()) text.append(*line) += '\n';
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    try {
      copy_part(rest, path, result);
    } catch (const BadInput& error) {
      const auto line = 1 + std::count(text.c_str(), rest.data(), '\n');
      throw BadInput(fmt::format("{}:{}: {}", path.string(), line, error.what()));
    }
  }
  // "</style" would end the element, even in a string. To CSS, "\/" is only a slash.
  for (std::size_t at = 0; (at = result.find("</", at)) != std::string::npos;) {
    result.insert(++at, 1, '\\');
  }
  return result;
}

}  // namespace twinlamp::frontends
