// The positions that a search has met, each with the command that first led to it.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "twinlamp/session/authoring/solving/trial.hpp"

namespace twinlamp::solving {

using NodeId = std::uint32_t;
using Commands = std::vector<std::string>;

/// Which commands have been tried at a position, or are to be.
enum class Effort : std::uint8_t { none, likely_moves, every_move };

struct Node {
  NodeId parent = 0;
  std::string command;
  /// A character whom the command sent out of sight. Only the same line can give them more orders.
  native::EntityId sent_away{};
  int progress = 0;
  int luck = 0;  ///< How many commands on the way here needed the dice to fall as they did.
  Effort tried = Effort::none;
  /// Kept only for nodes that others were reached from. The rest are reached by playing again.
  std::unique_ptr<Spot> spot;
};

/// The first node is the start.
using Graph = std::deque<Node>;

Commands commands_to(const Graph& graph, NodeId node);

}  // namespace twinlamp::solving
