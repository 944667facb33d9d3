// The model of a native world, with either of its parsers.
#pragma once

#include "twinlamp/session/cartridges/models/game_model.hpp"

namespace twinlamp::models {

/// The session must be a world's.
std::unique_ptr<const GameModel> world_model(const Session& session);

}  // namespace twinlamp::models
