// The half of a sync that uses no network: it puts what is new in a cartridge's folder into the
// store, and what is new in the store into the folder. A save in the folder gives way only to a
// version that names it as replaced. Any other two are both kept.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "twinlamp/session/player/saves/save_folder.hpp"
#include "twinlamp/session/player/sync/synced_game.hpp"
#include "twinlamp/session/player/sync/version_store.hpp"

namespace twinlamp {

/// A game that was played on elsewhere while this one was played on here.
struct RivalGame {
  Lineage lineage;
  std::string machine;
  SaveSummary kept_as;  ///< The named save that holds it.
};

/// Whatever fails throws `BadInput`, and can be done again.
class FolderSync {
 public:
  FolderSync(VersionStore& store, SaveFolder& folder, SyncedGame game);

  /// Named saves and honours go both ways, and the autosave goes into the store. If the game is in
  /// play, `Play::fix_revision` must come first.
  void exchange();
  /// The same for the named saves alone, and only from the folder to the store.
  void record_named_saves();

  // These follow `exchange`.

  /// The autosave that should take the place of the folder's, or null.
  const SaveVersion* newer_autosave() const;
  /// Puts that in the folder, whose game must not be in play.
  void take_newer_autosave();
  std::vector<RivalGame> rivals() const;

  /// The names of the saves that are among those versions just as they are here.
  std::set<std::string> saves_among(const std::set<VersionId>& ids) const;

  /// Sentences for the player, about what has been done.
  const std::vector<std::string>& news() const { return news_; }

 private:
  SaveVersion version_of(VersionKind kind, const SaveSummary& summary) const;
  void record(VersionKind kind, SavedGame saved);
  void record_deletion(SaveVersion deleted);
  void record_autosave();
  SavedGame game_in(const SaveVersion& version) const;
  void copy_as_named_save(const SaveVersion& version, SavedGame saved, const std::string& name);
  std::vector<const SaveVersion*> other_autosaves() const;
  void keep_rival_games();
  bool separate_saves_of_one_name();
  void tell_of_renaming(const std::string& name, const std::string& new_name);
  void take_named_saves();
  void exchange_honours();

  VersionStore& store_;
  const VersionSet& versions_ = store_.versions();
  SaveFolder& folder_;
  SyncedGame game_;
  /// Of the folder's autosave. Empty if that cannot be read, and then it is left for play to
  /// report.
  std::optional<SaveSummary> autosave_;
  std::vector<std::string> news_;
};

}  // namespace twinlamp
