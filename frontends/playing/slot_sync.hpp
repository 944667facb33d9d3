// Syncing for the cartridge in play, while the player is logged in. The network is left to a
// `SyncProcess`, which cannot touch a folder that is being played. This takes up what it brings.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "twinlamp/frontends/playing/sync_process.hpp"
#include "twinlamp/session/player/play/play.hpp"
#include "twinlamp/session/player/sync/folder_sync.hpp"

namespace twinlamp::frontends {

class SlotSync {
 public:
  /// Null if the player is logged out. Call it before the cartridge's folder is opened for play: it
  /// brings that up to date with what has been downloaded, and starts a sync.
  static std::unique_ptr<SlotSync> open(const ShelfCard& card);

  SlotSync(std::filesystem::path root, SyncedGame game);
  /// Starts a sync. The folder must have been closed.
  ~SlotSync() { process_.start(); }

  /// Tells the player what `open` found. Both must last until just before this is destroyed.
  void begin(Play& play, SaveFolder& folder);

  /// It can be read when there is something to `attend` to.
  int descriptor() const { return process_.descriptor(); }
  /// Call it when play waits for input. It takes up what a sync has brought, and starts one for any
  /// new named save. Gives true if the game has been played further elsewhere and not here, and the
  /// cartridge should be loaded again to go on from there.
  bool attend();

  /// A rival to this game that came to light before the player had made a move. Each is given once,
  /// for a frontend that can put the choice. A notice tells of it in any case.
  std::optional<RivalGame> take_choice() { return std::exchange(choice_, std::nullopt); }

  std::set<std::string> saves_on_server() const;
  /// Such as "Syncing…" or "Offline".
  std::string describe_state();

 private:
  void start();
  bool take_up_sync();
  void note_outcome(const FolderSync& sync);
  void tell(bool may_ask);

  std::filesystem::path root_;
  SyncedGame game_;
  SyncProcess process_;
  Play* play_ = nullptr;
  SaveFolder* folder_ = nullptr;
  bool awaits_sync_ = false;
  bool has_played_ = false;
  int named_changes_sent_ = 0;
  /// An autosave that `open` failed to take. Loading again for it would never end.
  Revision not_taken_ = 0;
  std::vector<std::string> news_;  ///< Yet to be told.
  std::set<std::string> told_;
  std::vector<RivalGame> rivals_;
  std::optional<RivalGame> choice_;
};

}  // namespace twinlamp::frontends
