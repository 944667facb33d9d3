// One cartridge's folder while it is in play: its lock, named saves and honours, and the files
// that its story keeps. Whatever fails throws `BadInput`, naming the file.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/saves/records.hpp"

namespace twinlamp {

class SaveFolder {
 public:
  static constexpr std::size_t longest_name = 200;

  /// Throws if another Twinlamp has the folder. One that cannot be made is no error yet, since a
  /// game can be played without it: each write then fails in its turn.
  SaveFolder(std::filesystem::path path, std::string_view title);

  const std::filesystem::path& path() const { return path_; }

  /// Newest first. A save that is damaged, or whose file was renamed, has its file's name.
  std::vector<SaveSummary> saves() const;
  bool has_save(std::string_view name) const;
  SavedGame read_save(std::string_view name) const;
  void write_save(const SavedGame& game) const;
  void delete_save(std::string_view name) const;

  /// A damaged file is kept aside before the error is thrown.
  Honours read_honours() const;
  void write_honours(const Honours& honours) const;

  /// Where a file that the story names is kept. No name leads outside the folder.
  std::filesystem::path story_file(std::string_view name) const;

 private:
  std::filesystem::path save_path(std::string_view name) const;

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock_{nullptr, std::fclose};
};

}  // namespace twinlamp
