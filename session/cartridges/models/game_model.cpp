#include "twinlamp/session/cartridges/models/game_model.hpp"

#include "twinlamp/session/cartridges/models/story_model.hpp"
#include "twinlamp/session/cartridges/models/world_model.hpp"
#include "twinlamp/session/cartridges/story/story_session.hpp"

namespace twinlamp::models {

std::unique_ptr<const GameModel> model_of(const Session& session) {
  const zmachine::Machine* machine = machine_of(session);
  return machine != nullptr ? story_model(*machine) : world_model(session);
}

}  // namespace twinlamp::models
