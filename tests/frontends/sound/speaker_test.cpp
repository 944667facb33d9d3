// The real program, with SDL's disk driver writing to a pipe in place of an audio device.
#include <algorithm>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <map>
#include <numbers>
#include <string>
#include <vector>

#include <catch2/catch.hpp>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../plain_player.hpp"
#include "support/terminal.hpp"
#include "tones.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

constexpr double frames_a_second = 44'100;
constexpr std::size_t frame_size = 4;  // Two channels of sixteen bits.
constexpr std::size_t block_frames = 882;

/// The pipe holds only a third of a second, so a longer sound cannot end until it is listened to.
class Microphone {
 public:
  explicit Microphone(const std::filesystem::path& folder) : path_(folder / "audio") {
    mkfifo(path_.c_str(), 0600);
    pipe_ = open(path_.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
  }
  ~Microphone() { close(pipe_); }
  Microphone(const Microphone&) = delete;
  Microphone& operator=(const Microphone&) = delete;

  std::vector<std::string> environment() const {
    return {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + path_.string(), "SDL_DISKAUDIODELAY=5"};
  }

  void listen() {
    std::string bytes(1 << 16, '\0');
    if (const ssize_t count = read(pipe_, bytes.data(), bytes.size()); count > 0) {
      heard_.append(bytes, 0, count);
    }
  }

  /// For how long that pitch has been heard at more than that share of full scale.
  double seconds_of(double hertz, double level = 0.02) {
    listen();
    std::vector<double>& levels = levels_[hertz];
    while ((levels.size() + 1) * block_frames * frame_size <= heard_.size()) {
      levels.push_back(level_of(hertz, levels.size() * block_frames));
    }
    const auto blocks = std::ranges::count_if(levels, [&](double each) { return each > level; });
    return static_cast<double>(blocks * block_frames) / frames_a_second;
  }

 private:
  /// One term of a Fourier transform of the left channel, from every fourth frame, under a window.
  double level_of(double hertz, std::size_t first) const {
    std::complex<double> sum;
    for (std::size_t i = 0; i < block_frames; i += 4) {
      std::int16_t sample = 0;
      std::memcpy(&sample, &heard_[(first + i) * frame_size], sizeof sample);
      if (sample == 0) continue;
      const double turns = 2 * std::numbers::pi * static_cast<double>(i);
      sum += std::polar(1 - std::cos(turns / block_frames), turns * hertz / frames_a_second) *
             (sample / 32768.0);
    }
    return 8 * std::abs(sum) / block_frames;
  }

  std::filesystem::path path_;
  int pipe_;
  std::string heard_;
  std::map<double, std::vector<double>> levels_;  ///< Of each block so far, by pitch.
};

struct Studio {
  ScratchFolder folder;
  Microphone microphone{folder.path()};
  std::string story = write_tones(folder);

  TerminalLaunch launch(std::vector<std::string> arguments) const {
    return {std::move(arguments), folder.path(), microphone.environment()};
  }

  void await_end(Terminal& terminal) {
    terminal.await([&] { return microphone.listen(), terminal.shows("It has ended."); }, "the end");
  }
};

Approx about(double seconds) { return Approx(seconds).margin(0.065); }

/// The processes that this one has started, each with a space after it.
std::string children_of(pid_t process) {
  return read_file(fmt::format("/proc/{0}/task/{0}/children", process));
}

TEST_CASE_METHOD(Studio, "each format is heard at its pitch and length before its routine runs") {
  // libmodplug fades a module out for a tenth of a second each time that it ends.
  const auto [command, hertz, seconds] = GENERATE(table<std::string, double, double>(
      {{"w383", 440, 0.6}, {"w582", 1320, 0.8}, {"w682", 259, 2 * (0.48 + 0.1)}}));
  Terminal terminal(launch({story}));
  terminal.await_line(">");
  terminal.type(command + "\rhalf typed");
  terminal.await("Turn 1.");
  terminal.await("half typed");
  CHECK_FALSE(terminal.shows("ended"));
  await_end(terminal);
  terminal.await([this, pitch = hertz,
                  least = seconds - 0.065] { return microphone.seconds_of(pitch) > least; },
                 "all of it");
  CHECK(microphone.seconds_of(hertz) == about(seconds));
  terminal.await_line("half typed");
  CHECK_THAT(terminal.output(), !Contains("SDL") && !Contains("disk"));
}

TEST_CASE_METHOD(Studio, "effects are heard in a row over music, each at its volume") {
  Terminal terminal(launch({"play", "--plain", story}));
  terminal.await(">");
  terminal.enter("p58*p38*w422");
  await_end(terminal);
  terminal.await([&] { return microphone.seconds_of(880) > 0.35; }, "all of it");
  CHECK(microphone.seconds_of(440, 0.4) == about(0.2));
  CHECK(microphone.seconds_of(880, 0.1) == about(0.4));
  CHECK(microphone.seconds_of(880, 0.15) == 0);
  CHECK(microphone.seconds_of(1320) > 0.55);
  CHECK_THAT(terminal.output(), !Contains("SDL") && !Contains("plays"));
}

TEST_CASE_METHOD(Studio, "the mute key is remembered, and ejecting ends the mixer's process") {
  Terminal terminal(launch({story}));
  terminal.await("F6 mute");
  terminal.type("\x16p48*\r");
  terminal.await("Turn 1.");
  terminal.await("F6 unmute");
  CHECK(read_file(folder.path() / "config/twinlamp/settings.yaml") == "sound: off\n");
  CHECK(microphone.seconds_of(880) == 0);
  terminal.enter("/mute");
  terminal.await([&] { return microphone.seconds_of(880) > 0.3; }, "the sound");
  CHECK_FALSE(children_of(terminal.process()).empty());
  terminal.type(sent::f3);
  terminal.await("Del remove");
  CHECK(children_of(terminal.process()).empty());
}

TEST_CASE_METHOD(Studio, "in Night Ferry the bell rings, and then the engine starts") {
  Terminal terminal(launch({night_ferry(), "--pictures", "none"}));
  terminal.await("last ferry");
  terminal.enter("north");
  terminal.await("deck hums");
  terminal.enter("ring");
  terminal.await([&] { return microphone.seconds_of(660) > 0.1; }, "the bell");
  terminal.await([&] { return microphone.seconds_of(100, 0.01) > 0.2; }, "the engine");
}

TEST_CASE_METHOD(Studio, "a damaged sound gets a caption, and the next one is heard") {
  Terminal terminal(launch({story}));
  terminal.await_line(">");
  terminal.enter("p781");
  terminal.await([&] { return microphone.listen(), terminal.shows("Music plays."); }, "a caption");
  terminal.enter("p381");
  terminal.await([&] { return microphone.seconds_of(440) > 0.15; }, "the sound");
}

TEST_CASE_METHOD(Studio, "a cartridge without sounds starts no mixer") {
  Terminal terminal(launch({probe_story()}));
  terminal.await_line(">");
  CHECK(children_of(terminal.process()).empty());
  CHECK_FALSE(terminal.shows("mute"));
}

TEST_CASE_METHOD(Studio, "with no audio device, play goes on with captions and no other output") {
  const Outcome outcome =
      run_program({"env", "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + folder.path().string(),
                   build_path("twinlamp"), "play", "--plain", story},
                  "p381\np381\n");
  CHECK(outcome.output ==
        ">\nTurn 1.\n[There is no audio device, so sounds get captions.]\n[Sound: a bell]\n\n"
        ">\nTurn 2.\n[Sound: a bell]\n\n>\n");
  CHECK(outcome.errors.empty());
}

}  // namespace
}  // namespace twinlamp::testing
