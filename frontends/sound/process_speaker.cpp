#include "twinlamp/frontends/sound/process_speaker.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstddef>
#include <string>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace twinlamp::frontends {
namespace {

/// A sound server that hangs must not hold up the game for longer.
constexpr timeval longest_wait_for_mixer{.tv_sec = 5};

constexpr const char* no_answer = "The audio device does not answer, so sounds get captions.";

/// Gives 0 if it cannot be started.
pid_t start_mixer(int socket) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

  // The terminal sends Ctrl-C to both processes, but it is meant for the game.
  sigset_t held;
  sigemptyset(&held);
  sigaddset(&held, SIGINT);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &held);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

  std::string name(mixer_name);
  const std::array<char*, 2> words{name.data(), nullptr};
  pid_t process = 0;
  const int error =
      posix_spawn(&process, "/proc/self/exe", &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error == 0 ? process : 0;
}

}  // namespace

void ProcessSpeaker::prepare() {
  if (socket_ >= 0 || !problem_.empty()) return;
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0) {
    socket_ = ends[0];
    for (const int limit : {SO_SNDTIMEO, SO_RCVTIMEO}) {
      setsockopt(socket_, SOL_SOCKET, limit, &longest_wait_for_mixer, sizeof(timeval));
    }
    process_ = start_mixer(ends[1]);
    close(ends[1]);
  }
  if (process_ != 0) return;
  problem_ = "The process for sound could not be started, so sounds get captions.";
  end_process();
}

bool ProcessSpeaker::play(const Sound& sound, const SoundFile& file) {
  prepare();
  if (socket_ >= 0 && !is_ready_) take_report();
  return send_request({.channel = sound.channel,
                       .format = file.format,
                       .volume = sound.volume,
                       .repeats = sound.repeats,
                       .size = static_cast<std::uint32_t>(file.bytes.size())},
                      file.bytes.data());
}

void ProcessSpeaker::stop(SoundChannel channel) { send_request({.channel = channel}, nullptr); }

bool ProcessSpeaker::send_request(MixerRequest request, const void* file) {
  request.serial = ++serials_.at(static_cast<std::size_t>(request.channel));
  const bool sent = socket_ >= 0 && send_bytes(socket_, &request, sizeof request) &&
                    send_bytes(socket_, file, request.size);
  if (!sent && socket_ >= 0) {
    problem_ = no_answer;
    end_process();
  }
  std::erase_if(silences_, [&](const Silence& old) { return old.channel == request.channel; });
  return sent;
}

std::vector<Speaker::Silence> ProcessSpeaker::take_silences() {
  while (socket_ >= 0 && can_receive(socket_, 0)) take_report();
  return std::exchange(silences_, {});
}

void ProcessSpeaker::take_report() {
  using Kind = MixerReport::Kind;
  MixerReport report;
  if (!receive_bytes(socket_, &report, sizeof report)) {
    // If it was working, a file has made it crash, and the next sound gets a new one.
    if (!is_ready_) problem_ = no_answer;
    return end_process();
  }
  if (report.kind == Kind::ready) {
    is_ready_ = true;
  } else if (report.kind == Kind::no_library || report.kind == Kind::no_device) {
    problem_ = report.kind == Kind::no_device
                   ? "There is no audio device, so sounds get captions."
                   : "SDL2_mixer is not installed, so sounds get captions.";
    end_process();
  } else if (report.serial == serials_.at(static_cast<std::size_t>(report.channel))) {
    silences_.push_back({report.channel, report.kind == Kind::failed});
  }
}

void ProcessSpeaker::end_process() {
  if (socket_ >= 0) close(std::exchange(socket_, -1));
  if (process_ == 0) return;
  kill(process_, SIGKILL);
  waitpid(std::exchange(process_, 0), nullptr, 0);
  is_ready_ = false;
  for (const SoundChannel channel : sound_channels) silences_.push_back({channel, true});
}

}  // namespace twinlamp::frontends
