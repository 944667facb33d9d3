#include "twinlamp/session/transcripts/commands/game_knowledge.hpp"

#include <algorithm>
#include <map>

#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/commands/trial_game.hpp"

namespace twinlamp::commands {
namespace {

/// Passes the title pages, and the questions that a story may open with.
void reach_usual_prompt(Session& session) {
  constexpr int most_inputs = 30;
  constexpr std::string_view keys = " n\n";
  std::vector<std::string> lines{"look", "look", "no"};
  Snapshot last_prompt = session.snapshot();
  for (int i = 0; i < most_inputs; ++i) {
    const Wait& wait = session.wait();
    if (std::holds_alternative<LineWait>(wait)) {
      last_prompt = session.snapshot();
      if (lines.empty()) return;
      session.send(Line{lines.back()});
      lines.pop_back();
    } else if (std::holds_alternative<KeyWait>(wait)) {
      session.send(KeyPress{static_cast<Key>(keys[i % keys.size()])});
    } else if (std::holds_alternative<FileWait>(wait)) {
      session.send(FileAnswer{});
    } else if (std::holds_alternative<Paused>(wait)) {
      session.send(Resume{});
    }
  }
  session.restore(last_prompt);
}

/// Such as "it", and whatever else a parser notes of the thing that was named.
std::vector<std::uint32_t> variables_set_by_naming(const GameKnowledge& knowledge,
                                                   TrialGame& game) {
  constexpr int fewest_things = 3;
  std::map<std::uint32_t, int> counts;
  std::vector<std::uint32_t> cells;
  for (const Naming& naming : knowledge.namings) {
    if (naming.noun.empty() || naming.is_guess) continue;
    game.play("examine " + naming.phrases.front());
    for (const models::Change& change : game.changes()) {
      if (++counts[change.cell] == fewest_things) cells.push_back(change.cell);
    }
  }
  return cells;
}

/// Typed alone, the nouns and most other words get one of a few replies, and each verb another.
std::vector<std::string> likely_verbs(const GameKnowledge& knowledge, TrialGame& game) {
  const std::vector<std::string>& dictionary = knowledge.model->grammar.dictionary;
  constexpr std::size_t few_enough_to_try_all = 100;
  std::map<std::uint64_t, std::vector<std::string>> by_reply;
  for (const std::string& entry : dictionary) {
    const std::string word = knowledge.wording.whole(entry);
    const std::vector<std::string_view> words = words_in(word);
    if (words.empty() || words.front() != word || is_outside_the_game(word)) continue;
    game.play(word);
    by_reply[reply_pattern(game.text(), stems_in(word))].push_back(word);
  }
  std::vector<std::string> verbs;
  for (const auto& [reply, words] : by_reply) {
    if (dictionary.size() <= few_enough_to_try_all || words.size() < dictionary.size() / 4)
      verbs.insert(verbs.end(), words.begin(), words.end());
  }
  std::ranges::sort(verbs);
  return verbs;
}

}  // namespace

GameKnowledge::GameKnowledge(std::shared_ptr<const Cartridge> game) : cartridge(std::move(game)) {
  constexpr std::uint64_t steps_for_the_opening = 2'000'000;
  const auto session = cartridge->open({.seed = 1, .step_budget = steps_for_the_opening});
  reach_usual_prompt(*session);
  model = models::model_of(*session);
  beginning = model->baseline(*session);
  for (const models::Thing& thing : model->things) namings.push_back(wording.naming_of(thing));

  const models::Grammar& grammar = model->grammar;
  TrialGame trial(*this);
  trial.go_to(session->snapshot());
  int most_slices = 1;
  for (const std::string& idle : {grammar.look, grammar.inventory, grammar.wait}) {
    if (trial.play(idle)) most_slices = std::max(most_slices, trial.slices_used());
    for (const models::Change& change : trial.changes()) restless_cells.insert(mix(change.cell, 0));
  }
  slices_in_a_turn = most_slices;
  if (model->has_working_space) {
    for (const std::uint32_t cell : variables_set_by_naming(*this, trial))
      restless_cells.insert(mix(cell, 0));
  }
  forms = command_forms(grammar, wording, likely_verbs(*this, trial));
  directions = direction_commands(grammar, wording);
}

}  // namespace twinlamp::commands
