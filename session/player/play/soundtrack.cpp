#include "twinlamp/session/player/play/soundtrack.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <variant>

namespace twinlamp {
namespace {

constexpr std::size_t most_sounds_in_a_row = 8;

std::string caption_for(const Sound& sound, const SoundFile& file) {
  const bool is_music = sound.channel == SoundChannel::music;
  if (!file.description.empty()) return (is_music ? "Music: " : "Sound: ") + file.description;
  if (is_music) return "Music plays.";
  return sound.repeats == Sound::for_ever ? "A sound plays, and goes on." : "A sound plays.";
}

}  // namespace

Soundtrack::Soundtrack(const Playthrough& game, std::shared_ptr<Speaker> speaker, bool muted)
    : game_(game), speaker_(std::move(speaker)), muted_(muted) {
  if (speaker_ && !muted_ && game_.cartridge().has_sounds()) speaker_->prepare();
}

void Soundtrack::set_muted(bool muted) {
  if (std::exchange(muted_, muted) == muted) return;
  if (!muted) return follow_game();
  for (const SoundChannel channel : sound_channels) {
    Track& track = track_for(channel);
    if (track.state != Track::State::heard) continue;
    speaker_->stop(channel);
    track.row = {track.row.back()};
    track.state = Track::State::unheard;
  }
}

void Soundtrack::note(const Input& input) {
  if (std::holds_alternative<Resume>(input) || std::holds_alternative<FileAnswer>(input)) return;
  players_turn_ = std::holds_alternative<Line>(input) || std::holds_alternative<KeyPress>(input);
  for (Track& track : tracks_) {
    if (players_turn_ && track.state == Track::State::unheard &&
        track.row.front().repeats != Sound::for_ever) {
      track.state = Track::State::over;
    }
  }
}

void Soundtrack::heed(const Sound& sound) {
  if (sound.action == Sound::Action::start) {
    Track& track = track_for(sound.channel);
    const bool joins_row = sound.channel == SoundChannel::effect &&
                           track.state == Track::State::not_begun && !track.finished;
    if (!joins_row) clear(sound.channel);
    if (track.row.size() == most_sounds_in_a_row) track.row.pop_back();
    track.row.push_back(sound);
  } else if (sound.action != Sound::Action::prepare) {
    for (const SoundChannel channel : sound_channels) stop(channel, sound.number);
  }
}

void Soundtrack::clear(SoundChannel channel) {
  Track& track = track_for(channel);
  if (track.state == Track::State::heard) speaker_->stop(channel);
  track = {.captioned = track.captioned};
}

void Soundtrack::stop(SoundChannel channel, int number) {
  Track& track = track_for(channel);
  const auto is_meant = [number](const Sound& sound) {
    return number == 0 || sound.number == number;
  };
  if (is_meant({.number = track.captioned})) track.captioned = 0;
  if (track.row.empty()) return;
  std::deque<Sound> others = track.row;
  std::erase_if(others, is_meant);
  if (is_meant(track.row.front())) clear(channel);
  track.row = std::move(others);
}

void Soundtrack::follow_game() {
  const std::vector<Sound> sounds = game_.session().sounds();
  for (const SoundChannel channel : sound_channels) {
    Track& track = track_for(channel);
    const auto wanted = std::ranges::find(sounds, channel, &Sound::channel);
    const bool endless = wanted != sounds.end() && wanted->repeats == Sound::for_ever;
    const bool is_playing = wanted != sounds.end() && track.state == Track::State::heard &&
                            track.row == std::deque{*wanted};
    if (is_playing && (endless || channel == SoundChannel::music)) continue;
    clear(channel);
    if (wanted == sounds.end()) continue;
    track.row = {*wanted};
    if (!endless) track.state = Track::State::over;
  }
}

void Soundtrack::update() {
  for (const auto& [channel, failed] :
       speaker_ ? speaker_->take_silences() : std::vector<Speaker::Silence>{}) {
    Track& track = track_for(channel);
    if (track.state != Track::State::heard) continue;
    failed ? go_unheard(track) : void(track.state = Track::State::over);
  }
  for (Track& track : tracks_) {
    while (!track.row.empty()) {
      if (track.state == Track::State::not_begun) begin(track);
      const bool gives_way = track.state == Track::State::unheard && track.row.size() > 1;
      if (track.state != Track::State::over && !gives_way) break;
      track.finished = track.row.size() == 1 && track.row.front().awaited;
      track.row.pop_front();
      track.state = Track::State::not_begun;
    }
  }
}

void Soundtrack::begin(Track& track) {
  Sound& sound = track.row.front();
  if (track.row.size() > 1) sound.repeats = 1;
  const std::optional<SoundFile> file = game_.cartridge().sound(sound.number);
  const bool can_try = speaker_ && !muted_ && file && !file->bytes.empty();
  if (can_try && speaker_->play(sound, *file)) {
    track.state = Track::State::heard;
    return;
  }
  if (can_try && problem_.empty()) captions_.push_back(problem_ = speaker_->problem());
  go_unheard(track);
}

void Soundtrack::go_unheard(Track& track) {
  track.state = Track::State::unheard;
  const Sound& sound = track.row.front();
  const std::optional<SoundFile> file = game_.cartridge().sound(sound.number);
  if (!file || (muted_ && file->description.empty())) return;
  // A game starts a sound again in order to change its volume or to keep it going. That is no news.
  const bool goes_on = std::exchange(track.captioned, sound.number) == sound.number &&
                       (sound.repeats == Sound::for_ever || !players_turn_);
  std::string caption = caption_for(sound, *file);
  if (!goes_on && std::ranges::count(captions_, caption) == 0) {
    captions_.push_back(std::move(caption));
  }
}

std::optional<SoundChannel> Soundtrack::take_finished() {
  for (const SoundChannel channel : sound_channels) {
    if (std::exchange(track_for(channel).finished, false)) return channel;
  }
  return std::nullopt;
}

}  // namespace twinlamp
