#include "twinlamp/session/player/sync/folder_sync.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "twinlamp/session/player/play/logs.hpp"
#include "twinlamp/session/text/counting.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

std::string first_characters(std::string_view text, std::size_t count) {
  return to_utf8(to_characters(text).substr(0, count));
}

std::string this_machine() {
  std::array<char, HOST_NAME_MAX + 1> name{};
  gethostname(name.data(), name.size() - 1);
  std::string_view whole = name.data();
  return printable(take_until(whole, '.'));
}

std::string machine_of(const SaveVersion& version) {
  constexpr std::size_t longest = 20;
  return version.machine.empty() ? "elsewhere" : first_characters(version.machine, longest);
}

/// For the older of two saves with one name. Every machine comes to the same.
std::string second_name_for(const SaveVersion& save) {
  constexpr std::size_t room_to_add = 25;
  constexpr std::size_t longest = SaveFolder::longest_name - room_to_add;
  if (to_characters(save.name).size() <= longest) {
    return fmt::format("{} ({})", save.name, machine_of(save));
  }
  return fmt::format("{} ({:x})", first_characters(save.name, longest), save.lineage.revision);
}

/// A named save has no undo and no map, and shows only the last reply.
SavedGame as_named_save(SavedGame game) {
  constexpr std::ptrdiff_t most_paragraphs = 30;
  std::vector<Paragraph>& history = game.history;
  std::erase_if(history, [](const Paragraph& paragraph) { return paragraph.notice; });
  auto first = history.end();
  while (first != history.begin() && history.end() - first < most_paragraphs) {
    const Paragraph& paragraph = *--first;
    if (paragraph.typed_from < paragraph.prose.text.size() &&
        paragraph.prose.text[paragraph.typed_from] != '/') {
      break;
    }
  }
  history.erase(history.begin(), first);
  game.undo.clear();
  game.map = {};
  return game;
}

std::int64_t sum_of_counted_deaths(const Honours& honours) {
  std::int64_t sum = 0;
  for (const auto& [id, count] : honours.counted_deaths) sum += std::max(count, 0);
  return sum;
}

void join(Honours& honours, const Honours& more) {
  honours.achievements.insert(more.achievements.begin(), more.achievements.end());
  for (const auto& [id, count] : more.counted_deaths) {
    honours.counted_deaths[id] = std::max(honours.counted_deaths[id], count);
  }
  honours.deaths =
      static_cast<int>(std::min<std::int64_t>(sum_of_counted_deaths(honours), INT_MAX));
}

}  // namespace

FolderSync::FolderSync(VersionStore& store, SaveFolder& folder, SyncedGame game)
    : store_(store), folder_(folder), game_(std::move(game)) {}

void FolderSync::exchange() {
  record_named_saves();
  record_autosave();
  keep_rival_games();
  while (separate_saves_of_one_name()) continue;
  take_named_saves();
  exchange_honours();
}

SaveVersion FolderSync::version_of(VersionKind kind, const SaveSummary& summary) const {
  return {.id = {kind, game_.keys.front()},
          .of_story = game_.is_story,
          .name = summary.name,
          .lineage = summary.lineage,
          .title = game_.title,
          .machine = this_machine(),
          .saved_ms = summary.progress.saved_ms};
}

void FolderSync::record(VersionKind kind, SavedGame saved) {
  // The other machine's first build may be another, and its files are certainly elsewhere.
  if (saved.build.empty()) saved.build = game_.first_build;
  for (SavedStep& step : saved.undo) {
    if (step.build.empty()) step.build = game_.first_build;
  }
  saved.logs.clear();
  SaveVersion version = version_of(kind, saved.summary);
  version.id.game = game_.key_for(saved.build);
  store_.add(std::move(version), encode(saved));
}

void FolderSync::record_deletion(SaveVersion deleted) {
  deleted.id.kind = VersionKind::deletion;
  store_.add(std::move(deleted), "");
}

