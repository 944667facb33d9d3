#include "twinlamp/session/player/shelf/old_builds.hpp"

#include <algorithm>
#include <system_error>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::ptrdiff_t newest_builds_kept = 10;

/// Drops from `builds` each that a file in or below the folder names. Throws `BadInput`.
void drop_named_builds(const fs::path& folder, std::vector<StoryBuild>& builds) {
  std::error_code error;
  for (const fs::path& path : fs::directory_iterator(folder, error)) {
    const fs::path name = path.filename();
    if (name == "cartridge.json" || name == "story" || name == "builds" || name == "chosen.blb")
      continue;
    if (is_folder(path)) drop_named_builds(path, builds);
    if (builds.empty() || is_folder(path) || (is_there(path) && !is_file(path))) continue;
    const std::string bytes = read_file(path);
    std::erase_if(builds,
                  [&](const StoryBuild& build) { return bytes.find(build.digest) != bytes.npos; });
  }
  if (error) throw BadInput(error.message());
}

}  // namespace

fs::path later_build_folder(const ShelfCard& card, const std::string& digest) {
  return card.folder / "builds" / digest.substr(0, 16);
}

std::vector<StoryBuild> take_unneeded_builds(ShelfCard& card) {
  if (std::ssize(card.builds) <= 1 + newest_builds_kept) return {};
  std::vector<StoryBuild> unneeded(card.builds.begin() + 1, card.builds.end() - newest_builds_kept);
  std::erase_if(unneeded, [&](const StoryBuild& build) { return build.file == card.path; });
  try {
    drop_named_builds(card.folder, unneeded);
  } catch (const BadInput&) {
    return {};  // What cannot be read may need any of them.
  }
  std::erase_if(card.builds, [&](const StoryBuild& build) {
    return std::ranges::count(unneeded, build.digest, &StoryBuild::digest) != 0;
  });
  return unneeded;
}

void delete_build(const ShelfCard& card, const StoryBuild& build) {
  const bool is_digest = !build.digest.empty() &&
                         build.digest.find_first_not_of("0123456789abcdef") == std::string::npos;
  std::error_code left_there;
  if (is_digest) fs::remove_all(later_build_folder(card, build.digest), left_there);
}

}  // namespace twinlamp
