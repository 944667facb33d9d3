// What a cartridge is called on the server, which must be the same on every machine although its
// folder and its id need not be.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "twinlamp/session/player/shelf/shelf_card.hpp"
#include "twinlamp/session/player/sync/version_set.hpp"

namespace twinlamp {

struct SyncedGame {
  std::filesystem::path folder;
  std::string title;
  bool is_story = false;
  /// Each is a `VersionId::game`. A world has one. A story has one for each build that is here, so
  /// the saves of any other build wait in the store until that is added.
  std::vector<std::string> keys;
  std::string first_build;  ///< Which a story's save was made with, if it names none.

  /// For a save that names this build.
  std::string key_for(const std::string& build) const;
};

/// `cards` are all those of its shelf. `keys` is empty for a story whose copy was never made.
SyncedGame synced_game(const ShelfCard& card, const std::vector<ShelfCard>& cards);

/// Of every cartridge under the root. It first brings cards of version 1 up to date, and gives one
/// to each bundled cartridge that has saves here or among the versions.
std::vector<SyncedGame> synced_games(const std::filesystem::path& root, const VersionSet& versions);

}  // namespace twinlamp
