// The stories that Twinlamp offers to fetch: Zork I, II and III, which their owner has published
// under the MIT licence, and which the bundled ports need.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp {

struct FreeStory {
  std::string_view title;
  std::string_view path;  ///< On the server. It names a commit, so what is there never changes.
  std::string_view sha256;

  /// On GitHub, or under `$TWINLAMP_ZORK_MIRROR` if that is set.
  std::string address() const;
};

std::vector<FreeStory> free_stories_missing_from(const std::vector<ShelfEntry>& entries);

/// Such as "Zork I, II and III".
std::string describe_free_stories(std::span<const FreeStory> stories);

}  // namespace twinlamp
