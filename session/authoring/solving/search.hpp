// Searches the positions of the real engine, by playing commands at them. It can find a win, but
// can never show that there is none: `proof/proof.hpp` does that.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "twinlamp/session/authoring/solving/frontier.hpp"
#include "twinlamp/session/authoring/solving/moves.hpp"

namespace twinlamp::solving {

/// What every search of one world works with.
struct Tools {
  const native::World& world;
  Trial& trial;
  const Goals& goals;
  const Facts& facts;
  const MoveMaker& moves;
  const ClosenessMeter& closeness;
  HashSet& fruitless;  ///< The situations in which a command has come to nothing.
};

class Search {
 public:
  /// The trial is at the position to search from.
  explicit Search(const Tools& tools);

  /// Adds the positions along the commands, from the start, and gives the node of each that is at a
  /// prompt.
  std::vector<NodeId> follow(const Commands& commands);
  /// Tries the moves of the most promising position, and gives it. Empty if none is left.
  std::optional<NodeId> step();
  /// Tries the moves of one position. The nodes that they lead to are added to the graph.
  void expand(NodeId node, Effort effort);

  const Graph& graph() const { return graph_; }
  const Spot& spot_of(NodeId node);
  /// The node that reached each ending with the least luck.
  const std::map<Finish, NodeId>& endings() const { return endings_; }
  /// Each rule that failed, with commands that make it.
  const std::map<std::string, Commands>& failures() const { return failures_; }
  bool has_won() const { return turns_to_first_win_.has_value(); }
  std::uint64_t turns_to_first_win() const { return turns_to_first_win_.value_or(0); }
  /// Whether some command was seen to lead elsewhere with other dice.
  bool dice_matter() const { return dice_matter_; }

 private:
  /// The position whose moves are being tried.
  struct Origin {
    NodeId node = 0;
    Effort effort = Effort::likely_moves;
    bool hands_are_full = false;
    std::uint64_t key = 0;
    std::vector<Fact> facts;
    /// What the first move, which only lets time pass, came to.
    std::optional<native::Changes> idle;
    std::uint64_t idle_key = 0;
    std::uint64_t idle_draws = 0;
  };

  /// `played_at` is the origin, or its parent if the move is a longer form of the origin's line.
  void try_move(Origin& origin, NodeId played_at, const Move& move);
  Key key_of(const native::Changes& changes) const;
  bool depends_on_dice(NodeId from, const Move& move, Key key);
  bool only_puts_down(const Origin& origin, const Move& move, const native::Changes& changes) const;
  NodeId add_node(Node node, const native::Changes& changes, const std::vector<Fact>& before,
                  std::uint64_t attempt = 0);

  Tools tools_;
  Trial& trial_;
  std::uint64_t first_turn_;
  std::optional<std::uint64_t> turns_to_first_win_;
  bool dice_matter_ = false;
  Graph graph_;
  Frontier frontier_;
  HashSet keys_;
  std::map<Finish, NodeId> endings_;
  std::map<std::string, Commands> failures_;
};

}  // namespace twinlamp::solving
