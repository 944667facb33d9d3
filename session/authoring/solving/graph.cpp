#include "twinlamp/session/authoring/solving/graph.hpp"

#include <algorithm>

namespace twinlamp::solving {
namespace {

/// Marks the nodes that `holds` is true of, and all that lead to them.
std::vector<bool> leading_to(const Graph& graph,
                             const std::vector<std::vector<NodeId>>& predecessors,
                             bool (*holds)(const Node&)) {
  std::vector<bool> marked(graph.size());
  std::vector<NodeId> waiting;
  const auto mark = [&](NodeId node) {
    if (!marked[node]) waiting.push_back(node);
    marked[node] = true;
  };
  for (NodeId node = 0; node < graph.size(); ++node) {
    if (holds(graph[node])) mark(node);
  }
  while (!waiting.empty()) {
    const NodeId node = waiting.back();
    waiting.pop_back();
    for (const NodeId before : predecessors[node]) mark(before);
  }
  return marked;
}

}  // namespace

Commands commands_to(const Graph& graph, NodeId node) {
  Commands commands;
  for (; node != 0; node = graph[node].parent) commands.push_back(graph[node].command);
  std::ranges::reverse(commands);
  return commands;
}

std::vector<NodeId> dead_ends_in(const Graph& graph) {
  std::vector<std::vector<NodeId>> predecessors(graph.size());
  for (NodeId node = 0; node < graph.size(); ++node) {
    for (const NodeId next : graph[node].successors) predecessors[next].push_back(node);
  }
  const std::vector<bool> may_win = leading_to(graph, predecessors, [](const Node& node) {
    return node.won ||
           (!node.over && (node.tried != Node::Tried::every_move || node.dice_have_a_say));
  });
  std::vector<NodeId> found;
  for (NodeId node = 1; node < graph.size(); ++node) {
    if (!may_win[node] && !graph[node].over && may_win[graph[node].parent]) found.push_back(node);
  }
  return found;
}

}  // namespace twinlamp::solving
