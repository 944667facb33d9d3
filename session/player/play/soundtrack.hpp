// Decides which of a game's sounds are playing, and stands in for those that cannot be heard.
//
// Effects that one turn starts are played in a row. The Lurking Horror was written for a computer
// so slow that each had time to play before the next began (the remarks on section 9 of the
// Standard). So a turn that starts a scream, and then a chant that repeats, gives one whole scream
// and then the chant. An effect from a later turn cuts both short.
//
// A sound that cannot be heard gets a caption, and counts as over after the player's next turn.
#pragma once

#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "twinlamp/session/interface/input.hpp"
#include "twinlamp/session/interface/sound.hpp"
#include "twinlamp/session/player/play/playthrough.hpp"
#include "twinlamp/session/player/play/speaker.hpp"

namespace twinlamp {

class Soundtrack {
 public:
  /// With a null speaker there are only captions.
  Soundtrack(const Playthrough& game, std::shared_ptr<Speaker> speaker, bool muted);

  bool is_muted() const { return muted_; }
  /// While it is muted, only sounds that the cartridge describes get captions.
  void set_muted(bool muted);

  /// Call this before the input is sent, and `heed` for each sound in the reply.
  void note(const Input& input);
  void heed(const Sound& sound);
  /// The game has jumped to another moment, as it does on undo. Sounds stop, except that one which
  /// was repeating for ever at that moment plays again, and music common to both is not disturbed.
  void follow_game();

  /// Starts the sounds that are due. Call it after each reply, and when the speaker falls silent.
  void update();
  std::vector<std::string> take_captions() { return std::exchange(captions_, {}); }
  /// A channel whose sound is over, if the game is waiting to hear of that.
  std::optional<SoundChannel> take_finished();

 private:
  struct Track {
    enum class State { not_begun, heard, unheard, over };

    std::deque<Sound> row;  ///< The sound that is playing, and then those that wait for it.
    State state = State::not_begun;  ///< Of the first in the row.
    bool finished = false;           ///< The game has yet to be told that its sound is over.
    int captioned = 0;               ///< The number of the last sound that had a caption.
  };

  Track& track_for(SoundChannel channel) { return tracks_.at(static_cast<std::size_t>(channel)); }
  void clear(SoundChannel channel);
  void stop(SoundChannel channel, int number);
  void begin(Track& track);
  void go_unheard(Track& track);

  const Playthrough& game_;
  std::shared_ptr<Speaker> speaker_;
  bool muted_;
  std::array<Track, sound_channels.size()> tracks_;
  std::vector<std::string> captions_;
  std::string problem_;       ///< The speaker's, which the player is told once.
  bool players_turn_ = true;  ///< The last input was the player's, and not a timer's or a sound's.
};

}  // namespace twinlamp
