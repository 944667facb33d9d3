// Tells when a cartridge's file, or any file in and below its folder or one that it uses, is saved.
// Links are followed.
#pragma once

#include <filesystem>
#include <set>

namespace twinlamp::frontends {

class FileWatch {
 public:
  /// Throws `BadInput` if the system refuses.
  explicit FileWatch(const std::filesystem::path& path);
  ~FileWatch();
  FileWatch(const FileWatch&) = delete;
  FileWatch& operator=(const FileWatch&) = delete;

  int descriptor() const { return descriptor_; }
  /// Waits out the burst of changes that an editor makes, and gives whether any of them matters.
  bool take_changes();

 private:
  /// Gives whether a folder has come or gone since the last time.
  bool watch_folders();

  std::filesystem::path path_;
  int descriptor_;
  std::set<int> watches_;
  std::set<std::filesystem::path> file_names_;  ///< Of the files that links lead to.
};

}  // namespace twinlamp::frontends
