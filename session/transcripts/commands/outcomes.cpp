#include "twinlamp/session/transcripts/commands/outcomes.hpp"

#include <algorithm>
#include <array>

namespace twinlamp::commands {
namespace {

using models::Change;

/// A reply that is picked at random uses up a few draws before the turn's other events have theirs.
constexpr int most_draws_for_wording = 5;
/// A variable or a flag that more actions than this change is only a record of what was typed.
constexpr std::size_t most_actions_for_a_change = 12;

std::uint64_t hash_of_change(const Change& change) {
  return mix(change.cell, static_cast<std::uint64_t>(change.value));
}

std::uint64_t hash_of_changes(const std::vector<Change>& changes, bool facts) {
  std::uint64_t hash = 0;
  for (const Change& change : changes) hash += change.is_fact == facts ? hash_of_change(change) : 0;
  return hash;
}

}  // namespace

Outcomes::Outcomes(const GameKnowledge& knowledge, TrialGame& game)
    : knowledge_(knowledge), game_(game) {
  const models::Grammar& grammar = knowledge.model->grammar;
  std::vector<std::vector<Change>> idle_changes;
  for (const std::string* idle : {&grammar.wait, &grammar.look, &grammar.inventory}) {
    game.play(*idle);
    idle_changes.push_back(game.changes());
    idle_outcomes_.push_back({*idle, hash_of_changes(game.changes(), true)});
    if (idle == &grammar.look) idle_dice_ = game.session().dice();
    // WAIT may take several turns, and so do what a command would have had to.
    HashSet later_facts;
    note_idle_turn(idle == &grammar.wait ? later_facts : idle_facts_);
    if (knowledge.model->has_working_space && game.play_on(grammar.look))
      note_idle_turn(later_facts);
  }
  // LOOK or INVENTORY is listed only if it changes a fact that the other two leave alone.
  std::map<std::uint32_t, int> counts;
  for (const std::vector<Change>& changes : idle_changes) {
    for (const Change& change : changes) ++counts[change.cell];
  }
  for (std::size_t i = 0; i < idle_changes.size(); ++i) {
    idle_outcomes_[i].has_own_facts =
        std::ranges::any_of(idle_changes[i], [&](const Change& change) {
          return change.is_fact && (i == 0 || counts[change.cell] == 1);
        });
  }
  std::erase_if(idle_outcomes_, [](const Outcome& idle) { return !idle.has_own_facts; });
  for (const Outcome& idle : idle_outcomes_) worlds_.insert(mix(idle.facts, 0));
  for (int draws = 1; draws <= most_draws_for_wording; ++draws) {
    game.play(grammar.look, draws);
    note_idle_turn(chance_facts_);
  }
}

void Outcomes::note_idle_turn(HashSet& facts) {
  for (const Change& change : game_.changes()) {
    if (change.is_fact) {
      facts.insert(hash_of_change(change));
    } else {
      ticking_.emplace(change.cell, change.value > change.old_value);
    }
  }
}

/// To wind a clock back is the command's doing.
bool Outcomes::is_own_variable(const Change& change) const {
  if (change.is_fact) return false;
  const auto ticking = ticking_.find(change.cell);
  return ticking == ticking_.end() || ticking->second != (change.value > change.old_value);
}

void Outcomes::drop_working_space(std::vector<Change>& variables) {
  const auto [lasting, is_new] = lasting_variables_.try_emplace(hash_of_changes(variables, false));
  if (is_new) {
    if (game_.play_on(knowledge_.model->grammar.look)) {
      std::erase_if(variables, [&](const Change& change) {
        const auto later = std::ranges::find(game_.changes(), change.cell, &Change::cell);
        return later == game_.changes().end() || !is_own_variable(*later);
      });
    }
    lasting->second = variables;
  }
  variables = lasting->second;
}

bool Outcomes::consider(const std::string& command, const Attempt& attempt) {
  const bool may_be_chance = !attempt.is_blow && game_.session().dice() != idle_dice_;
  Outcome outcome;
  for (const Change& change : game_.changes()) {
    if (is_own_variable(change)) outcome.variables.push_back(change);
    if (!change.is_fact) continue;
    const std::uint64_t fact = hash_of_change(change);
    outcome.facts += fact;
    const bool is_idle = idle_facts_.contains(fact);
    outcome.has_idle_facts |= is_idle;
    outcome.has_own_facts |= !is_idle && !(may_be_chance && chance_facts_.contains(fact));
    if (!is_idle) outcome.own_facts.push_back(change);
  }
  if (!outcome.variables.empty() && knowledge_.model->has_working_space) {
    drop_working_space(outcome.variables);
    // Such a variable only notes what was named.
    std::erase_if(outcome.variables, [&](const Change& change) {
      return attempt.unseen_thing != 0 && std::cmp_equal(change.value, attempt.unseen_thing);
    });
  }
  if (!outcome.has_own_facts && outcome.variables.empty()) return false;
  note_uses(outcome, attempt);
  if (attempt.is_examining && attempt.unseen_thing == 0)
    examinings_.try_emplace(outcome.facts, command);
  if (!worlds_.insert(mix(outcome.facts, hash_of_changes(outcome.variables, false)))) return false;
  outcome.command = command;
  outcomes_.push_back(std::move(outcome));
  return true;
}

void Outcomes::note_uses(const Outcome& outcome, const Attempt& attempt) {
  if (!outcome.has_own_facts) {
    for (const Change& change : outcome.variables)
      uses_of_variables_[change.cell].insert(attempt.action);
  } else if (outcome.own_facts.size() == 1 && outcome.own_facts[0].flag != 0) {
    const std::pair flag(outcome.own_facts[0].flag, outcome.own_facts[0].cell);
    uses_of_flags_[flag].insert(attempt.action);
    if (attempt.is_examining) flagged_by_examining_.insert(flag);
  }
}

/// Some stories flag whatever a command names, whatever its verb.
std::set<int> Outcomes::flags_for_naming() const {
  std::set<int> flags;
  for (const auto& flag : flagged_by_examining_) {
    if (uses_of_flags_.at(flag).size() > most_actions_for_a_change) flags.insert(flag.first);
  }
  return flags;
}

std::vector<std::string> Outcomes::commands() const {
  const auto is_record = [&](const Change& change) {
    const auto uses = uses_of_variables_.find(change.cell);
    return uses != uses_of_variables_.end() && uses->second.size() > most_actions_for_a_change;
  };
  const std::set<int> naming_flags = flags_for_naming();
  const auto is_naming = [&](const Change& change) { return naming_flags.contains(change.flag); };
  std::vector<std::string> commands;
  HashSet worlds;
  HashSet own_changes;
  for (const Outcome& idle : idle_outcomes_) worlds.insert(mix(idle.facts, 0));
  for (Outcome outcome : outcomes_) {
    std::erase_if(outcome.variables, is_record);
    if (!outcome.has_own_facts && outcome.variables.empty()) continue;
    std::uint64_t facts = outcome.facts;
    for (const Change& change : outcome.own_facts)
      facts -= is_naming(change) ? hash_of_change(change) : 0;
    const bool has_named = std::erase_if(outcome.own_facts, is_naming) != 0;
    if (has_named && outcome.own_facts.empty() && outcome.variables.empty()) {
      // Any verb would do, and this one makes sense of anything.
      const auto examining = examinings_.find(outcome.facts);
      if (examining != examinings_.end() && worlds.insert(mix(outcome.facts, 0)))
        commands.push_back(examining->second);
      continue;
    }
    // A command that takes no time is not listed for that alone.
    const std::uint64_t variables = hash_of_changes(outcome.variables, false);
    const bool does_more =
        own_changes.insert(mix(hash_of_changes(outcome.own_facts, true), variables));
    if ((does_more || outcome.has_idle_facts) && worlds.insert(mix(facts, variables)))
      commands.push_back(std::move(outcome.command));
  }
  for (const Outcome& idle : idle_outcomes_) commands.push_back(idle.command);
  return commands;
}

// A variable that changes at each of two LOOKs is a clock, and counts only as running. Where there
// is working space, the others are read after the first, which overwrites what was left in it.
std::uint64_t hash_of_world(const GameKnowledge& knowledge, TrialGame& game, Snapshot position) {
  const models::GameModel& model = *knowledge.model;
  position.dice = Dice(1U);
  game.go_to(position);
  const int score = game.session().status().score.value_or(0);
  std::uint64_t hash = mix(hash_of_changes(game.changes_from(*knowledge.beginning), true),
                           static_cast<std::uint64_t>(score));

  std::map<std::uint32_t, std::array<std::uint64_t, 3>> histories;
  std::size_t turns = 0;
  do {
    for (const Change& change : game.changes_from(*knowledge.beginning)) {
      if (!change.is_fact) histories[change.cell].at(turns) = hash_of_change(change);
    }
  } while (++turns < 3 && game.play_on(model.grammar.look));
  const std::size_t turn_read = model.has_working_space && turns > 1 ? 1 : 0;
  for (const auto& [cell, values] : histories) {
    const bool is_clock = turns == 3 && values[0] != values[1] && values[1] != values[2];
    hash += is_clock ? mix(0, cell) : values.at(turn_read);
  }
  return hash;
}

}  // namespace twinlamp::commands