void FolderSync::record_named_saves() {
  folder_.start_noting_deletions();
  for (const SaveSummary& save : folder_.saves()) {
    const bool is_damaged = save.lineage.revision == 0 || save.name.empty();
    if (is_damaged || versions_.knows(version_of(VersionKind::save, save))) continue;
    SavedGame saved = folder_.read_save(save.name);
    saved.summary.name = save.name;
    record(VersionKind::save, std::move(saved));
  }
  folder_.take_deletions([this](const SaveSummary& save) {
    const SaveVersion deleted = version_of(VersionKind::save, save);
    // A save that came and went between two syncs is nobody else's concern.
    const bool is_news = versions_.knows(deleted) || !save.lineage.replaces.empty();
    if (is_news && !versions_.is_deleted(deleted)) record_deletion(deleted);
  });
}

void FolderSync::record_autosave() {
  std::optional<SavedGame> unrecorded;
  try {
    const std::optional<std::string> bytes = read_newest_autosave(folder_.path());
    autosave_ = bytes ? decode_save_summary(*bytes) : SaveSummary{};
    autosave_->name.clear();  // A named save may have been copied into its place.
    const SaveVersion version = version_of(VersionKind::autosave, *autosave_);
    if (version.lineage.revision == 0 || versions_.knows(version)) return;
    unrecorded = decode_saved_game(*bytes);
  } catch (const BadInput&) {
    return autosave_.reset();
  }
  unrecorded->summary = *autosave_;
  record(VersionKind::autosave, std::move(*unrecorded));
}

SavedGame FolderSync::game_in(const SaveVersion& version) const {
  SavedGame saved = decode_saved_game(store_.contents_of(version.id));
  saved.summary.name = version.name;
  saved.summary.lineage = version.lineage;
  saved.logs.clear();  // Nothing from a server may name a file to write to.
  return saved;
}

/// The copy keeps the revision, so that the copies which two machines make count as one.
void FolderSync::copy_as_named_save(const SaveVersion& version, SavedGame saved,
                                    const std::string& name) {
  SaveVersion copy = version;
  copy.id.kind = VersionKind::save;
  copy.name = saved.summary.name = name;
  copy.lineage = saved.summary.lineage = {version.lineage.revision};
  if (!versions_.knows(copy)) store_.add(std::move(copy), encode(saved));
}

std::vector<const SaveVersion*> FolderSync::other_autosaves() const {
  if (!autosave_) return {};
  std::vector<const SaveVersion*> others = versions_.latest(game_.keys, VersionKind::autosave);
  std::erase_if(others, [this](const SaveVersion* other) {
    return autosave_->lineage.includes(other->lineage.revision);
  });
  return others;
}

const SaveVersion* FolderSync::newer_autosave() const {
  for (const SaveVersion* other : other_autosaves()) {
    const Revision own = autosave_->lineage.revision;
    if (own != 0 && !other->lineage.includes(own)) continue;
    if (!was_refused(folder_.path(), other->lineage.revision)) return other;
  }
  return nullptr;
}

void FolderSync::keep_rival_games() {
  if (other_autosaves().size() == (newer_autosave() != nullptr ? 1 : 0)) return;
  for (const SaveVersion* game : versions_.latest(game_.keys, VersionKind::autosave)) {
    SavedGame saved = as_named_save(game_in(*game));
    const std::string name = fmt::format("On {}, {}", machine_of(*game),
                                         counted(saved.summary.progress.moves, "move", "moves"));
    copy_as_named_save(*game, std::move(saved), name);
  }
}

void FolderSync::take_newer_autosave() {
  const SaveVersion* newer = newer_autosave();
  if (newer == nullptr) return;
  SavedGame saved = game_in(*newer);
  // A transcript that is being written here goes on, and a record takes up the game afresh.
  if (const auto own = read_newest_autosave(folder_.path()))
    saved.logs = decode_saved_game(*own).logs;
  const auto recording = saved.logs.find(own_recording.name);
  if (recording != saved.logs.end()) recording->second.size.reset();
  folder_.write_autosave(saved);

  std::string news =
      fmt::format("The game goes on from where it was left on {}.", machine_of(*newer));
  for (const SaveSummary& save : folder_.saves()) {
    if (save.lineage.revision == 0 || save.lineage.revision != autosave_->lineage.revision)
      continue;
    news += fmt::format(" The one that was here is the save \"{}\".", save.name);
  }
  news_.push_back(std::move(news));
  autosave_ = saved.summary;
}

