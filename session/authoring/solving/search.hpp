// Searches the positions of the real engine, by playing commands at them.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "twinlamp/session/authoring/solving/frontier.hpp"
#include "twinlamp/session/authoring/solving/moves.hpp"

namespace twinlamp::solving {

/// What every search of one world works with.
struct Tools {
  Trial& trial;
  const Facts& facts;
  const MoveMaker& moves;
};

/// The first node to show a fact that may well be for good.
struct FirstStep {
  Fact fact;
  NodeId node = 0;
};

class Search {
 public:
  /// The trial is at the position to search from.
  explicit Search(const Tools& tools);

  /// Tries the moves of one more position. False if none is left.
  bool step();

  const Graph& graph() const { return graph_; }
  /// The node that reached each ending with the least luck.
  const std::map<Finish, NodeId>& endings() const { return endings_; }
  /// Each rule that failed, with commands that make it.
  const std::map<std::string, Commands>& failures() const { return failures_; }
  const std::vector<FirstStep>& first_steps() const { return first_steps_; }
  bool has_won() const { return turns_to_first_win_ != 0; }
  std::uint64_t turns_to_first_win() const { return turns_to_first_win_; }
  bool is_exhausted() const { return exhausted_; }
  bool dice_have_a_say() const;

 private:
  /// What the first move, which only lets time pass, came to.
  struct Idle {
    std::uint64_t key = 0;
    std::uint64_t draws = 0;
  };

  const Spot& spot_of(NodeId node);
  void try_move(NodeId from, const Move& move, std::optional<Idle>& idle);
  Key current_key();
  bool depends_on_dice(NodeId from, const Move& move, Key key);
  NodeId add_node(NodeId parent, const std::string& command, std::uint64_t key, bool lucky);

  Trial* trial_;
  const Facts* facts_;
  const MoveMaker* moves_;
  std::uint64_t first_turn_;
  std::uint64_t turns_to_first_win_ = 0;
  bool exhausted_ = false;
  Graph graph_;
  Frontier frontier_;
  std::unordered_map<std::uint64_t, NodeId> nodes_;
  Situations fruitless_;
  std::map<Finish, NodeId> endings_;
  std::map<std::string, Commands> failures_;
  std::vector<FirstStep> first_steps_;
  std::set<Fact> lasting_facts_;
  std::vector<Fact> facts_before_;  ///< Of the position whose moves are being tried.
};

}  // namespace twinlamp::solving
