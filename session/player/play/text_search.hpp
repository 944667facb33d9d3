// Finds text in the scrollback, in any letter case.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/play/scrollback.hpp"

namespace twinlamp {

/// Some bytes of one paragraph.
struct TextMatch {
  std::size_t paragraph = 0;
  std::size_t start = 0;
  std::size_t end = 0;
};

/// Oldest first. Meta commands are passed over, or `/find lamp` would find itself.
std::vector<TextMatch> search_text(const Scrollback& scrollback, std::string_view wanted);

/// For a frontend that cannot scroll: the newest paragraphs with a match, under a count.
std::vector<std::string> describe_matches(const Scrollback& scrollback, std::string_view wanted);

}  // namespace twinlamp
