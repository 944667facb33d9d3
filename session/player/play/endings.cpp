#include "twinlamp/session/player/play/endings.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "twinlamp/session/player/saves/quit_command.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/describing.hpp"

namespace twinlamp {
namespace {

constexpr std::size_t paragraphs_of_a_question = 3;
constexpr std::size_t paragraphs_of_a_menu = 12;

/// More bytes than this after the last input are an ending, and not a goodbye.
constexpr std::size_t longest_goodbye = 120;

bool has_word(const std::string& lower_case_text, std::string_view word) {
  return std::ranges::count(words_in(lower_case_text), word) != 0;
}

/// The word as a line, or its first letter if a key is wanted.
Input as_input(const Session& session, const std::string& word) {
  if (!std::holds_alternative<KeyWait>(session.wait())) return Line{word};
  return KeyPress{Key{static_cast<char32_t>(word.front())}};
}

/// Types at a copy of the game, and gives the reply's text. Empty unless the game then waits for
/// another line or key.
std::optional<std::string> reply_to(Session& copy, const std::string& typed) {
  const auto awaits_player = [&copy] {
    return std::holds_alternative<LineWait>(copy.wait()) ||
           std::holds_alternative<KeyWait>(copy.wait());
  };
  if (!awaits_player()) return std::nullopt;
  const std::string text = copy.send(as_input(copy, typed)).main.text;
  return awaits_player() ? std::optional(text) : std::nullopt;
}

std::string_view last_line(std::string_view text) { return trimmed(lines_in(text).back()); }

/// Whether the grid, or the last paragraphs that the player had read then, speak of quitting.
bool speaks_of_quitting(const Playthrough& game, const Moment& moment, std::size_t paragraphs) {
  std::string text = moment.prompt.prose.text;
  for (const std::string& row : grid_lines(game.fork(moment)->screen())) text += '\n' + row;
  const Scrollback& scrollback = game.scrollback();
  const std::size_t end = std::min(moment.paragraph.value_or(0), scrollback.last());
  for (std::size_t i = std::max(end - std::min(end, paragraphs), scrollback.first()); i < end;
       ++i) {
    if (!scrollback[i].notice) text += '\n' + scrollback[i].prose.text;
  }
  text = lower_case(text);
  return has_word(text, "quit") || has_word(text, "exit");
}

/// Whether too little has been printed since that moment to tell of an ending.
bool only_said_goodbye(const Playthrough& game, const Moment& since) {
  const Scrollback& scrollback = game.scrollback();
  const std::size_t first =
      since.paragraph ? *since.paragraph : scrollback.where_typed(since.input);
  std::size_t printed = 0;
  for (std::size_t i = std::max(first, scrollback.first()); i <= scrollback.last(); ++i) {
    if (!scrollback[i].notice) printed += scrollback[i].prose.text.size();
  }
  return printed <= since.prompt.prose.text.size() + longest_goodbye;
}

/// How many of the moments are left without a last "press any key", which decides nothing.
std::size_t without_last_pause(const Playthrough& game) {
  const Moment& last = game.moments().back();
  const bool any_key = std::holds_alternative<KeyWait>(game.fork(last)->wait()) &&
                       !reply_to(*game.fork(last), "n") && !reply_to(*game.fork(last), "y");
  return game.moments().size() - (any_key ? 1 : 0);
}

/// The player typed QUIT or Q, and agreed to whatever was asked.
std::optional<WayBack> after_quit_command(const Playthrough& game, std::size_t count) {
  const std::size_t first = count - std::min(count, most_inputs_to_quit);
  std::vector<SavedStep> steps;
  for (std::size_t i = first; i < count; ++i) {
    steps.push_back({.input = game.moments()[i].input, .prompt = game.moments()[i].prompt});
  }
  const std::optional<QuitCommand> quit = find_quit_command(steps);
  if (!quit) return std::nullopt;
  const std::size_t moment = first + quit->step;
  if (quit->earlier.empty()) return WayBack{moment};
  // In "jump. quit" the jump may have ended the game first.
  const std::unique_ptr<Session> copy = game.fork(game.moments()[moment]);
  reply_to(*copy, quit->earlier);
  if (is_over(copy->wait())) return std::nullopt;
  return WayBack{moment, Line{quit->earlier}};
}

/// The command was another word for QUIT, such as DIE or TERMINAR. Whatever the language, such a
/// command asks a question of its own, and after a no the game is where it was, a move no later.
std::optional<WayBack> after_other_word(const Playthrough& game, std::size_t count) {
  if (count < 2 || !only_said_goodbye(game, game.moments()[count - 1])) return std::nullopt;
  const Moment& command = game.moments()[count - 2];
  const std::string_view usual = trimmed(command.prompt.prose.text);
  const std::string_view question = trimmed(game.moments()[count - 1].prompt.prose.text);
  if (is_key(command.input) || question == usual) return std::nullopt;

  const std::size_t stop = command.input.rfind('.', command.input.size() - 2);
  const bool alone = stop == std::string::npos;
  const std::string earlier = alone ? "" : command.input.substr(0, stop);
  const std::unique_ptr<Session> copy = game.fork(command);
  if (!earlier.empty() && !reply_to(*copy, earlier)) return std::nullopt;
  const Status before = copy->status();
  const auto asked = reply_to(*copy, command.input.substr(alone ? 0 : stop + 1));
  const auto declined = reply_to(*copy, "no");
  const bool took_no_time = (before.moves || before.time) && copy->status() == before;
  if (!asked || !declined || last_line(*declined) != usual || !took_no_time) return std::nullopt;
  return earlier.empty() ? WayBack{count - 2} : WayBack{count - 2, Line{earlier}};
}

/// The player chose to quit from a menu, or said yes to "Really quit?" however that came about.
std::optional<WayBack> after_choice(const Playthrough& game, std::size_t count) {
  const Moment& choice = game.moments()[count - 1];
  const std::unique_ptr<Session> copy = game.fork(choice);
  const Input no = as_input(*copy, "no");
  if (!reply_to(*copy, "no")) return std::nullopt;
  if (is_yes(choice.input)) {
    if (!speaks_of_quitting(game, choice, paragraphs_of_a_question)) return std::nullopt;
    return WayBack{count - 1, no};
  }
  const bool numbered = choice.input.find_first_not_of("0123456789") == std::string::npos;
  if (!(is_key(choice.input) || numbered) || !only_said_goodbye(game, choice)) return std::nullopt;
  if (!speaks_of_quitting(game, choice, paragraphs_of_a_menu)) return std::nullopt;
  return WayBack{count - 1};
}

}  // namespace

std::optional<WayBack> way_back_from_quitting(const Playthrough& game) {
  const std::size_t count = game.moments().empty() ? 0 : without_last_pause(game);
  if (count == 0) return std::nullopt;
  for (const auto recognise : {after_quit_command, after_other_word, after_choice}) {
    if (std::optional<WayBack> way = recognise(game, count)) return way;
  }
  return std::nullopt;
}

bool asks_final_question(const Playthrough& game) {
  if (!game.waiting_for<LineWait>() || game.turns() == 0) return false;
  const Scrollback& scrollback = game.scrollback();
  const std::size_t first =
      scrollback.last() - std::min(paragraphs_of_a_menu, scrollback.last() - scrollback.first());
  for (const std::string_view word : {"RESTART", "RESTORE", "QUIT"}) {
    bool offered = false;
    for (std::size_t i = first; i <= scrollback.last() && !offered; ++i) {
      offered =
          !scrollback[i].notice && scrollback[i].prose.text.find(word) < scrollback[i].typed_from;
    }
    if (!offered) return false;
  }
  // A page of help names those commands too, but there the game still takes others.
  const std::optional<std::string> looked = reply_to(*game.fork(), "look");
  return looked && looked == reply_to(*game.fork(), "inventory");
}

}  // namespace twinlamp
