#include "twinlamp/session/authoring/solving/trial.hpp"

#include <algorithm>

namespace twinlamp::solving {

using Kind = native::Notice::Kind;

Spot Trial::start(std::uint32_t seed) {
  go_to({{}, twinlamp::Dice(seed)});
  game_.start();
  return spot();
}

void Trial::go_to(const Spot& spot) {
  game_.return_to(spot.position);
  dice_ = committed_ = spot.dice;
}

void Trial::play(std::string_view command, Loading loading) {
  ++turns_;
  draws_ = 0;
  loading_ = loading;
  game_.play(command);
  loading_ = Loading::fair;
}

int Trial::draw(int range) {
  draws_ = draws_ * 1'000'003 + range;
  const int fair = dice_.draw(range);
  return loading_ == Loading::fair ? fair : loading_ == Loading::lowest ? 1 : range;
}

bool Trial::came_to_nothing() const {
  return std::ranges::any_of(game_.notices(), [](const native::Notice& notice) {
    return notice.kind == Kind::miss || notice.kind == Kind::failure;
  });
}

std::optional<std::string> Trial::failure() const {
  const auto found = std::ranges::find(game_.notices(), Kind::failure, &native::Notice::kind);
  return found == game_.notices().end() ? std::nullopt : std::optional(found->detail);
}

std::optional<Finish> Trial::finish() const {
  for (const auto& [kind, detail, offset, room] : game_.notices()) {
    if (kind == Kind::victory || kind == Kind::defeat) return Finish{detail, kind == Kind::victory};
  }
  return std::nullopt;
}

}  // namespace twinlamp::solving
