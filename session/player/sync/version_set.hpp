// Some versions, and which of them others have replaced. Every answer depends only on which
// versions are in the set, so machines that hold the same ones agree.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "twinlamp/session/player/sync/save_version.hpp"

namespace twinlamp {

class VersionSet {
 public:
  /// How many replaced autosaves of each game are kept.
  static constexpr std::size_t old_autosaves = 3;

  /// A version keeps its address while others are added.
  const std::map<VersionId, SaveVersion>& all() const { return versions_; }
  void add(SaveVersion version);

  // These three look only at the version's kind, game, name and revision.

  /// Whether it is in the set, or was until something replaced it.
  bool knows(const SaveVersion& version) const;
  bool is_replaced(const SaveVersion& version) const;
  bool is_deleted(const SaveVersion& version) const;

  /// The versions of these games that nothing has replaced, each revision once, the newest first.
  std::vector<const SaveVersion*> latest(const std::vector<std::string>& games,
                                         VersionKind kind) const;
  /// Those that need not be kept: what has been replaced, but for the last few autosaves, and
  /// second copies of a revision.
  std::vector<VersionId> obsolete() const;

 private:
  /// The kind, the game and the name that a revision belongs to.
  using Place = std::tuple<VersionKind, std::string, std::string>;
  using Revisions = std::map<Place, std::set<Revision>>;

  static Place place_of(const SaveVersion& version);
  static bool has(const Revisions& revisions, const SaveVersion& version);

  std::map<VersionId, SaveVersion> versions_;
  Revisions present_;
  Revisions replaced_;
  Revisions deleted_;
};

}  // namespace twinlamp