std::vector<RivalGame> FolderSync::rivals() const {
  std::vector<RivalGame> rivals;
  const std::vector<SaveSummary> saves = folder_.saves();
  for (const SaveVersion* other : other_autosaves()) {
    const auto copy = std::ranges::find_if(saves, [&](const SaveSummary& save) {
      return save.lineage.revision == other->lineage.revision;
    });
    if (copy != saves.end()) rivals.push_back({other->lineage, machine_of(*other), *copy});
  }
  return rivals;
}

/// Gives whether it renamed any, since the new name may be taken too.
bool FolderSync::separate_saves_of_one_name() {
  std::set<std::string> names;
  bool renamed = false;
  for (const SaveVersion* save : versions_.latest(game_.keys, VersionKind::save)) {
    if (names.insert(save->name).second) continue;
    const std::string name = second_name_for(*save);
    if (name == save->name) continue;
    copy_as_named_save(*save, game_in(*save), name);
    record_deletion(*save);
    tell_of_renaming(save->name, name);
    renamed = true;
  }
  return renamed;
}

void FolderSync::tell_of_renaming(const std::string& name, const std::string& new_name) {
  std::string news =
      fmt::format("Two saves were called \"{}\". The older is now \"{}\".", name, new_name);
  if (std::ranges::count(news_, news) == 0) news_.push_back(std::move(news));
}

void FolderSync::take_named_saves() {
  std::map<std::string, SaveVersion> own;
  for (const SaveSummary& save : folder_.saves()) {
    // One that is damaged is withdrawn if a whole one comes.
    if (save.lineage.revision != 0) own[save.name] = version_of(VersionKind::save, save);
  }
  const std::map<std::string, SaveVersion> before = own;
  for (const SaveVersion* save : versions_.latest(game_.keys, VersionKind::save)) {
    const auto here = own.find(save->name);
    if (here != own.end() && !versions_.is_replaced(here->second)) continue;
    folder_.receive_save(game_in(*save));
    own[save->name] = *save;
    for (const auto& [name, old] : before) {
      const bool has_moved =
          old.lineage.revision == save->lineage.revision && versions_.is_deleted(old);
      if (has_moved) tell_of_renaming(name, save->name);
    }
  }
  for (const auto& [name, save] : own) {
    if (versions_.is_deleted(save)) folder_.withdraw_save(name);
  }
}

void FolderSync::exchange_honours() {
  const Honours stored = folder_.read_honours();
  Honours honours = stored;
  const std::int64_t new_deaths = honours.deaths - sum_of_counted_deaths(honours);
  if (new_deaths > 0) honours.counted_deaths[new_revision()] = static_cast<int>(new_deaths);
  for (const SaveVersion* other : versions_.latest(game_.keys, VersionKind::honours)) {
    join(honours, decode_honours(store_.contents_of(other->id)));
  }
  if (honours != stored) folder_.write_honours(honours);
  if (honours == Honours{}) return;

  // Equal honours have equal revisions, so machines that agree have nothing to send.
  const std::string contents = encode(honours);
  const Revision revision = *whole_number<Revision>(short_digest(contents, 16), 16) | 1;
  for (const std::string& key : std::set{game_.keys.front(), game_.keys.back()}) {
    SaveVersion version = version_of(VersionKind::honours, {.lineage = {revision}});
    version.id.game = key;
    if (versions_.knows(version)) continue;
    for (const SaveVersion* earlier : versions_.latest({key}, VersionKind::honours)) {
      version.lineage.succeed(earlier->lineage);
    }
    store_.add(std::move(version), contents);
  }
}

std::set<std::string> FolderSync::saves_among(const std::set<VersionId>& ids) const {
  VersionSet those;
  for (const auto& [id, version] : versions_.all()) {
    if (id.kind == VersionKind::save && ids.contains(id)) those.add(version);
  }
  std::set<std::string> names;
  for (const SaveSummary& save : folder_.saves()) {
    const SaveVersion version = version_of(VersionKind::save, save);
    if (those.knows(version) && !those.is_replaced(version)) names.insert(save.name);
  }
  return names;
}

}  // namespace twinlamp
