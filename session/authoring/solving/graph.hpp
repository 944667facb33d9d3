// The positions that a search has met, and the commands between them.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "twinlamp/session/authoring/solving/trial.hpp"

namespace twinlamp::solving {

using NodeId = std::uint32_t;
using Commands = std::vector<std::string>;

struct Node {
  enum class Tried : std::uint8_t { nothing, likely_moves, every_move };

  NodeId parent = 0;
  std::string command;  ///< What first led here from the parent.
  std::uint64_t key = 0;
  int progress = 0;
  int luck = 0;  ///< How many commands on the way here needed the dice to fall as they did.
  Tried tried = Tried::nothing;
  bool dice_have_a_say = false;  ///< With other dice, some command here leads elsewhere.
  bool over = false;
  bool won = false;
  std::vector<NodeId> successors;
  /// Kept only for nodes that others were reached from. The rest are reached by playing again.
  std::unique_ptr<Spot> spot;
};

/// The first node is the start.
using Graph = std::vector<Node>;

Commands commands_to(const Graph& graph, NodeId node);

/// The nodes from which no win is left, though one was left just before. Each is proved: all that
/// can be reached from it has been searched.
std::vector<NodeId> dead_ends_in(const Graph& graph);

}  // namespace twinlamp::solving
