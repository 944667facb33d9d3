#include "twinlamp/session/transcripts/explore/question_finder.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::exploring {
namespace {

/// A hash of a reply's words. A question may quote the wrong answer, or count the tries, so numbers
/// and the words that were typed are left out.
std::size_t wording_of(std::string_view reply, std::string_view typed) {
  const std::vector<std::string_view> typed_words = words_in(typed);
  std::string wording;
  for (const std::string_view word : words_in(reply)) {
    const bool is_number = word.front() >= '0' && word.front() <= '9';
    if (!is_number && std::ranges::count(typed_words, word) == 0) wording += word;
  }
  return std::hash<std::string>()(wording);
}

}  // namespace

QuestionFinder::QuestionFinder(const Cartridge& cartridge, const Terms& terms,
                               const Lexicon& lexicon)
    : spare_game_(cartridge, {.session = {.seed = 1}, .max_steps = terms.max_steps}),
      commands_{"zqzq"} {
  constexpr std::size_t most_commands = 3;
  constexpr std::size_t longest_answer = 3;  // Such as "yes" or "n", which are in dictionaries too.
  std::vector<std::string> words{"look", "inventory"};
  for (const auto* more : {&lexicon.words().directions, &lexicon.words().verbs}) {
    words.insert(words.end(), more->begin(), more->end());
  }
  for (const std::string& word : words) {
    if (commands_.size() == most_commands) break;
    if (word.size() > longest_answer && cartridge.knows(word)) commands_.push_back(word);
  }
  // A story with a parser of its own may have no dictionary to ask.
  if (commands_.size() == 1) commands_.emplace_back("look");
}

QuestionFinder::Position QuestionFinder::position_of(const LockStep& games, bool took_time) {
  const Reply& reply = games.reply(0);
  // Answering "yes" to "Are you sure you want to quit?" is as easily repeated as any other answer,
  // so the end of the game is treated as a wait for a key or a file is.
  const bool wants_line = std::holds_alternative<LineWait>(reply.wait);
  const std::size_t hash =
      wants_line ? wording_of(reply.main.text, games.input() ? games.input()->text : "")
                 : std::hash<std::string>()(reply.main.text + '\n' + games.windows(0).text);
  const bool is_repeat = std::exchange(last_reply_, hash) == hash;
  if (const auto known = is_question_.find(hash); known != is_question_.end()) {
    return known->second ? Position::repeated_question : Position::takes_commands;
  }
  // Most turns are ordinary ones that take time, and are not worth the test.
  if (took_time && !is_repeat && wants_line) return Position::takes_commands;
  const bool is_question = is_question_[hash] = !wants_line || ignores_commands(games);
  return is_question ? Position::new_question : Position::takes_commands;
}

/// Whether real commands get the same reply as nonsense does.
bool QuestionFinder::ignores_commands(const LockStep& games) {
  const ScriptPlayer::Checkpoint here = games.checkpoint().players[0];
  std::optional<std::size_t> first;
  for (const std::string& command : commands_) {
    spare_game_.restore(here);
    const std::size_t reply = wording_of(spare_game_.play({command}).main.text, command);
    if (first && reply != first) return false;
    first = reply;
  }
  return true;
}

}  // namespace twinlamp::exploring
