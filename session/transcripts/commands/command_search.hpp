// Chooses the commands to try at one position, and tries them.
#pragma once

#include <string>
#include <vector>

#include "twinlamp/session/transcripts/commands/trial_game.hpp"

namespace twinlamp::commands {

/// The position must be one where a line is awaited.
std::vector<std::string> search_commands(const GameKnowledge& knowledge, TrialGame& game,
                                         const Snapshot& position);

}  // namespace twinlamp::commands
