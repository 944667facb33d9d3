#include "twinlamp/session/authoring/solving/dead_ends.hpp"

#include <algorithm>
#include <set>

#include "twinlamp/session/authoring/solving/shortening.hpp"

namespace twinlamp::solving {
namespace {

constexpr std::size_t most_dead_ends = 10;

/// A search from further on gets this many times the turns that the win took from the start.
constexpr std::uint64_t patience = 3;
constexpr std::uint64_t least_patience = 5000;

std::vector<Fact> facts_of(const Tools& tools) {
  std::vector<Fact> facts;
  tools.facts.list(tools.trial.changes(), facts);
  return facts;
}

void replay(Trial& trial, std::uint32_t seed, const Commands& commands) {
  trial.start(seed);
  for (const std::string& command : commands) trial.play(command);
}

std::set<Fact> facts_on_the_way_to_wins(const Search& search, const Tools& tools,
                                        std::uint32_t seed) {
  std::set<Fact> met;
  for (const auto& [finish, node] : search.endings()) {
    if (!finish.won) continue;
    tools.trial.start(seed);
    for (const std::string& command : commands_to(search.graph(), node)) {
      tools.trial.play(command);
      for (const Fact& fact : facts_of(tools)) met.insert(fact);
    }
  }
  return met;
}

/// Whether some known win can simply be picked up after the commands, from a point in the same
/// room.
bool rejoins_a_win(Trial& trial, std::uint32_t seed, const Commands& commands,
                   const std::vector<Solution>& solutions) {
  replay(trial, seed, commands);
  const Spot astray = trial.spot();
  const native::EntityId room = trial.room();
  for (const Solution& solution : solutions) {
    const Commands& way = solution.commands;
    std::vector<Commands::const_iterator> joins;
    trial.start(seed);
    for (auto command = way.begin(); solution.won && command != way.end(); trial.play(*command++)) {
      if (trial.room() == room) joins.push_back(command);
    }
    for (auto command : joins) {
      for (trial.go_to(astray); command != way.end() && trial.awaits_line();)
        trial.play(*command++);
      if (trial.finish().value_or(Finish{}).won) return true;
    }
  }
  return false;
}

/// Empty if a win can be had after the commands.
std::optional<DeadEnd> search_after(const Tools& tools, std::uint32_t seed,
                                    const Commands& commands, std::uint64_t turns) {
  replay(tools.trial, seed, commands);
  const std::uint64_t last_turn = tools.trial.turns() + turns;
  for (Search search(tools); !search.has_won();) {
    if (!search.step()) return DeadEnd{commands, !search.dice_have_a_say()};
    if (tools.trial.turns() > last_turn) return DeadEnd{commands, false};
  }
  return std::nullopt;
}

}  // namespace

std::vector<DeadEnd> find_dead_ends(const Search& search, const std::vector<Solution>& solutions,
                                    const Tools& tools, std::uint32_t seed, std::uint64_t budget) {
  const Graph& graph = search.graph();
  std::vector<DeadEnd> found;
  const auto is_wanted = [&](const Commands& commands) {
    return found.size() < most_dead_ends && std::ranges::none_of(found, [&](const DeadEnd& known) {
             return known.commands.back() == commands.back();
           });
  };

  std::vector<Commands> proved;
  for (const NodeId node : dead_ends_in(graph)) proved.push_back(commands_to(graph, node));
  std::ranges::stable_sort(proved, {}, &Commands::size);
  for (const Commands& commands : proved) {
    if (is_wanted(commands)) found.push_back({commands, true});
  }
  if (search.is_exhausted()) return found;

  const std::uint64_t last_turn = tools.trial.turns() + budget;
  const std::uint64_t turns = std::max(patience * search.turns_to_first_win(), least_patience);
  const std::set<Fact> harmless = facts_on_the_way_to_wins(search, tools, seed);
  for (const auto& step : search.first_steps()) {
    const Commands commands = commands_to(graph, step.node);
    if (harmless.contains(step.fact) || !is_wanted(commands)) continue;
    if (tools.trial.turns() > last_turn) break;
    const Commands shorter = shortened(tools.trial, {seed}, commands, [&](Trial& trial) {
      return trial.awaits_line() && std::ranges::binary_search(facts_of(tools), step.fact);
    });
    if (rejoins_a_win(tools.trial, seed, shorter, solutions)) continue;
    if (const auto dead_end = search_after(tools, seed, shorter, turns)) found.push_back(*dead_end);
  }
  return found;
}

}  // namespace twinlamp::solving
