// One turn on which two sides gave different replies, and the terms on which they are judged.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/transcripts/compare/word_diff.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp {

/// Side A's, then side B's.
template <class Thing>
using Both = std::array<Thing, 2>;

struct Terms {
  Leniency leniency;
  bool windows = true;  ///< What shows outside the main window must agree, but for the status line.
  bool status = false;  ///< The room, score and moves must agree too.
  bool dice = false;    ///< So must each turn's draws.
  bool reseed = false;  ///< Both sides' dice start each turn afresh.
  std::uint64_t max_steps = default_max_steps;
};

/// The first turn on which the two sides drew differently, and what each drew in it.
struct DiceParting {
  std::size_t turn = 0;
  std::optional<ScriptLine> input;
  Both<std::vector<Draw>> draws;
};

struct Answer {
  std::string text;
  /// Whatever else differs, in words: what the side waits for, its status, or its failure.
  std::string note;
  std::string
      failure;  ///< As `failure_in` gives it. Empty unless the side faulted or a rule failed.
  std::string windows;  ///< What shows outside the main window, if that differs.

  void add_note(std::string_view more) { (note += note.empty() ? "" : "; ") += more; }
};

struct Difference {
  std::size_t turn = 0;             ///< 0 is the opening, and 1 the first input.
  std::optional<ScriptLine> input;  ///< Empty for the opening.
  Both<Answer> answers;
  std::optional<DiceParting> dice;  ///< If they parted on this turn or before.
  bool drew = false;                ///< Either side drew on this turn.
  bool fault =
      false;  ///< Either side has a failure. That is a difference even if both have the same.
};

/// The rest of a script or transcript, at which a comparison had to stop.
struct LeftOver {
  std::string name;  ///< Of the script or transcript.
  std::size_t after_turn = 0;
  std::size_t lines = 0;  ///< A script's inputs, or a transcript's lines that are not blank.
  std::string first;      ///< The first of them.
  std::string cause;      ///< Such as "the game ended".
};

/// Such as "walk.txt: 3 lines were not compared, from 'look' on: the game ended after turn 7."
std::string describe(const LeftOver& left);

/// The text, then any other windows, and then any note in brackets.
std::string full_text(const Answer& answer);

/// Such as "turn 3 (> look)", or "the opening".
std::string turn_name(std::size_t turn, const std::optional<ScriptLine>& input);

/// Such as "3 of 6, 41 of 100".
std::string describe(const std::vector<Draw>& draws);

}  // namespace twinlamp
