// This machine's copy of the server's folder. It stands between the two halves of a sync: the
// network touches only this, and a cartridge's saves are compared only with this. So a sync can be
// cut off anywhere, and a server that has lost files is simply given them again.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "twinlamp/session/player/sync/version_set.hpp"

namespace twinlamp {

/// Where everything about syncing is kept, given the shelf's root.
inline std::filesystem::path sync_folder(const std::filesystem::path& root) {
  return root / ".sync";
}

/// Any number of processes may use it at once. Whatever fails throws `BadInput`.
class VersionStore {
 public:
  /// Reads the heading of every version.
  explicit VersionStore(const std::filesystem::path& root);

  const VersionSet& versions() const { return versions_; }

  /// Makes a new version. Its id needs only its kind and game.
  void add(SaveVersion version, std::string_view contents);
  /// Takes a downloaded file, once it has been checked whole.
  void receive(const VersionId& id, std::string_view file);

  /// Both check the file. One that is damaged is set aside, so that the next sync replaces it.
  std::string file_of(const VersionId& id) const;
  std::string contents_of(const VersionId& id) const;

  /// Removes what is obsolete, except what is still on the server and would be downloaded again.
  void prune(const std::set<VersionId>& on_server);

 private:
  std::filesystem::path path_of(const VersionId& id) const;
  std::string unpack(const VersionId& id, std::string_view file) const;

  std::filesystem::path folder_;
  VersionSet versions_;
};

}  // namespace twinlamp
