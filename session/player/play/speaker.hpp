// What makes a game's sounds heard. A frontend provides it, and `Soundtrack` tells it what to play.
#pragma once

#include <string>
#include <vector>

#include "twinlamp/session/interface/sound.hpp"

namespace twinlamp {

class Speaker {
 public:
  /// The sound in a channel is over, and not because it was stopped or replaced.
  struct Silence {
    SoundChannel channel = SoundChannel::effect;
    bool failed = false;  ///< It did not play to its end.
  };

  virtual ~Speaker() = default;

  /// Sounds are likely to be wanted, so any slow work can begin.
  virtual void prepare() = 0;
  /// Replaces whatever is playing in the sound's channel. False if nothing can be played at all.
  virtual bool play(const Sound& sound, const SoundFile& file) = 0;
  /// Why `play` gives false, as a sentence for the player.
  virtual std::string problem() const = 0;
  virtual void stop(SoundChannel channel) = 0;
  /// Those since the last call. It does not wait.
  virtual std::vector<Silence> take_silences() = 0;
};

}  // namespace twinlamp
