#include "twinlamp/session/authoring/solving/search.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "twinlamp/native/world/contents.hpp"

namespace twinlamp::solving {
namespace {

/// A way that needs luck is tried only when others have been, so that a solution seldom needs a
/// seed.
constexpr int cost_of_luck = 25;
constexpr int worth_of_test = 2;

/// A command that the dice let down is worth trying again, so its result is kept with this many
/// different dice.
constexpr std::uint64_t retries = 32;

constexpr std::size_t longest_order = 400;

}  // namespace

Search::Search(const Tools& tools)
    : tools_(tools),
      trial_(tools.trial),
      first_turn_(trial_.turns()),
      frontier_(tools.goals, tools.world.entities.size() * tools.world.entities.size() / 2) {
  const native::Changes changes = trial_.changes();
  keys_.insert(key_of(changes).whole);
  add_node({.spot = std::make_unique<Spot>(trial_.spot())}, changes, {});
}

const Spot& Search::spot_of(NodeId node) {
  if (!graph_[node].spot) {
    trial_.go_to(*graph_[graph_[node].parent].spot);
    trial_.play(graph_[node].command);
    graph_[node].spot = std::make_unique<Spot>(trial_.spot());
  }
  return *graph_[node].spot;
}

std::vector<NodeId> Search::follow(const Commands& commands) {
  std::vector<NodeId> nodes{0};
  for (const std::string& command : commands) {
    trial_.go_to(spot_of(nodes.back()));
    const std::vector<Fact> before = tools_.facts.list(trial_.changes());
    trial_.play(command);
    const bool goes_on = trial_.awaits_line();
    const native::Changes changes = trial_.changes();
    keys_.insert(key_of(changes).whole);
    const NodeId node = add_node(
        {.parent = nodes.back(), .command = command, .spot = std::make_unique<Spot>(trial_.spot())},
        changes, before);
    if (!goes_on) break;
    nodes.push_back(node);
  }
  return nodes;
}

std::optional<NodeId> Search::step() {
  const std::optional<Frontier::Choice> choice =
      frontier_.next(graph_, trial_.turns() - first_turn_);
  if (!choice) return std::nullopt;
  expand(choice->node, choice->effort);
  return choice->node;
}

void Search::expand(NodeId node, Effort effort) {
  const std::size_t known = graph_.size();
  const bool had_spot = graph_[node].spot != nullptr;
  const Spot& spot = spot_of(node);
  const HashSet* fruitless = effort == Effort::every_move ? nullptr : &tools_.fruitless;
  trial_.go_to(spot);
  const Moves moves = tools_.moves.moves(trial_.game(), fruitless);
  Origin origin{node, effort, moves.hands_are_full, key_of(spot.position.changes).whole,
                tools_.facts.list(spot.position.changes)};
  for (const Move& move : moves.list) try_move(origin, node, move);

  const Node& from = graph_[node];
  if (exists(from.sent_away) && from.command.size() < longest_order) {
    trial_.go_to(spot);
    for (Move& move : tools_.moves.moves(trial_.game(), fruitless, from.sent_away).list) {
      move.text = from.command + ". " + move.text;
      try_move(origin, from.parent, move);
    }
  }
  graph_[node].tried = effort;
  if (!had_spot && graph_.size() == known) graph_[node].spot.reset();
}

Key Search::key_of(const native::Changes& changes) const {
  if (trial_.awaits_line()) return tools_.facts.key(changes);
  const Finish finish = trial_.finish().value_or(Finish{});
  const std::uint64_t key = mix(std::hash<std::string>{}(finish.ending), finish.won ? 2 : 1);
  return {key, key};
}

void Search::try_move(Origin& origin, NodeId played_at, const Move& move) {
  const bool may_skip = origin.effort == Effort::likely_moves && move.situation != 0;
  if (may_skip && tools_.fruitless.contains(move.situation)) return;
  const auto give_up = [&] {
    if (move.situation != 0) tools_.fruitless.insert(move.situation);
  };
  trial_.go_to(*graph_[played_at].spot);
  trial_.play(move.text);
  if (trial_.came_to_nothing()) {
    if (const auto failure = trial_.failure(); failure && !failures_.contains(*failure))
      (failures_[*failure] = commands_to(graph_, played_at)).push_back(move.text);
    return give_up();
  }

  const native::Changes changes = trial_.changes();
  const Key key = key_of(changes);
  const bool is_idle = !origin.idle;
  if (is_idle)
    std::tie(origin.idle, origin.idle_key, origin.idle_draws) =
        std::tuple(changes, key.whole, trial_.draws());
  // Dice that are drawn whatever the command are looked into once, for the idle move.
  const bool own_draws = played_at == origin.node && trial_.draws() != 0 &&
                         (is_idle || trial_.draws() != origin.idle_draws);
  const bool is_chancy = own_draws && depends_on_dice(played_at, move, key);
  const bool is_no_change = !is_idle && (key.whole == origin.idle_key || key.whole == origin.key);
  const bool is_worth_retrying = is_chancy || (own_draws && is_no_change && move.has_rule);
  if (!is_worth_retrying && (is_no_change || only_puts_down(origin, move, changes)))
    return give_up();

  const native::State& state = trial_.game().state();
  Node node{.parent = played_at, .command = move.text, .luck = graph_[origin.node].luck};
  if (is_chancy && !is_idle && !is_no_change) ++node.luck;
  if (exists(move.ordered) && state.root(move.ordered) != trial_.room())
    node.sent_away = move.ordered;
  const std::optional<Finish> finish = trial_.finish();
  const std::uint64_t attempt =
      is_worth_retrying && !finish ? 1 + mix(trial_.dice().state().bits, 1) % retries : 0;
  const bool is_new =
      keys_.insert(key.whole + (attempt + (index_of(node.sent_away) << 8U)) * 0x9E3779B97F4A7C15);
  if (is_new || (finish && node.luck < graph_[endings_[*finish]].luck))
    add_node(std::move(node), changes, origin.facts, attempt);
}

// It leaves the trial as the fair dice left it.
bool Search::depends_on_dice(NodeId from, const Move& move, Key key) {
  bool depends = false;
  for (const auto loading :
       {Trial::Loading::lowest, Trial::Loading::highest, Trial::Loading::fair}) {
    trial_.go_to(*graph_[from].spot);
    trial_.play(move.text, loading);
    const Key other = key_of(trial_.changes());
    dice_matter_ |= other.whole != key.whole;
    depends |= other.settled != key.settled;
  }
  return depends;
}

// Each thing can be left in any room or container, and that is seldom of use unless a rule asks
// about it or the player's hands are full.
bool Search::only_puts_down(const Origin& origin, const Move& move,
                            const native::Changes& changes) const {
  if (origin.effort == Effort::every_move || !exists(move.noun) || !trial_.awaits_line())
    return false;
  const native::World& world = tools_.world;
  const native::State& state = trial_.game().state();
  const native::EntityId holder = state.parent(move.noun);
  const native::Cell cell = world.cell(move.noun, native::column::parent);
  const auto before = std::ranges::find(origin.idle->cells, cell, &native::Change::cell);
  const native::Value held_by =
      before == origin.idle->cells.end() ? world.initial[index_of(cell)] : before->value;
  if (!exists(holder) || held_by.entity() == holder || initial_value(world, holder, "character") ||
      !initial_value(world, held_by.entity(), "character") ||
      tools_.goals.asks_about(move.noun, holder)) {
    return false;
  }
  // A rope that is tied must be let go of, for the player to leave.
  if (holder == state.root(holder) && state.get(move.noun, world.property_named("tied_to")))
    return false;
  if (holder == state.parent(state.player()) && (origin.hands_are_full || exists(move.ordered)))
    return false;
  return !move.has_rule || tools_.facts.key(changes, move.noun).whole ==
                               tools_.facts.key(*origin.idle, move.noun).whole;
}

NodeId Search::add_node(Node node, const native::Changes& changes, const std::vector<Fact>& before,
                        std::uint64_t attempt) {
  const auto id = static_cast<NodeId>(graph_.size());
  node.progress = tools_.facts.progress(changes) - cost_of_luck * node.luck;
  if (const std::optional<Finish> finish = trial_.finish(); finish && !trial_.awaits_line()) {
    endings_[*finish] = id;
    frontier_.note_ending(finish->ending);
    if (finish->won && !has_won()) turns_to_first_win_ = trial_.turns() - first_turn_;
  }
  if (trial_.awaits_line()) {
    const native::State& state = trial_.game().state();
    const native::EntityId viewer = exists(node.sent_away) ? node.sent_away : state.player();
    Frontier::Arrival arrival{.node = id,
                              .place = mix(index_of(viewer), index_of(state.parent(viewer))),
                              .facts = tools_.facts.list(changes),
                              .closeness = tools_.closeness.measure(trial_.game())};
    arrival.progress = node.progress +=
        worth_of_test * (arrival.closeness.tests_met + arrival.closeness.steps_taken);
    std::ranges::set_difference(arrival.facts, before, std::back_inserter(arrival.new_facts));
    // That a cell is back as it was at the start is a fact too, and so is another try of the dice.
    for (const Fact& fact : before) {
      if (!std::ranges::binary_search(arrival.facts, fact.cell, {}, &Fact::cell))
        arrival.new_facts.push_back({fact.cell, mix(index_of(fact.cell), 0)});
    }
    if (attempt != 0)
      arrival.facts.push_back({{}, mix(attempt, std::hash<std::string>{}(node.command))});
    if (id == 0) arrival.new_facts.emplace_back();
    frontier_.add(arrival);
  }
  graph_.push_back(std::move(node));
  return id;
}

}  // namespace twinlamp::solving
