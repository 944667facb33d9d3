#include "twinlamp/session/player/saves/quit_command.hpp"

#include <algorithm>
#include <vector>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

/// The key's character, or the line's first word, in lower case.
std::string first_word(std::string_view input) {
  if (input.starts_with(the_key)) input.remove_prefix(the_key.size());
  const std::vector<std::string_view> words = words_in(input);
  return words.empty() ? "" : lower_case(words.front());
}

/// If one of the line's commands is QUIT, gives the commands before it.
std::optional<std::string> commands_before_quit(std::string_view input) {
  if (is_key(input))
    return first_word(input) == "q" ? std::optional<std::string>("") : std::nullopt;
  const std::string line = lower_case(input);
  std::size_t end_of_commands = 0;
  std::size_t end_of_word = 0;
  bool starts_command = true;
  for (const std::string_view word : words_in(line)) {
    const auto start = static_cast<std::size_t>(word.data() - line.data());
    if (line.find_first_of(".,;!", end_of_word) < start) starts_command = true;
    if (starts_command && (word == "quit" || word == "q")) return line.substr(0, end_of_commands);
    end_of_word = start + word.size();
    starts_command = word == "then" || word == "and";
    if (!starts_command) end_of_commands = line.find_first_not_of('"', end_of_word);
  }
  return std::nullopt;
}

bool answers_quit(const SavedStep& step, const SavedStep& quit) {
  if (is_yes(step.input) || step.input == a_blank_key || step.input == a_click) return true;
  // The key Q may only have closed a menu, or been a move in a game of keys.
  if (is_key(quit.input)) return false;
  return is_key(step.input) || trimmed(step.prompt.prose.text) != trimmed(quit.prompt.prose.text);
}

}  // namespace

bool is_key(std::string_view input) {
  return input == a_click || input == a_blank_key || input.starts_with(the_key);
}

bool is_yes(std::string_view input) {
  const std::string word = first_word(input);
  return word == "y" || word == "yes";
}

std::optional<QuitCommand> find_quit_command(std::span<const SavedStep> steps) {
  std::optional<QuitCommand> found;
  // The earliest counts, since a player may type QUIT again at "Are you sure?".
  for (std::size_t back = 1; back <= std::min(steps.size(), most_inputs_to_quit); ++back) {
    const std::size_t at = steps.size() - back;
    const auto is_answer = [&](const SavedStep& later) { return answers_quit(later, steps[at]); };
    const std::optional<std::string> earlier = commands_before_quit(steps[at].input);
    if (earlier && std::ranges::all_of(steps.subspan(at + 1), is_answer)) found = {at, *earlier};
    const std::string word = first_word(steps[at].input);
    // A no calls QUIT off, unless it is what ended the game, as at "Play again?".
    if (back > 1 && !earlier && (word == "n" || word == "no")) break;
  }
  return found;
}

}  // namespace twinlamp
