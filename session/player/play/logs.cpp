#include "twinlamp/session/player/play/logs.hpp"

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {

void Logs::open(Log log, const std::filesystem::path& path) {
  append_to_file(path, "");
  paths_[std::string(log.name)] = std::filesystem::absolute(path).string();
}

void Logs::write(Log log, std::string_view text) {
  if (text.empty() || !is_open(log)) return;
  try {
    append_to_file(paths_[std::string(log.name)], text);
  } catch (const BadInput&) {
    close(log);
    throw;
  }
}

}  // namespace twinlamp
