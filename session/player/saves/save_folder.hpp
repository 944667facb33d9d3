// The `Storage` that is one cartridge's folder on the disk, locked while it is in play.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/autosaves.hpp"
#include "twinlamp/session/player/saves/storage.hpp"

namespace twinlamp {

/// Another Twinlamp is playing the cartridge.
class FolderInUse : public BadInput {
 public:
  using BadInput::BadInput;
};

class SaveFolder final : public Storage {
 public:
  static constexpr std::size_t longest_name = 200;

  /// Whoever opens the folder waits for a brief use to end. It must involve no network.
  enum class Use { play, brief };

  /// Throws `FolderInUse`. A folder that cannot be made is no error yet, since a game can be played
  /// without it: each write then fails in its turn.
  SaveFolder(std::filesystem::path path, std::string_view title, Use use = Use::play);

  const std::filesystem::path& path() const { return path_; }

  std::vector<std::string> offer_autosaves(const std::function<void(SavedGame)>& resume) override {
    return autosaves_.offer(resume);
  }
  void write_autosave(const SavedGame& game) override { autosaves_.write(game); }

  /// A save that is damaged, or whose file was renamed, has its file's name.
  std::vector<SaveSummary> saves() const override;
  bool has_save(std::string_view name) const override;
  SavedGame read_save(std::string_view name) const override;
  /// It gets a new revision, which replaces any save of that name.
  void write_save(const SavedGame& game) override;
  void delete_save(std::string_view name) override;
  /// How often those two have been called.
  int named_changes() const { return named_changes_; }

  /// From now on `delete_save` leaves a note. A file that has merely gone missing leaves none, and
  /// so is never taken for a deletion.
  void start_noting_deletions();
  /// Hands over each note, and then removes it.
  void take_deletions(const std::function<void(const SaveSummary&)>& heed);
  /// Stores a save from another machine as it is. One of the same name is first withdrawn.
  void receive_save(const SavedGame& game);
  /// Moves it to the folder `replaced`, which holds the last one of each name.
  void withdraw_save(std::string_view name);

  /// A damaged file is kept aside before the error is thrown.
  Honours read_honours() override;
  void write_honours(const Honours& honours) override;

  std::string locate(NamedBy chooser, std::string_view name) override;
  std::size_t file_size(const std::string& file) const override;
  std::string read_file(const std::string& file) const override;
  void write_file(const std::string& file, std::string_view contents) override;
  void append_to_file(const std::string& file, std::string_view text) override;
  void shorten_file(const std::string& file, std::size_t size) override;

 private:
  using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  std::filesystem::path save_path(std::string_view name) const;

  std::filesystem::path path_;
  OpenFile turn_{nullptr, std::fclose};  ///< A lock on opening the folder. A brief use keeps it.
  OpenFile lock_{nullptr, std::fclose};
  Autosaves autosaves_;  ///< After the lock, so that the last is synced before the lock is dropped.
  std::map<std::string, OpenFile> pipes_;  ///< Those that are being appended to.
  int named_changes_ = 0;
};

}  // namespace twinlamp
