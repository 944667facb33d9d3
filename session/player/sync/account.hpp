// The server that the player has logged in to, and how the last sync with it went. Both are kept
// with the saves and not with the settings, which people share.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "twinlamp/session/player/sync/save_version.hpp"

namespace twinlamp {

struct Account {
  std::string url;  ///< As `folder_address` gives it.
  std::string user;
  std::string password;
};

/// A folder's address as a person types it, made whole and ending in a slash. Throws `BadInput`,
/// without quoting it, if it is no such address or a password would travel to it in the clear.
std::string folder_address(std::string_view typed);

// Each `root` is the shelf's.

bool is_logged_in(const std::filesystem::path& root);
/// Throws `BadInput` if there is none, or it is damaged.
Account read_account(const std::filesystem::path& root);
Account decode_account(std::string_view bytes);
/// For its owner's eyes alone, from the first byte.
void store_account(const std::filesystem::path& root, const Account& account);
/// Every save stays, here and on the server.
void forget_account(const std::filesystem::path& root);

struct SyncStatus {
  std::set<VersionId> on_server;  ///< When it was last reached.
  std::string problem;            ///< Empty if all went well.
  bool offline = false;           ///< The problem is only that the server could not be reached.
};

/// It is only a record, so one that is absent or damaged is empty.
SyncStatus read_sync_status(const std::filesystem::path& root);
SyncStatus decode_sync_status(std::string_view bytes);
void store_sync_status(const std::filesystem::path& root, const SyncStatus& status);

}  // namespace twinlamp
