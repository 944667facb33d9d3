// A whole sync: every cartridge's saves into the store, the store to and from the server, and what
// came back into the cartridges' folders.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace twinlamp {

struct SyncReport {
  int sent = 0;
  int received = 0;
  std::vector<std::string> news;       ///< Sentences for the player.
  std::vector<std::string> problems;   ///< Each names a cause.
  std::optional<std::string> offline;  ///< Why the server could not be reached.
};

/// `root` is the shelf's. It waits for any other sync of it to end. A cartridge that is being
/// played is left to the Twinlamp that plays it. Throws `BadInput` if the player is not logged in.
SyncReport sync_saves(const std::filesystem::path& root);

/// The same with nobody to report to. If a sync is already waiting for its turn, this only waits
/// until that one has ended, so that they never pile up behind a slow server.
void sync_saves_unattended(const std::filesystem::path& root);

/// What syncs have done to a cartridge's folder since this was last called for it.
std::vector<std::string> take_sync_news(const std::filesystem::path& folder);

}  // namespace twinlamp
