#include "twinlamp/frontends/terminal/shortcuts.hpp"

#include <array>
#include <cctype>
#include <map>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

struct Shortcut {
  int function;
  char letter;
  std::string_view command;
  std::string_view hint;
};

/// A footer that is short of room leaves out the last of these first.
constexpr std::array shortcuts{
    Shortcut{1, 'g', "/help", "help"},  Shortcut{5, '_', "/undo", "undo"},
    Shortcut{2, 's', "/save", "saves"}, Shortcut{3, 'o', "/eject", "menu"},
    Shortcut{6, 'v', "/mute", ""},      Shortcut{4, 'x', "/flip", "flip"},
    Shortcut{7, 'f', "/find", "find"},  Shortcut{8, ']', "/options", "options"},
    Shortcut{10, 'q', "/quit", ""},
};

}  // namespace

std::optional<std::string_view> shortcut_for(const Stroke& stroke) {
  for (const auto& [function, letter, command, hint] : shortcuts) {
    if (stroke.key == function_key(function) || stroke.key == control(letter)) return command;
  }
  return std::nullopt;
}

std::string shortcut_hints(int columns, const std::function<bool(Key)>& story_takes,
                           std::string_view mute_word) {
  constexpr std::string_view gap = "  ";
  std::map<int, std::string> by_function;
  int used = -columns_of(gap);
  for (const auto& [function, letter, command, hint] : shortcuts) {
    const std::string_view word = command == "/mute" ? mute_word : hint;
    if (word.empty()) continue;
    const std::string text = story_takes(function_key(function))
                                 ? fmt::format("Ctrl-{:c} {}", std::toupper(letter), word)
                                 : fmt::format("F{} {}", function, word);
    used += columns_of(gap) + columns_of(text);
    if (used > columns && !by_function.empty()) break;
    by_function[function] = text;
  }
  std::string hints;
  for (const auto& [function, text] : by_function) hints.append(hints.empty() ? "" : gap) += text;
  return hints;
}

}  // namespace twinlamp::frontends
