#include "twinlamp/session/shelf/places.hpp"

#include <cctype>
#include <cstdlib>

#include <fmt/core.h>
#include <zlib.h>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

fs::path base_folder(const char* variable, const char* under_home) {
  const fs::path chosen = from_environment(variable);
  return fs::absolute(chosen.empty() ? from_environment("HOME") / under_home : chosen) / "twinlamp";
}

}  // namespace

fs::path data_folder() { return base_folder("XDG_DATA_HOME", ".local/share"); }

fs::path config_folder() { return base_folder("XDG_CONFIG_HOME", ".config"); }

fs::path typed_path(std::string_view text) {
  text = trimmed(text);
  if (text.size() > 1 && text.front() == text.back() && (text[0] == '\'' || text[0] == '"')) {
    text = text.substr(1, text.size() - 2);
  }
  return text.starts_with("~/") ? from_environment("HOME") / text.substr(2) : text;
}

std::string slug(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string result;
  for (const unsigned char byte : text.substr(0, longest)) {
    if (byte < 128 && std::isalnum(byte)) {
      result += static_cast<char>(std::tolower(byte));
    } else if (!result.empty() && result.back() != '-') {
      result += '-';
    }
  }
  if (result.ends_with('-')) result.pop_back();
  return result;
}

std::string file_name_for(std::string_view text) {
  const std::string name = slug(text);
  if (!name.empty() && name == text) return name;
  const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size());
  return fmt::format("{}_{:08x}", name, sum);
}

fs::path keep_aside(const fs::path& file) {
  std::error_code failed;
  fs::path aside = file.string() + ".damaged";
  for (int copy = 2; fs::exists(aside, failed); ++copy) {
    aside = fmt::format("{}.damaged-{}", file.string(), copy);
  }
  fs::rename(file, aside, failed);
  return failed ? file : aside;
}

}  // namespace twinlamp
