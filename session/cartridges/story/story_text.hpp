// The words that a story understands and the prose that it can print.
#pragma once

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/zmachine/inspect/story_view.hpp"

namespace twinlamp {

Vocabulary vocabulary_of(const zmachine::StoryView& view);

/// Each is known by its address.
std::vector<Passage> passages_of(const zmachine::StoryView& view);

}  // namespace twinlamp
