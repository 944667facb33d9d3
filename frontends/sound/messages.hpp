// What the speaker and the mixer's process say to each other over their socket. Both are the same
// program, so a message is sent as the bytes of its struct.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "twinlamp/session/interface/sound.hpp"

namespace twinlamp::frontends {

/// The program is the mixer when it is started under this name, with the socket as standard input.
inline constexpr std::string_view mixer_name = "twinlamp-sound";

/// Stops what the channel is playing. If `size` is not 0, a file of that many bytes follows, and is
/// played in its place.
struct MixerRequest {
  SoundChannel channel = SoundChannel::effect;
  std::uint32_t serial = 0;  ///< Tells this request from earlier ones for the channel.
  SoundFile::Format format = SoundFile::Format::aiff;
  int volume = 0;
  int repeats = 0;
  std::uint32_t size = 0;
};

/// The mixer's first report is one of the first three kinds. Each later one is about a request.
struct MixerReport {
  enum class Kind { ready, no_library, no_device, played, failed };

  Kind kind = Kind::ready;
  SoundChannel channel = SoundChannel::effect;
  std::uint32_t serial = 0;
};

/// Each waits until all the bytes have passed, and gives false if the other side has gone or the
/// socket's time limit is up.
bool send_bytes(int socket, const void* bytes, std::size_t size);
bool receive_bytes(int socket, void* bytes, std::size_t size);

/// Whether there is something to receive within that time. A negative time is for ever.
bool can_receive(int socket, int timeout_ms);

}  // namespace twinlamp::frontends
