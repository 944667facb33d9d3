#include "twinlamp/session/transcripts/commands/game_knowledge.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "twinlamp/session/interface/compass.hpp"
#include "twinlamp/session/transcripts/commands/trial_game.hpp"
#include "twinlamp/session/transcripts/commands/usual_english.hpp"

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

/// Counts the commands that change each variable, to find those that a parser keeps, such as "it".
class ParserVariables {
 public:
  ParserVariables(HashSet& cells, int fewest_commands) : cells_(cells), fewest_(fewest_commands) {}

  void note(const TrialGame& game) {
    for (const models::Change& change : game.changes()) {
      if (++counts_[change.cell] == fewest_) cells_.insert(mix(change.cell, 0));
    }
  }

 private:
  HashSet& cells_;
  int fewest_;
  std::map<std::uint32_t, int> counts_;
};

void find_parser_variables(GameKnowledge& knowledge, TrialGame& game) {
  ParserVariables variables(knowledge.restless_cells, 3);
  for (const Naming& naming : knowledge.namings) {
    if (naming.noun.empty() || naming.is_guess) continue;
    game.play("examine " + naming.phrases.front());
    variables.note(game);
  }
  for (const char* number : {"765", "876", "987"}) {
    game.play(number);
    variables.note(game);
  }
  for (const std::string direction : {"north", "south", "east"}) {
    game.play("push me " + direction);
    variables.note(game);
  }
}

std::uint64_t reply_with_me(const std::string& word, TrialGame& game) {
  game.play(word + " me");
  return reply_pattern(game.text(), stems_in(word));
}

/// Typed alone, most words get one of a few replies, and a verb gets another. So does a noun, in a
/// parser that takes "lamp" for EXAMINE LAMP. But "lamp me" is refused as any other word is, and
/// then the word is given no object. The result is patterns, such as "wind" and "wind *".
std::vector<std::string> likely_patterns(GameKnowledge& knowledge, TrialGame& game) {
  const models::Grammar& grammar = knowledge.model->grammar;
  constexpr std::size_t few_enough_to_try_all = 100;
  constexpr std::size_t most_beside_a_grammar = 40;
  ParserVariables variables(knowledge.restless_cells, 8);
  std::map<std::uint64_t, std::vector<std::string>> by_reply;
  for (const std::string& entry : grammar.other_words) {
    const std::string word = knowledge.wording.whole(entry);
    if (!is_one_word(word) || is_outside_the_game(word) || find_direction(word) != nullptr)
      continue;
    game.play(word);
    variables.note(game);
    by_reply[reply_pattern(game.text(), stems_in(word))].push_back(word);
  }
  const bool tries_all =
      grammar.lines.empty() && grammar.other_words.size() <= few_enough_to_try_all;
  std::vector<std::string> verbs;
  std::optional<std::uint64_t> refusal;
  for (const auto& [reply, words] : by_reply) {
    if (tries_all || words.size() < grammar.other_words.size() / 4) {
      verbs.insert(verbs.end(), words.begin(), words.end());
    } else if (grammar.lines.empty() && knowledge.wording.knows("me")) {
      refusal = reply_with_me(words[words.size() / 2], game);
    }
  }
  if (!grammar.lines.empty() && verbs.size() > most_beside_a_grammar) return {};
  std::ranges::sort(verbs);
  std::vector<std::string> patterns;
  for (const std::string& verb : verbs) {
    patterns.push_back(verb);
    const bool is_amount = verb == grammar.all || std::ranges::count(number_words, verb) != 0;
    if (!is_amount && !(refusal && reply_with_me(verb, game) == refusal))
      patterns.push_back(verb + " *");
  }
  return patterns;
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
  if (model->has_working_space) find_parser_variables(*this, trial);
  forms = command_forms(grammar, wording, likely_patterns(*this, trial));
  directions = direction_commands(grammar, wording);
}

}  // namespace twinlamp::commands
