// Recognising QUIT among a game's last inputs by their words alone, which needs no cartridge.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "twinlamp/session/player/saves/records.hpp"

namespace twinlamp {

/// QUIT and the answers to what it asks are at most this many inputs.
inline constexpr std::size_t most_inputs_to_quit = 5;

// How `SavedStep::input` describes a key. Otherwise it is the line that was typed.
inline constexpr std::string_view a_click = "a click";
inline constexpr std::string_view a_blank_key = "a key press";  ///< Enter, Space and the like.
inline constexpr std::string_view the_key = "the key ";         ///< Its character follows.

bool is_key(std::string_view input);
/// Y or YES, as a line or a key.
bool is_yes(std::string_view input);

struct QuitCommand {
  std::size_t step = 0;  ///< Which of the steps it is.
  std::string earlier;   ///< The commands before it on its line: "take lamp" of "take lamp. quit".
};

/// Finds a QUIT or Q after which the player only answered its questions, without calling it off.
std::optional<QuitCommand> find_quit_command(std::span<const SavedStep> steps);

}  // namespace twinlamp
