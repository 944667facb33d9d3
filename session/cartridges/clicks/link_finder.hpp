// Finds where a paragraph names the things in sight, the exits and the lines of a menu.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "twinlamp/native/world/world.hpp"
#include "twinlamp/session/interface/clickables.hpp"

namespace twinlamp::clicks {

struct LinkFinder {
  /// The longest run of words that fits one thing is its link, so "the brass bell" links "brass
  /// bell". A paragraph that holds an answer's label is one link from end to end.
  std::vector<Link> operator()(std::string_view paragraph) const;

  std::shared_ptr<const native::World> world;
  std::vector<native::EntityId> things;
  std::vector<std::pair<native::EntityId, std::string>> exits;  ///< Each with its command.
  std::vector<Choice> answers;
};

}  // namespace twinlamp::clicks
