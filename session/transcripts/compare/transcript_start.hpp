// Where in a game a transcript starts. People seldom keep one from the opening: they type SCRIPT,
// or Twinlamp's /script, at the first prompt. The game must then be brought to that point.
#pragma once

#include <string_view>
#include <vector>

#include "twinlamp/session/transcripts/script_player.hpp"
#include "twinlamp/session/transcripts/transcript.hpp"

namespace twinlamp {

struct TranscriptStart {
  enum class Kind {
    opening,
    script_command,  ///< It starts with what the game writes to a transcript on SCRIPT.
    prompt,          ///< It starts with a prompt, as after /script.
    /// It starts with a reply to SCRIPT, but this game keeps no transcript.
    unknown_script_command,
  };
  Kind kind = Kind::opening;
  /// What brings the game there: keys and answers that get past the opening, and then any SCRIPT.
  Script lead_in;
};

/// Each start that suits the transcript's first words, the likeliest first. There may be several:
/// nothing shows whether a question in the opening was answered yes or no. There are none if the
/// transcript is of another game.
std::vector<TranscriptStart> possible_starts(const Transcript& transcript,
                                             const Cartridge& cartridge,
                                             const PlayerOptions& options);

/// Whether a transcript that opens with this text looks as if it was begun at a prompt.
bool looks_begun_at_prompt(std::string_view opening);

/// The last line of a reply.
std::string_view prompt_of(std::string_view reply);

}  // namespace twinlamp
