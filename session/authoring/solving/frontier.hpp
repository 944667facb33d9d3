// Which position to search next. A game has far too many to try in order, but few of them show
// anything new. So the search favours a position with a fact that no other has had at the same
// stage of progress, and the further on the better. The rest wait, and are all reached in the end.
#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "twinlamp/session/authoring/solving/facts.hpp"
#include "twinlamp/session/authoring/solving/graph.hpp"

namespace twinlamp::solving {

class Frontier {
 public:
  struct Choice {
    NodeId node = 0;
    Node::Tried depth = Node::Tried::likely_moves;
  };

  /// `facts` are those that the last command brought about.
  void add(NodeId node, Stage stage, const std::vector<Fact>& facts);

  /// Empty once every move has been tried everywhere. `turns` is how many have been played.
  std::optional<Choice> next(const Graph& graph, std::uint64_t turns);

 private:
  /// By progress, and then in order of arrival.
  using Queue = std::map<int, std::deque<NodeId>>;
  enum Kind { furthest, unseen, scattered, thorough, kinds };

  bool is_new(const std::vector<Fact>& facts, std::uint64_t stage);
  std::optional<NodeId> take(Kind kind, const Graph& graph);

  std::unordered_set<std::uint64_t> seen_;
  std::unordered_map<std::uint64_t, int> values_seen_;
  std::array<Queue, kinds> queues_;
  std::array<std::uint64_t, kinds> spent_{};
  Kind last_kind_ = furthest;
  std::uint64_t last_turns_ = 0;
};

}  // namespace twinlamp::solving
