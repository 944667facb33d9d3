// Which commands would change the game's world right now, found by trying them all.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "twinlamp/session/transcripts/explore/lexicon.hpp"

namespace twinlamp::exploring {

/// Of the object tree with its flags, the room, the score, and whether the game is over. It leaves
/// out the clock and the dice, so two ways to the same position give the same hash.
std::uint64_t world_hash(const Session& session);

/// One command for each different world that a command can lead to. The game is left as it was.
std::vector<std::string> world_changing_commands(ScriptPlayer& player, const Lexicon& lexicon);

}  // namespace twinlamp::exploring
