// The model of a story, read from its tables and its code.
#pragma once

#include "twinlamp/session/cartridges/models/game_model.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp::models {

std::unique_ptr<const GameModel> story_model(const zmachine::Machine& machine);

}  // namespace twinlamp::models
