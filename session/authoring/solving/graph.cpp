#include "twinlamp/session/authoring/solving/graph.hpp"

#include <algorithm>

namespace twinlamp::solving {

Commands commands_to(const Graph& graph, NodeId node) {
  Commands commands;
  for (; node != 0; node = graph[node].parent) commands.push_back(graph[node].command);
  std::ranges::reverse(commands);
  return commands;
}

}  // namespace twinlamp::solving
