#include "twinlamp/frontends/sound/mixer.hpp"

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include <SDL.h>
#include <SDL_mixer.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "twinlamp/frontends/sound/aiff.hpp"
#include "twinlamp/frontends/sound/messages.hpp"
#include "twinlamp/session/files/shared_library.hpp"

namespace twinlamp::frontends {
namespace {

constexpr int socket_to_speaker = STDIN_FILENO;

/// How often it looks whether a sound has ended, while one is playing.
constexpr int look_every_ms = 10;
/// An open device is fed silence, which takes processor time, so it is closed after this long. By
/// then it has played what it was holding.
constexpr std::chrono::milliseconds close_after{500};

#define LIBSDL(function) TWINLAMP_FUNCTION(library_, function)

class Mixer {
 public:
  void run() {
    using Kind = MixerReport::Kind;
    if (!library_.is_installed()) return report({Kind::no_library});
    if (!open_device()) return report({Kind::no_device});
    report({Kind::ready});
    while (!can_receive(socket_to_speaker, is_open_ ? look_every_ms : -1) || serve()) {
      if (is_open_) look_for_ends();
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// Effects are decoded whole, and music as it plays. One of the two is set while a sound plays.
  struct Voice {
    std::uint32_t serial = 0;
    std::string file;
    Mix_Chunk* effect = nullptr;
    Mix_Music* music = nullptr;
  };

  static void report(const MixerReport& news) { send_bytes(socket_to_speaker, &news, sizeof news); }

  Voice& voice_for(SoundChannel channel) { return voices_.at(static_cast<std::size_t>(channel)); }

  bool open_device() {
    constexpr int frequency = 44'100;
    constexpr int frames_at_a_time = 1024;
    last_busy_ = Clock::now();
    if (is_open_) return true;
    LIBSDL(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    LIBSDL(SDL_SetHint)(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Twinlamp");
    is_open_ = LIBSDL(Mix_OpenAudio)(frequency, AUDIO_S16SYS, 2, frames_at_a_time) == 0;
    return is_open_;
  }

  /// False once the speaker has gone.
  bool serve() {
    MixerRequest request;
    if (!receive_bytes(socket_to_speaker, &request, sizeof request)) return false;
    Voice& voice = voice_for(request.channel);
    silence(voice);
    if (request.size == 0) return true;
    voice = {request.serial, std::string(request.size, '\0')};
    if (!receive_bytes(socket_to_speaker, voice.file.data(), request.size)) return false;
    if (!open_device() || !start(voice, request)) {
      silence(voice);
      report({MixerReport::Kind::failed, request.channel, request.serial});
    }
    return true;
  }

  bool start(Voice& voice, const MixerRequest& request) {
    const int volume = request.volume * MIX_MAX_VOLUME / Sound::loudest;
    const bool endless = request.repeats == Sound::for_ever;
    if (request.format == SoundFile::Format::aiff) simplify_aiff_samples(voice.file);
    SDL_RWops* source =
        LIBSDL(SDL_RWFromConstMem)(voice.file.data(), static_cast<int>(voice.file.size()));
    if (request.channel == SoundChannel::effect) {
      voice.effect = LIBSDL(Mix_LoadWAV_RW)(source, 1);
      LIBSDL(Mix_Volume)(0, volume);
      // An effect is told how often to play again, and music how often to play in all.
      const int again = endless ? -1 : request.repeats - 1;
      return voice.effect != nullptr &&
             LIBSDL(Mix_PlayChannelTimed)(0, voice.effect, again, -1) >= 0;
    }
    const Mix_MusicType type = request.format == SoundFile::Format::ogg_vorbis ? MUS_OGG
                               : request.format == SoundFile::Format::aiff     ? MUS_WAV
                                                                               : MUS_MOD;
    voice.music = LIBSDL(Mix_LoadMUSType_RW)(source, type, 1);
    LIBSDL(Mix_VolumeMusic)(volume);
    return voice.music != nullptr &&
           LIBSDL(Mix_PlayMusic)(voice.music, endless ? -1 : request.repeats) == 0;
  }

  /// Freeing a sound also stops it.
  void silence(Voice& voice) {
    if (voice.effect != nullptr) LIBSDL(Mix_FreeChunk)(voice.effect);
    if (voice.music != nullptr) LIBSDL(Mix_FreeMusic)(voice.music);
    voice = {};
  }

  void look_for_ends() {
    for (const SoundChannel channel : sound_channels) {
      Voice& voice = voice_for(channel);
      if (voice.file.empty()) continue;
      last_busy_ = Clock::now();
      if ((voice.effect != nullptr ? LIBSDL(Mix_Playing)(0) : LIBSDL(Mix_PlayingMusic)()) != 0) {
        continue;
      }
      report({MixerReport::Kind::played, channel, voice.serial});
      silence(voice);
    }
    if (Clock::now() - last_busy_ < close_after) return;
    LIBSDL(Mix_CloseAudio)();
    LIBSDL(SDL_QuitSubSystem)(SDL_INIT_AUDIO);
    is_open_ = false;
  }

  /// SDL's own functions are found through it too.
  SharedLibrary library_{"libSDL2_mixer-2.0.so.0"};
  std::array<Voice, sound_channels.size()> voices_;
  bool is_open_ = false;
  Clock::time_point last_busy_;
};

}  // namespace

void run_mixer() {
  prctl(PR_SET_NAME, mixer_name.data());  // Otherwise `top` would call it "exe".
  Mixer mixer;
  mixer.run();
  _exit(0);  // SDL's thread may still be reading the mixer's sounds, so nothing is destroyed.
}

}  // namespace twinlamp::frontends
