#include "twinlamp/session/transcripts/commands/outcomes.hpp"

#include <algorithm>
#include <array>

namespace twinlamp::commands {
namespace {

using models::Change;

/// A reply that is picked at random uses up a few draws before the turn's other events have theirs.
constexpr int most_draws_for_wording = 5;
/// A variable that more actions than this change is a record of commands, and no part of the world.
constexpr std::size_t most_actions_for_a_variable = 12;
/// So is one that notes whichever thing was named.
constexpr std::size_t most_things_for_a_variable = 3;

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
    outcome.has_own_facts |=
        !idle_facts_.contains(fact) && !(may_be_chance && chance_facts_.contains(fact));
  }
  if (!outcome.variables.empty() && knowledge_.model->has_working_space)
    drop_working_space(outcome.variables);
  if (!outcome.has_own_facts && outcome.variables.empty()) return false;
  if (!outcome.has_own_facts) {
    for (const Change& change : outcome.variables) {
      Uses& uses = uses_of_variables_[change.cell];
      uses.actions.insert(attempt.action);
      if (knowledge_.model->has_working_space && std::cmp_equal(change.value, attempt.unseen_thing))
        uses.things.insert(change.value);
    }
  }
  if (!worlds_.insert(mix(outcome.facts, hash_of_changes(outcome.variables, false)))) return false;
  outcome.command = command;
  outcomes_.push_back(std::move(outcome));
  return true;
}

std::vector<std::string> Outcomes::commands() const {
  const auto is_record = [&](const Change& change) {
    const auto uses = uses_of_variables_.find(change.cell);
    return uses != uses_of_variables_.end() &&
           (uses->second.actions.size() > most_actions_for_a_variable ||
            uses->second.things.size() > most_things_for_a_variable);
  };
  std::vector<std::string> commands;
  HashSet worlds;
  for (const Outcome& idle : idle_outcomes_) worlds.insert(mix(idle.facts, 0));
  for (Outcome outcome : outcomes_) {
    std::erase_if(outcome.variables, is_record);
    if ((outcome.has_own_facts || !outcome.variables.empty()) &&
        worlds.insert(mix(outcome.facts, hash_of_changes(outcome.variables, false)))) {
      commands.push_back(std::move(outcome.command));
    }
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
