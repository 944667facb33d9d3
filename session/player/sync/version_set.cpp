#include "twinlamp/session/player/sync/version_set.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp {

// A game can pass from one build of a story to another, so the saves of all stories share their
// places. That mixes nothing up, since revisions are random. A world's saves can be copied along
// with the world, revisions and all, and so each world has places of its own.
VersionSet::Place VersionSet::place_of(const SaveVersion& version) {
  const VersionKind kind = version.id.kind;
  return {kind == VersionKind::deletion ? VersionKind::save : kind,
          version.of_story && kind != VersionKind::honours ? "" : version.id.game, version.name};
}

bool VersionSet::has(const Revisions& revisions, const SaveVersion& version) {
  const auto found = revisions.find(place_of(version));
  return found != revisions.end() && found->second.contains(version.lineage.revision);
}

void VersionSet::add(SaveVersion version) {
  const Place place = place_of(version);
  const auto& [revision, replaces] = version.lineage;
  const bool is_deletion = version.id.kind == VersionKind::deletion;
  (is_deletion ? deleted_ : present_)[place].insert(revision);
  (is_deletion ? deleted_ : replaced_)[place].insert(replaces.begin(), replaces.end());
  const VersionId id = version.id;
  versions_.emplace(id, std::move(version));
}

bool VersionSet::knows(const SaveVersion& version) const {
  return has(present_, version) || is_replaced(version);
}

bool VersionSet::is_replaced(const SaveVersion& version) const {
  return has(replaced_, version) || is_deleted(version);
}

bool VersionSet::is_deleted(const SaveVersion& version) const { return has(deleted_, version); }

std::vector<const SaveVersion*> VersionSet::latest(const std::vector<std::string>& games,
                                                   VersionKind kind) const {
  std::vector<const SaveVersion*> found;
  std::set<std::pair<Place, Revision>> seen;
  for (const std::string& game : games) {
    const auto end = versions_.lower_bound({kind, game, "z"});  // After every digest.
    for (auto each = versions_.lower_bound({kind, game}); each != end; ++each) {
      const SaveVersion& version = each->second;
      if (is_replaced(version)) continue;
      if (seen.emplace(place_of(version), version.lineage.revision).second)
        found.push_back(&version);
    }
  }
  std::ranges::stable_sort(found, std::greater(), [](const SaveVersion* version) {
    return std::pair(version->saved_ms, version->lineage.revision);
  });
  return found;
}

std::vector<VersionId> VersionSet::obsolete() const {
  std::vector<VersionId> ids;
  std::set<std::tuple<VersionKind, Place, Revision>> seen;
  std::map<std::string, std::vector<const SaveVersion*>> old_by_game;
  for (const auto& [id, version] : versions_) {
    const bool is_copy = !seen.emplace(id.kind, place_of(version), version.lineage.revision).second;
    // A deletion stays, for a machine that has yet to hear of it.
    if (!is_copy && (id.kind == VersionKind::deletion || !is_replaced(version))) continue;
    if (!is_copy && id.kind == VersionKind::autosave) {
      old_by_game[id.game].push_back(&version);
    } else {
      ids.push_back(id);
    }
  }
  for (auto& [game, old] : old_by_game) {
    std::ranges::stable_sort(old, std::greater(), [](const SaveVersion* version) {
      return std::pair(version->lineage.replaces.size(), version->saved_ms);
    });
    for (std::size_t i = old_autosaves; i < old.size(); ++i) ids.push_back(old[i]->id);
  }
  return ids;
}

}  // namespace twinlamp
