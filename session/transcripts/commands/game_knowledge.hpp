// All that is learnt of a cartridge once, by reading it and by playing its first few turns.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "twinlamp/session/text/hashing.hpp"
#include "twinlamp/session/transcripts/commands/forms.hpp"

namespace twinlamp::commands {

/// A turn is run in slices of so many steps, so that one which loops can be given up.
inline constexpr std::uint64_t steps_in_a_slice = 100'000;

struct GameKnowledge {
  explicit GameKnowledge(std::shared_ptr<const Cartridge> game);
  GameKnowledge(const GameKnowledge&) = delete;
  GameKnowledge& operator=(const GameKnowledge&) = delete;

  std::shared_ptr<const Cartridge> cartridge;
  Wording wording{*cartridge};
  std::unique_ptr<const models::GameModel> model;
  std::unique_ptr<const models::Baseline> beginning;
  std::vector<Naming> namings;  ///< In the order of the model's things.
  std::vector<CommandForm> forms;
  std::vector<std::string> directions;
  /// Variables that change when the player does nothing, such as the count of moves.
  HashSet restless_cells;
  int slices_in_a_turn = 10;  ///< How many LOOK and the like take.
};

}  // namespace twinlamp::commands
