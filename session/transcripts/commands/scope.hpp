// What could fill a command's slots at one position: the things that the player can name, and the
// topics and numbers that the code around them mentions.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "twinlamp/session/transcripts/commands/trial_game.hpp"

namespace twinlamp::commands {

struct Filler {
  std::string text;
  std::vector<Stem> stems;
  std::size_t thing = 0;  ///< Among the model's, or 0 if it is not known to be one of those.
  std::uint64_t traits = 0;
  bool is_held = false;
  bool is_character = false;
  bool is_background = false;  ///< It can be named, but is not seen: the ground, say, or "me".
};

Filler filler_for(std::string text);

struct Scope {
  std::vector<Filler> things;  ///< Those held come first, and the background last.
  std::vector<Filler> others;  ///< The rest of the game's things.
  std::vector<Filler> known;   ///< Those that are not here, but have been found.
  std::size_t room = 0;
  HashSet unfound_words;  ///< Hashes of the stems that only things yet to be found have.
};

Scope find_scope(const GameKnowledge& knowledge, TrialGame& game);

}  // namespace twinlamp::commands
