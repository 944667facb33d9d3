#include "twinlamp/zmachine/inspect/story_view.hpp"

#include <algorithm>

namespace twinlamp::zmachine {

std::string StoryView::text(Address address, Address most_words) const {
  Zscii codes;
  alphabet_.decode(address, codes, most_words);
  return letters_.to_unicode(codes);
}

std::string StoryView::compiler() const {
  const auto mark = story().bytes().subspan(header::compiler_version, 4);
  const auto is_visible = [](Byte code) { return code > ' ' && code <= '~'; };
  return std::ranges::all_of(mark, is_visible) ? std::string(mark.begin(), mark.end()) : "";
}

}  // namespace twinlamp::zmachine
