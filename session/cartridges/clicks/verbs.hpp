// The actions of a world as a menu offers them, each with the lines of grammar that word it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::clicks {

struct Verb {
  native::ActionId action{};
  // The first line of each shape, or null. The library's come first, since an author's line for a
  // stock action is usually a synonym that suits one thing.
  const native::GrammarLine* alone = nullptr;
  const native::GrammarLine* with_noun = nullptr;
  const native::GrammarLine* with_second = nullptr;
  bool has_condition = false;  ///< It has an `offered`.
  bool is_under_more = false;
  int order = 0;
};

/// In the order of a menu, without those that say `offered: false`.
std::vector<Verb> menu_verbs(native::Turn& turn);

/// Whether the action's `offered` holds.
bool is_offered(native::Turn& turn, const Verb& verb, native::Value noun, native::Value second);

/// "put coin in box", or with empty phrases, "put in".
std::string worded(const native::World& world, const native::GrammarLine& line,
                   std::string_view noun = "", std::string_view second = "");

/// The line must have one.
const native::Element& second_slot(const native::GrammarLine& line);

}  // namespace twinlamp::clicks
