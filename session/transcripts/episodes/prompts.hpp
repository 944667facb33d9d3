// What the last words of a reply ask of the player.
#pragma once

#include <string>
#include <string_view>

#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp {

/// The text without a last ">".
std::string_view before_prompt(std::string_view text);

/// Presses a key for as long as the game says only "Press any key" or the like, and adds what it
/// prints to `text`, which is its last reply. A game that takes nothing but keys is left as it was.
void skip_pauses(ScriptPlayer& player, std::string& text);

/// Plays the line, and declines any file that the game then asks for. Adds the reply to `text`, and
/// gives its last part.
const Reply& play_without_files(ScriptPlayer& player, const ScriptLine& line, std::string& text);

}  // namespace twinlamp
