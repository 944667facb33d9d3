#include "twinlamp/session/player/saves/places.hpp"

#include <cctype>

#include <fmt/core.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

fs::path base_folder(const char* variable, const char* under_home) {
  const fs::path chosen = environment(variable);
  return fs::absolute(chosen.empty() ? fs::path(environment("HOME")) / under_home : chosen) /
         "twinlamp";
}

}  // namespace

fs::path data_folder() { return base_folder("XDG_DATA_HOME", ".local/share"); }

fs::path config_folder() { return base_folder("XDG_CONFIG_HOME", ".config"); }

fs::path typed_path(std::string_view text) {
  text = trimmed(text);
  if (text.size() > 1 && text.front() == text.back() && (text[0] == '\'' || text[0] == '"')) {
    text = text.substr(1, text.size() - 2);
  }
  return text.starts_with("~/") ? fs::path(environment("HOME")) / text.substr(2) : text;
}

std::vector<std::string> complete_path(const std::string& start) {
  const std::string folder = start.substr(0, start.rfind('/') + 1);
  const std::string prefix = start.substr(folder.size());
  std::vector<std::string> paths;
  for (const fs::path& path : paths_in(folder.empty() ? "." : typed_path(folder))) {
    const std::string name = path.filename().string();
    if (!name.starts_with(prefix) || (is_hidden(path) && prefix.empty())) continue;
    paths.push_back(folder + name + (is_folder(path) ? "/" : ""));
  }
  return paths;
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
  return fmt::format("{}_{:08x}", name, checksum_of(text));
}

fs::path keep_aside(const fs::path& file) {
  std::error_code failed;
  fs::path aside = file.string() + ".damaged";
  for (int copy = 2; is_there(aside); ++copy) {
    aside = fmt::format("{}.damaged-{}", file.string(), copy);
  }
  fs::rename(file, aside, failed);
  return failed ? file : aside;
}

}  // namespace twinlamp
