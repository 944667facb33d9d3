// A cartridge's autosaves. Writing one takes a moment and makes it safe from a kill. Syncing it,
// which makes it safe from a power cut and can take long, is left to another thread:
//
//   autosave.unsynced -> autosave.syncing -> autosave -> autosave.previous
//
// Each arrow is a rename, so at any instant the first of those files that is whole is the newest.
#pragma once

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "twinlamp/session/player/saves/records.hpp"

namespace twinlamp {

/// Of the newest autosave in the folder. It changes nothing, and so needs no lock.
std::optional<Progress> autosaved_progress(const std::filesystem::path& folder);

/// The bytes of the newest, if there is one. Throws `BadInput` if it cannot be read.
std::optional<std::string> read_newest_autosave(const std::filesystem::path& folder);

/// Whether the game with this revision is an autosave that could not be resumed, and was kept
/// aside.
bool was_refused(const std::filesystem::path& folder, Revision revision);

class Autosaves {
 public:
  /// The caller holds the folder's lock.
  explicit Autosaves(std::filesystem::path folder);
  /// Waits until the last one written is on the disk.
  ~Autosaves();

  /// Offers each autosave to `resume`, newest first, until it does not throw `BadInput`. Those that
  /// it refuses are kept aside, and the result tells the player of each.
  std::vector<std::string> offer(const std::function<void(SavedGame)>& resume) const;

  /// Throws `BadInput` if this write fails, or if syncing an earlier one did.
  void write(const SavedGame& game);

 private:
  void sync_until_closed();

  std::filesystem::path folder_;
  std::mutex mutex_;
  std::condition_variable changed_;
  bool unsynced_ = false;
  bool closing_ = false;
  std::error_code sync_error_;
  std::thread syncer_;
};

}  // namespace twinlamp
