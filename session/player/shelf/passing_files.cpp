#include "twinlamp/session/player/shelf/passing_files.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

#include <fmt/core.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/shelf/file_roles.hpp"

namespace twinlamp {

PassingFiles::PassingFiles() {
  std::error_code error;
  std::string folder = std::filesystem::temp_directory_path(error) / "twinlamp-add-XXXXXX";
  if (!error && mkdtemp(folder.data()) == nullptr) error.assign(errno, std::generic_category());
  if (error) throw BadInput("a temporary folder cannot be made: " + error.message());
  folder_ = folder;
}

PassingFiles::~PassingFiles() {
  std::error_code left_to_the_system;
  std::filesystem::remove_all(folder_, left_to_the_system);
}

std::filesystem::path PassingFiles::write(const std::filesystem::path& name,
                                          std::string_view bytes) const {
  const std::string stem = slug(name.stem().string());
  const bool keeps_extension = role_of(name) == FileRole::story || role_of(name) == FileRole::blorb;
  std::filesystem::path file = folder_ / fmt::format("{}{}", stem.empty() ? "story" : stem,
                                                     keeps_extension ? extension_of(name) : ".dat");
  append_to_file(file, bytes);
  return file;
}

}  // namespace twinlamp
