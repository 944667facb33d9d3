// Which picture a game of a world shows, and which music it plays. Both follow from the state of
// the game, so undo and restore need no record of them.

#include "twinlamp/session/cartridges/world/world_session.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

Illustration illustration_numbered(const native::World& world, int number) {
  const native::MediaFile& file = world.pictures[number - 1];
  return {file.id, alt_text(file)};
}

Sound endless_music(int number) {
  return {.number = number,
          .volume = Sound::loudest,
          .repeats = Sound::for_ever,
          .channel = SoundChannel::music};
}

}  // namespace

std::string alt_text(const native::MediaFile& file) {
  return std::string(trimmed(printable(file.alt)));
}

Screen WorldSession::screen() const {
  Screen screen{.status_bar = true, .illustration = shown_};
  if (shown_ || world_->pictures.empty()) return screen;
  const int number = chosen_by(world_->stock_procedure("picture_in_view"), world_->pictures);
  if (number != 0) screen.illustration = illustration_numbered(*world_, number);
  return screen;
}

std::vector<Sound> WorldSession::sounds() const {
  return music() == 0 ? std::vector<Sound>() : std::vector{endless_music(music())};
}

int WorldSession::chosen_by(native::RoutineId procedure,
                            const std::vector<native::MediaFile>& files) const {
  int number = 0;
  if (game_.awaiting() == native::Awaiting::start) return number;
  game_.inspect([&](native::Turn& turn) {
    const native::Value id = turn.call(procedure);
    if (id.is(native::Sort::word)) number = number_among(files, turn.scratch().text(id));
  });
  return number;
}

int WorldSession::music() const {
  if (!exists(music_procedure_) || game_.awaiting() == native::Awaiting::nothing) return 0;
  if (!music_) music_ = chosen_by(music_procedure_, world_->sounds);
  return *music_;
}

void WorldSession::report_music(int before, Reply& reply) {
  music_.reset();
  const int now = music();
  if (now == before) return;
  const Sound stop{.action = Sound::Action::stop, .number = before, .channel = SoundChannel::music};
  // This comes first, since a stop would also end an effect that has the same number.
  reply.events.insert(reply.events.begin(), now == 0 ? stop : endless_music(now));
}

void WorldSession::report_picture(const native::Notice& notice) {
  const Illustration picture =
      illustration_numbered(*world_, number_among(world_->pictures, notice.detail));
  const std::string_view before = std::string_view(game_.page().text()).substr(0, notice.offset);
  const std::size_t offset = is_plain(before) ? before.size() : printable_lines(before).size();
  reply_in_hand_->events.emplace_back(PictureShown{offset, picture});
  if (notice.room == game_.state().root(game_.state().player())) shown_ = picture;
}

}  // namespace twinlamp
