// Finds out when a game has stopped taking commands, and is waiting at a question such as "Please
// answer yes or no", or for a key. Made-up commands can be refused there any number of times, and
// two games that refuse them alike have not shown that they agree on anything more.
#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

#include "twinlamp/session/transcripts/compare/lock_step.hpp"
#include "twinlamp/session/transcripts/explore/lexicon.hpp"

namespace twinlamp::exploring {

class QuestionFinder {
 public:
  enum class Position { takes_commands, new_question, repeated_question };

  /// The cartridge is side A's.
  QuestionFinder(const Cartridge& cartridge, const Terms& terms, const Lexicon& lexicon);

  /// Where side A is after the turn just played. `took_time` is whether its count of moves rose.
  Position position_of(const LockStep& games, bool took_time);

 private:
  bool ignores_commands(const LockStep& games);

  ScriptPlayer spare_game_;            ///< Commands are tried on this, to leave the real one alone.
  std::vector<std::string> commands_;  ///< A nonsense word, and one or two that the game knows.
  std::unordered_map<std::size_t, bool> is_question_;  ///< By a hash of the reply.
  std::size_t last_reply_ = 0;
};

}  // namespace twinlamp::exploring
