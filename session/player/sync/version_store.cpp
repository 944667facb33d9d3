#include "twinlamp/session/player/sync/version_store.hpp"

#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/places.hpp"

namespace twinlamp {

VersionStore::VersionStore(const std::filesystem::path& root)
    : folder_(sync_folder(root) / "versions") {
  make_private_folder(folder_);
  for (const std::filesystem::path& file : paths_in(folder_)) {
    const std::string name = file.filename();
    std::string_view rest = name;
    const std::optional<VersionId> id = take_version_id(rest);
    if (!id || rest != ".gz") continue;
    try {
      const std::string bytes = read_file(file, largest_version);
      if (bytes.size() == id->size) versions_.add(read_version_heading(*id, bytes));
    } catch (const BadInput&) {
      continue;  // It has just been pruned, or is damaged and will be downloaded again.
    }
  }
}

std::filesystem::path VersionStore::path_of(const VersionId& id) const {
  return folder_ / (id.text() + ".gz");
}

void VersionStore::add(SaveVersion version, std::string_view contents) {
  const std::string file = pack_version(version, contents);
  replace_file(path_of(version.id), file);
  versions_.add(std::move(version));
}

void VersionStore::receive(const VersionId& id, std::string_view file) {
  // After this, each part of the id has been worked out again from the file itself.
  unpack_version(id, file);
  replace_file(path_of(id), file);
  versions_.add(read_version_heading(id, file));
}

std::string VersionStore::unpack(const VersionId& id, std::string_view file) const {
  try {
    return unpack_version(id, file);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", keep_aside(path_of(id)).string(), error.what()));
  }
}

std::string VersionStore::file_of(const VersionId& id) const {
  std::string file = read_file(path_of(id), largest_version);
  unpack(id, file);
  return file;
}

std::string VersionStore::contents_of(const VersionId& id) const {
  return unpack(id, read_file(path_of(id), largest_version));
}

void VersionStore::prune(const std::set<VersionId>& on_server) {
  std::set<VersionId> removed;
  for (const VersionId& id : versions_.obsolete()) {
    std::error_code tried_again_later;
    if (on_server.contains(id)) continue;
    std::filesystem::remove(path_of(id), tried_again_later);
    removed.insert(id);
  }
  if (removed.empty()) return;
  VersionSet kept;
  for (const auto& [id, version] : versions_.all()) {
    if (!removed.contains(id)) kept.add(version);
  }
  versions_ = std::move(kept);
}

}  // namespace twinlamp
