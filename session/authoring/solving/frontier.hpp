// Which position to search next. A game has far too many to try in order, but few of them show
// anything new. So each is given a novelty, by comparison with those that have the same progress:
//
//   first   it has a fact that none of them had, such as that the gate is open
//   second  it has a fact in a room where none had it, such as the gate being open, seen from the
//   shed stale   neither
//
// Several queues then take turns, each with its own idea of what is most promising.
#pragma once

#include <array>
#include <optional>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "twinlamp/session/authoring/solving/closeness.hpp"
#include "twinlamp/session/authoring/solving/facts.hpp"
#include "twinlamp/session/authoring/solving/graph.hpp"

namespace twinlamp::solving {

class Frontier {
 public:
  struct Arrival {
    NodeId node = 0;
    int progress = 0;
    std::uint64_t place = 0;
    std::vector<Fact> facts;
    std::vector<Fact> new_facts;  ///< Those that the last command brought about.
    Closeness closeness;
  };

  struct Choice {
    NodeId node = 0;
    Effort effort = Effort::likely_moves;
  };

  /// The goals must outlive this. Trying every move at one position can take thousands of turns,
  /// so the first time waits as if it had already had `head_start` of them.
  Frontier(const Goals& goals, std::uint64_t head_start);

  void add(const Arrival& arrival);
  /// The goals that lead to this ending need no more turns.
  void note_ending(const std::string& ending);

  /// Empty once every move has been tried everywhere. `turns` is how many have been played.
  std::optional<Choice> next(const Graph& graph, std::uint64_t turns);

 private:
  enum Novelty { stale, second, first };
  enum Kind {
    furthest,   ///< The most progress, unless stale.
    freshest,   ///< The most progress, of the first novelty.
    unseen,     ///< With a fact that no position at all has had.
    directed,   ///< The nearest to one of the goals.
    scattered,  ///< Any that is not stale, by chance.
    patient,    ///< The most progress, even if stale.
    thorough,   ///< The same, and every move is tried there.
    kinds
  };

  /// The highest rank comes first, and among equals the oldest node.
  class Queue {
   public:
    void push(std::int64_t rank, NodeId node) { heap_.emplace(rank, ~node); }
    /// The first that has not had this much effort.
    std::optional<NodeId> pop(const Graph& graph, Effort effort);
    bool empty() const { return heap_.empty(); }

   private:
    std::priority_queue<std::pair<std::int64_t, NodeId>> heap_;
  };

  struct Pursuit {
    Queue queue;
    bool is_in_sight = false;  ///< The search has been to its room.
    bool is_over = false;
    int least_distance = 0;
    std::uint64_t tries = 0;  ///< Since it last came nearer.
  };

  bool has_new(const std::vector<Fact>& facts, std::uint64_t context);
  void pursue(const Arrival& arrival);
  std::optional<NodeId> take(Kind kind, const Graph& graph);

  const Goals* goals_;
  std::uint64_t head_start_;
  HashSet seen_;
  std::unordered_map<std::uint64_t, int> values_seen_;
  std::array<Queue, kinds> queues_;
  std::vector<Pursuit> pursuits_;  ///< By goal.
  std::array<std::uint64_t, kinds> spent_{};
  Kind last_kind_ = furthest;
  std::uint64_t last_turns_ = 0;
};

}  // namespace twinlamp::solving
