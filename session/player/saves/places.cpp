#include "twinlamp/session/player/saves/places.hpp"

#include <cctype>
#include <cerrno>
#include <optional>
#include <system_error>

#include <fmt/core.h>
#include <sys/stat.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

// The XDG Base Directory Specification has a relative path ignored, as if it were not set.
std::optional<fs::path> base_folder(const char* variable, const char* under_home) {
  for (const fs::path& base :
       {fs::path(environment(variable)), fs::path(environment("HOME")) / under_home}) {
    if (base.is_absolute()) return base / "twinlamp";
  }
  return std::nullopt;
}

std::optional<fs::path> find_data_folder() { return base_folder("XDG_DATA_HOME", ".local/share"); }
std::optional<fs::path> find_config_folder() { return base_folder("XDG_CONFIG_HOME", ".config"); }

BadInput nowhere_to_keep(std::string_view what, std::string_view variable) {
  return BadInput(fmt::format("there is nowhere to keep {}: set HOME or {} to an absolute path",
                              what, variable));
}

}  // namespace

bool has_data_folder() { return find_data_folder().has_value(); }

bool has_config_folder() { return find_config_folder().has_value(); }

fs::path data_folder() {
  if (const auto folder = find_data_folder()) return *folder;
  throw nowhere_to_keep("saves and the shelf", "XDG_DATA_HOME");
}

fs::path config_folder() {
  if (const auto folder = find_config_folder()) return *folder;
  throw nowhere_to_keep("settings", "XDG_CONFIG_HOME");
}

void make_private_folder(const fs::path& folder) {
  if (is_folder(folder)) return;
  if (folder.has_relative_path() && folder.has_parent_path()) {
    make_private_folder(folder.parent_path());
  }
  if (mkdir(folder.c_str(), S_IRWXU) == 0) return;
  const std::error_code error(errno, std::generic_category());
  if (!is_folder(folder)) throw BadInput(fmt::format("{}: {}", folder.string(), error.message()));
}

void make_private(const fs::path& folder) {
  std::error_code not_ours;
  fs::permissions(folder, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                  not_ours);
}

fs::path typed_path(std::string_view text) {
  text = trimmed(text);
  if (text.size() > 1 && text.front() == text.back() && (text[0] == '\'' || text[0] == '"')) {
    text = text.substr(1, text.size() - 2);
  }
  const fs::path home = environment("HOME");
  return text.starts_with("~/") && home.is_absolute() ? home / text.substr(2) : text;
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
