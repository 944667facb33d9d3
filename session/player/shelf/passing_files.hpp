// A private temporary folder for files on their way to the shelf from a zip file or a server.
#pragma once

#include <filesystem>
#include <string_view>

namespace twinlamp {

class PassingFiles {
 public:
  /// Throws `BadInput` if the folder cannot be made.
  PassingFiles();
  /// Deletes them all.
  ~PassingFiles();
  PassingFiles(const PassingFiles&) = delete;
  PassingFiles& operator=(const PassingFiles&) = delete;

  /// Writes a file directly in the folder, whatever `name` holds. Its own name is a few plain
  /// letters that recall the last part of that. Throws `BadInput`.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace twinlamp
