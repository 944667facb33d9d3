#include "twinlamp/session/authoring/solving/search.hpp"

#include <algorithm>

namespace twinlamp::solving {
namespace {

/// A way that needs luck is tried only when others have been, so that a solution seldom needs a
/// seed.
constexpr int cost_of_luck = 25;

/// A command that the dice let down is worth trying again, so its result is kept with this many
/// different dice.
constexpr std::uint64_t retries = 8;

}  // namespace

Search::Search(const Tools& tools)
    : trial_(&tools.trial),
      facts_(&tools.facts),
      moves_(&tools.moves),
      first_turn_(trial_->turns()) {
  add_node(0, "", current_key().whole, false);
  graph_.front().spot = std::make_unique<Spot>(trial_->spot());
}

bool Search::dice_have_a_say() const { return std::ranges::any_of(graph_, &Node::dice_have_a_say); }

const Spot& Search::spot_of(NodeId node) {
  if (!graph_[node].spot) {
    trial_->go_to(*graph_[graph_[node].parent].spot);
    trial_->play(graph_[node].command);
    graph_[node].spot = std::make_unique<Spot>(trial_->spot());
  }
  return *graph_[node].spot;
}

bool Search::step() {
  const std::optional<Frontier::Choice> choice =
      frontier_.next(graph_, trial_->turns() - first_turn_);
  exhausted_ = !choice;
  if (exhausted_) return false;
  const auto [node, depth] = *choice;
  const std::size_t known = graph_.size();
  const bool had_children = graph_[node].spot != nullptr;
  trial_->go_to(spot_of(node));
  facts_->list(graph_[node].spot->position.changes, facts_before_);
  std::optional<Idle> idle;
  for (const Move& move :
       moves_->moves(trial_->game(), depth == Node::Tried::every_move ? nullptr : &fruitless_)) {
    try_move(node, move, idle);
  }
  std::vector<NodeId>& successors = graph_[node].successors;
  std::ranges::sort(successors);
  successors.erase(std::unique(successors.begin(), successors.end()), successors.end());
  successors.shrink_to_fit();
  graph_[node].tried = depth;
  if (!had_children && graph_.size() == known) graph_[node].spot.reset();
  return true;
}

Key Search::current_key() {
  if (trial_->awaits_line()) return facts_->key(trial_->changes());
  const Finish finish = trial_->finish().value_or(Finish{});
  const std::uint64_t key = mix(std::hash<std::string>{}(finish.ending), finish.won ? 2 : 1);
  return {key, key};
}

void Search::try_move(NodeId from, const Move& move, std::optional<Idle>& idle) {
  const Spot& before = *graph_[from].spot;
  trial_->go_to(before);
  trial_->play(move.text);
  if (trial_->came_to_nothing()) {
    if (const auto failure = trial_->failure(); failure && !failures_.contains(*failure)) {
      (failures_[*failure] = commands_to(graph_, from)).push_back(move.text);
    }
    if (move.situation != 0) fruitless_.insert(move.situation);
    return;
  }

  const Key reached = current_key();
  std::uint64_t key = reached.whole;
  const std::uint64_t draws = trial_->draws();
  const bool is_idle = !idle;
  if (is_idle) idle = Idle{key, draws};
  // Dice that are drawn whatever the command are looked into once, for the idle move.
  const bool own_draws = draws != 0 && (is_idle || draws != idle->draws);
  const bool chancy = own_draws && depends_on_dice(from, move, reached);
  if (!is_idle && !chancy && (key == idle->key || key == graph_[from].key)) {
    if (move.situation != 0) fruitless_.insert(move.situation);
    return;
  }
  const bool lucky = chancy && !is_idle;
  const std::optional<Finish> finish = trial_->finish();
  if (chancy && !finish) key += mix(trial_->dice().state().bits, 1) % retries;

  const auto known = nodes_.find(key);
  const bool is_better = finish && known != nodes_.end() &&
                         graph_[from].luck + (lucky ? 1 : 0) < graph_[endings_[*finish]].luck;
  const NodeId to =
      known == nodes_.end() || is_better ? add_node(from, move.text, key, lucky) : known->second;
  graph_[from].successors.push_back(to);
}

// It leaves the trial as the fair dice left it.
bool Search::depends_on_dice(NodeId from, const Move& move, Key key) {
  bool depends = false;
  for (const auto loading :
       {Trial::Loading::lowest, Trial::Loading::highest, Trial::Loading::fair}) {
    trial_->go_to(*graph_[from].spot);
    trial_->play(move.text, loading);
    const Key other = current_key();
    graph_[from].dice_have_a_say |= other.whole != key.whole;
    depends |= other.settled != key.settled;
  }
  return depends;
}

NodeId Search::add_node(NodeId parent, const std::string& command, std::uint64_t key, bool lucky) {
  const auto id = static_cast<NodeId>(graph_.size());
  const native::Changes changes = trial_->changes();
  Node node{.parent = parent, .command = command, .key = key};
  node.luck = (graph_.empty() ? 0 : graph_[parent].luck) + (lucky ? 1 : 0);
  Stage stage = facts_->stage(changes);
  node.progress = stage.progress -= cost_of_luck * node.luck;
  node.over = !trial_->awaits_line();
  if (const std::optional<Finish> finish = trial_->finish()) {
    node.won = finish->won;
    endings_[*finish] = id;
    if (node.won && !has_won()) turns_to_first_win_ = trial_->turns() - first_turn_;
  }
  if (!node.over) {
    std::vector<Fact> facts;
    facts_->list(changes, facts);
    std::erase_if(
        facts, [&](const Fact& fact) { return std::ranges::binary_search(facts_before_, fact); });
    for (const Fact& fact : facts) {
      if (id != 0 && facts_->may_last(fact, trial_->game().state()) &&
          lasting_facts_.insert(fact).second) {
        first_steps_.push_back({fact, id});
      }
    }
    // Being back in the first room is no difference from the start, but it is a fact too.
    facts.push_back({{}, native::index_of(trial_->room())});
    frontier_.add(id, stage, facts);
  }
  nodes_[key] = id;
  graph_.push_back(std::move(node));
  return id;
}

}  // namespace twinlamp::solving
