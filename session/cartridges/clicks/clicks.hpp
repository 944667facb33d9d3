// What can be clicked in a world. The library's with_the_mouse.yaml says what is on offer, and the
// world's own grammar gives the words, so a menu is in whichever language the game is.
//
// Each of these runs rules, so it is called inside `Game::inspect`.
#pragma once

#include <memory>
#include <vector>

#include "twinlamp/native/play/turn.hpp"
#include "twinlamp/session/interface/clickables.hpp"

namespace twinlamp::clicks {

/// Empty for a world without the standard library.
Clickables find_clickables(const std::shared_ptr<const native::World>& world, native::Turn& turn);

/// Empty unless the thing is in sight.
std::vector<Choice> verbs_for(native::Turn& turn, native::EntityId thing, const WordTest& has_read);

}  // namespace twinlamp::clicks
