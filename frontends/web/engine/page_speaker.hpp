// The `Speaker` of the web player. It passes its orders to the page, which plays the sounds.
#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "twinlamp/frontends/web/engine/message.hpp"
#include "twinlamp/session/player/play/speaker.hpp"

namespace twinlamp::frontends::web {

class PageSpeaker final : public Speaker {
 public:
  void prepare() override {}
  std::string problem() const override { return {}; }
  std::vector<Silence> take_silences() override { return std::exchange(silences_, {}); }

  bool play(const Sound& sound, const SoundFile& /*file*/) override {
    stop(sound.channel);
    orders_.back()["play"] = {{"serial", playing_in(sound.channel) = ++last_serial_},
                              {"number", sound.number},
                              {"volume", 1.0 * sound.volume / Sound::loudest},
                              {"repeats", sound.repeats == Sound::for_ever ? 0 : sound.repeats}};
    return true;
  }

  void stop(SoundChannel channel) override {
    playing_in(channel) = 0;
    orders_.push_back({{"channel", static_cast<int>(channel)}});
  }

  Json take_orders() { return std::exchange(orders_, Json::array()); }

  /// The news may be of a sound that has since been replaced, and then it counts for nothing.
  void note_silence(int serial, bool failed) {
    for (const SoundChannel channel : sound_channels) {
      if (playing_in(channel) == serial) silences_.push_back({channel, failed});
    }
  }

 private:
  int& playing_in(SoundChannel channel) { return serials_.at(static_cast<std::size_t>(channel)); }

  Json orders_ = Json::array();
  std::vector<Silence> silences_;
  std::array<int, sound_channels.size()> serials_{};
  int last_serial_ = 0;
};

}  // namespace twinlamp::frontends::web
