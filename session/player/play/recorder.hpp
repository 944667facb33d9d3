// Writes `/record`'s script, so that `twinlamp run` plays the very game that the player is playing.
//
// An input is written once its turn is over, since only then is it known which files and fresh
// dice the turn used. Undo cuts the file back to where it stood. Whenever the game gets somewhere
// that inputs do not explain, as it does on `/restore`, the whole state is written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "twinlamp/session/player/play/logs.hpp"
#include "twinlamp/session/player/play/playthrough.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp {

/// It does nothing while the log `own_recording` is closed.
class Recorder {
 public:
  Recorder(const Playthrough& game, Logs& logs) : game_(game), logs_(logs) {}

  /// The log has just been opened.
  void begin();
  /// The game and the log have been resumed, and the file still ends where the game stands.
  void carry_on();
  /// Whether the file, replayed, ends where the game stands.
  bool is_up_to_date() const { return follows_game_ && !unwritten_; }

  /// Call these round each `Playthrough::send`. `file_name` is what the player called a file.
  void before(const Input& input, const std::string& file_name);
  void after();

  /// Call these round a restart or a restore.
  void before_jump();
  void after_jump();
  /// The game has gone back to the moment of this number.
  void went_back(std::uint64_t moment);

 private:
  /// What a replay knows when it has played the file as far as `size`.
  struct Replay {
    std::size_t size = 0;
    Dice::State dice;
    std::optional<ScreenSize> screen;
  };

  void write(ScriptLine line);
  void write_state();

  const Playthrough& game_;
  Logs& logs_;
  bool follows_game_ = false;
  Replay replay_;
  std::map<std::uint64_t, Replay> at_moments_;
  std::optional<ScriptLine> unwritten_;  ///< The input whose turn is not over.
  Dice::State dice_before_;              ///< As they were before that input.
};

}  // namespace twinlamp
