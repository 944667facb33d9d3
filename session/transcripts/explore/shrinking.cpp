#include "twinlamp/session/transcripts/explore/shrinking.hpp"

#include <algorithm>

namespace twinlamp::exploring {
namespace {

constexpr std::size_t most_turns = 2'000'000;
// A walk there and back again can go only as a whole, so short cuts are tried at every line.
constexpr std::size_t longest_sliding_cut = 4;
constexpr std::size_t longest_script_for_sliding = 60;

class Shrinker {
 public:
  Shrinker(LockStep& games, Script& script, const Shows& shows)
      : games_(games), opening_(games.checkpoint()), script_(script), shows_(shows) {}

  bool shrink() && {
    try_cut(opening_, 0, 0);
    keep_only_the_end();
    for (std::size_t size = script_.size() / 2; size > 1; size /= 2) cut_throughout(size, size);
    for (bool shorter = true; shorter;) {
      shorter = cut_throughout(1, 1);
      if (script_.size() > longest_script_for_sliding) continue;
      for (std::size_t size = longest_sliding_cut; size > 1; --size) {
        shorter |= cut_throughout(size, 1);
      }
    }
    return turns_ < most_turns;
  }

 private:
  /// Many differences are in a verb, and show as well at the start of the game as anywhere.
  void keep_only_the_end() {
    for (std::size_t kept = 1; kept < script_.size(); kept *= 2) {
      if (try_cut(opening_, 0, script_.size() - kept)) return;
    }
  }

  bool cut_throughout(std::size_t size, std::size_t stride) {
    const std::size_t length = script_.size();
    LockStep::Checkpoint before = opening_;
    for (std::size_t at = 0; at + size < script_.size() && turns_ < most_turns;) {
      if (try_cut(before, at, size)) continue;
      games_.restore(before);
      for (std::size_t i = 0; i < stride && !games_.over(); ++i) games_.play(script_[at++]);
      if (games_.over()) break;
      before = games_.checkpoint();
    }
    return script_.size() < length;
  }

  /// Makes the cut, and drops whatever follows the difference, if that still shows.
  bool try_cut(const LockStep::Checkpoint& before, std::size_t at, std::size_t size) {
    games_.restore(before);
    for (std::size_t line = at + size; line < script_.size() && !games_.over(); ++line) {
      games_.play(script_[line]);
      ++turns_;
      if (!shows_(games_)) continue;
      script_.resize(line + 1);
      const auto first = script_.begin() + static_cast<long>(at);
      script_.erase(first, first + static_cast<long>(size));
      return true;
    }
    return false;
  }

  LockStep& games_;
  LockStep::Checkpoint opening_;
  Script& script_;
  const Shows& shows_;
  std::size_t turns_ = 0;
};

}  // namespace

bool shrink(LockStep& games, Script& script, const Shows& shows) {
  return Shrinker(games, script, shows).shrink();
}

}  // namespace twinlamp::exploring
