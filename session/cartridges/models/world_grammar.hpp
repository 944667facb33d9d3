// A world's grammar as a model has it, from the standard parser or from the Infocom parser.
#pragma once

#include <vector>

#include "twinlamp/native/world/world.hpp"
#include "twinlamp/session/cartridges/models/game_model.hpp"

namespace twinlamp::models {

/// Adds to `traits` each that a slot asks for. Its place there is its bit in `Slot::trait`.
Grammar world_grammar(const native::World& world, std::vector<native::Word>& traits);

}  // namespace twinlamp::models
