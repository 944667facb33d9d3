// The sounds that a cartridge asks for. A session makes no noise itself: it sends events.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace twinlamp {

/// Each channel plays one sound at a time, so an effect plays over the music.
enum class SoundChannel { effect, music };
inline constexpr std::array sound_channels{SoundChannel::effect, SoundChannel::music};

/// An event. A sound that is started takes the place of the one in its channel.
struct Sound {
  enum class Action { prepare, start, stop, unload };
  static constexpr int loudest = 8;
  static constexpr int for_ever = 255;

  Action action = Action::start;
  int number = 0;   ///< As `Cartridge::sound` knows it. To stop or unload 0 is to stop them all.
  int volume = 0;   ///< From 1 to `loudest`.
  int repeats = 0;  ///< How many times it plays in all, or `for_ever`.
  SoundChannel channel = SoundChannel::effect;
  /// The cartridge wants to be sent `SoundFinished` if this sound plays to its end.
  bool awaited = false;
  bool operator==(const Sound&) const = default;
};

/// What a cartridge holds for one sound.
struct SoundFile {
  /// A tracker module is a MOD, S3M, XM or IT file.
  enum class Format { aiff, ogg_vorbis, tracker_module };

  Format format = Format::aiff;
  std::string_view bytes;   ///< They last as long as the cartridge. Empty if it cannot be played.
  std::string description;  ///< For a player who cannot hear it. It may be empty.
};

}  // namespace twinlamp
