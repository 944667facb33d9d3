#include "twinlamp/frontends/playing/slot_sync.hpp"

#include <fmt/core.h>

#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/shelf/card_index.hpp"
#include "twinlamp/session/player/sync/account.hpp"
#include "twinlamp/session/player/sync/syncing.hpp"
#include "twinlamp/session/text/counting.hpp"

namespace twinlamp::frontends {
namespace {

std::string not_synced(std::string_view cause) {
  return fmt::format("Saves are kept here, but not synced: {}.", cause);
}

/// Such as "Kitchen, 12 moves".
std::string room_and_moves(const Progress& progress) {
  return progress.room + (progress.room.empty() ? "" : ", ") +
         counted(progress.moves, "move", "moves");
}

}  // namespace

std::unique_ptr<SlotSync> SlotSync::open(const ShelfCard& card) {
  const std::filesystem::path root = data_folder();
  if (!is_logged_in(root)) return nullptr;
  const bool may_have_namesakes = card.label.kind == world_kind && !card.bundled;
  SyncedGame game =
      synced_game(card, may_have_namesakes ? read_cards(root) : std::vector<ShelfCard>());
  return game.keys.empty() ? nullptr : std::make_unique<SlotSync>(root, std::move(game));
}

SlotSync::SlotSync(std::filesystem::path root, SyncedGame game)
    : root_(std::move(root)), game_(std::move(game)) {
  SaveFolder folder(game_.folder, game_.title, SaveFolder::Use::brief);
  try {
    news_ = take_sync_news(game_.folder);
    VersionStore store(root_);
    FolderSync sync(store, folder, game_);
    sync.exchange();
    if (const SaveVersion* newer = sync.newer_autosave()) not_taken_ = newer->lineage.revision;
    sync.take_newer_autosave();
    note_outcome(sync);
  } catch (const BadInput& error) {
    news_.push_back(not_synced(error.what()));
  }
}

void SlotSync::begin(Play& play, SaveFolder& folder) {
  play_ = &play;
  folder_ = &folder;
  tell(true);
  start();
}

void SlotSync::start() {
  process_.start();
  awaits_sync_ = true;
}

bool SlotSync::attend() {
  if (!process_.is_running() && std::exchange(awaits_sync_, false) && take_up_sync()) return true;
  if (named_changes_sent_ == folder_->named_changes()) return false;
  // This does not wait for a sync that is running, which may be slow, and may miss the save.
  named_changes_sent_ = folder_->named_changes();
  try {
    VersionStore store(root_);
    FolderSync(store, *folder_, game_).record_named_saves();
    start();
  } catch (const BadInput& error) {
    news_.push_back(not_synced(error.what()));
    tell(false);
  }
  return false;
}

bool SlotSync::take_up_sync() {
  has_played_ = has_played_ || play_->has_changed();
  if (!is_logged_in(root_) || !play_->fix_revision()) return false;
  const SyncStatus status = read_sync_status(root_);
  if (!status.offline && !status.problem.empty()) news_.push_back(not_synced(status.problem));
  bool is_behind = false;
  try {
    VersionStore store(root_);
    FolderSync sync(store, *folder_, game_);
    sync.exchange();
    const SaveVersion* newer = sync.newer_autosave();
    is_behind = newer != nullptr && newer->lineage.revision != not_taken_;
    note_outcome(sync);
  } catch (const BadInput& error) {
    news_.push_back(not_synced(error.what()));
  }
  play_->read_honours();
  if (!is_behind) tell(!has_played_);
  return is_behind;
}

void SlotSync::note_outcome(const FolderSync& sync) {
  news_.insert(news_.end(), sync.news().begin(), sync.news().end());
  rivals_ = sync.rivals();
}

void SlotSync::tell(bool may_ask) {
  for (const std::string& news : std::exchange(news_, {})) {
    if (told_.insert(news).second) play_->notify(news);
  }
  for (const RivalGame& rival : std::exchange(rivals_, {})) {
    play_->prefer_to(rival.lineage);
    const std::string news = fmt::format(
        "This game was also played on {} ({}). Both are kept as saves. Play on here, or go to that "
        "one with /restore {}",
        rival.machine, room_and_moves(rival.kept_as.progress), rival.kept_as.name);
    if (!told_.insert(news).second) continue;
    play_->notify(news);
    if (may_ask && !choice_) choice_ = rival;
  }
}

std::set<std::string> SlotSync::saves_on_server() const {
  try {
    VersionStore store(root_);
    return FolderSync(store, *folder_, game_).saves_among(read_sync_status(root_).on_server);
  } catch (const BadInput&) {
    return {};
  }
}

std::string SlotSync::describe_state() {
  if (process_.is_running()) return "Syncing…";
  const SyncStatus status = read_sync_status(root_);
  if (status.problem.empty()) return "";
  return (status.offline ? "Offline: " : "Not synced: ") + status.problem;
}

}  // namespace twinlamp::frontends
