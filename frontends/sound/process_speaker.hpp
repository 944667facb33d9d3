// The speaker of the terminal and of plain mode. It starts this program again as a second process,
// which alone loads SDL2_mixer. So nothing that SDL or ALSA prints can reach the screen, their
// threads cannot take the game's signals, and a file that crashes a decoder costs only the sound.
// Ctrl-Z stops both processes, and so pauses the sound.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <sys/types.h>

#include "twinlamp/frontends/sound/messages.hpp"
#include "twinlamp/session/player/play/speaker.hpp"

namespace twinlamp::frontends {

class ProcessSpeaker final : public Speaker {
 public:
  ProcessSpeaker() = default;
  /// All sound stops at once.
  ~ProcessSpeaker() override { end_process(); }
  ProcessSpeaker(const ProcessSpeaker&) = delete;
  ProcessSpeaker& operator=(const ProcessSpeaker&) = delete;

  void prepare() override;
  bool play(const Sound& sound, const SoundFile& file) override;
  std::string problem() const override { return problem_; }
  void stop(SoundChannel channel) override;
  std::vector<Silence> take_silences() override;

  /// It can be read when `take_silences` has work to do. It is -1 while there is no process.
  int descriptor() const { return socket_; }

 private:
  bool send_request(MixerRequest request, const void* file);
  void take_report();
  void end_process();

  pid_t process_ = 0;
  int socket_ = -1;
  bool is_ready_ = false;
  std::string problem_;  ///< Once there is one, no process is started again.
  std::array<std::uint32_t, sound_channels.size()> serials_{};  ///< Of the latest requests.
  std::vector<Silence> silences_;
};

}  // namespace twinlamp::frontends
