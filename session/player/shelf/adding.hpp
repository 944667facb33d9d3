// Putting on the shelf whatever a player points at: a story, a world, a folder, a zip file or an
// address. What is unpacked or fetched passes through a temporary folder, under a name made here.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "twinlamp/session/player/shelf/downloading.hpp"
#include "twinlamp/session/player/shelf/free_stories.hpp"

namespace twinlamp {

struct Additions {
  std::vector<ShelfCard> cards;
  // Each of these names a file, and says why.
  std::vector<std::string> skipped;   ///< What lay beside the games, and is no cause for alarm.
  std::vector<std::string> refusals;  ///< What was asked for or looks like a story, and failed.
  bool stopped = false;               ///< By the watcher. What was added until then stays.
};

/// Each of `wanted` is a path or an address.
Additions add_to_shelf(const Shelf& shelf, std::span<const std::string> wanted,
                       const WorkWatcher& watcher = {});

/// Refuses a download that has not the SHA-256 expected.
Additions fetch_to_shelf(const Shelf& shelf, std::span<const FreeStory> stories,
                         const WorkWatcher& watcher = {});

/// Such as "Added Zork I." or "Added 12 cartridges."
std::string describe_additions(const Additions& additions);

/// The refusals, and then what was skipped.
std::vector<std::string> describe_omissions(const Additions& additions);

}  // namespace twinlamp
