// Every room starts as a patch of its own. Links join patches rigidly, the most trusted link
// first, and the smaller patch is the one that moves, so the work grows as n log n.
#include "twinlamp/session/player/map/layout.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <numeric>
#include <tuple>

namespace twinlamp {
namespace {

/// How far from a room the search for free squares goes. Beyond it, patches lie side by side.
constexpr int reach = 12;

enum class Trust { both_ways, one_way, stairs, chute, command };

struct Joint {
  Trust trust = Trust::command;
  std::size_t from = 0;
  std::size_t to = 0;
  Square step{1, 0};
};

bool has_way_back(const RoomMap& map, const MapLink& link, const Direction& out) {
  for (auto back = map.links().lower_bound({link.to, link.from});
       back != map.links().end() && back->from == link.to && back->to == link.from; ++back) {
    const Direction* direction = find_direction(back->way);
    if (direction == nullptr || direction->level != out.level) continue;
    if (direction->step + out.step == Square{}) return true;
  }
  return false;
}

std::vector<Joint> joints_by_trust(const RoomMap& map) {
  std::vector<Joint> joints;
  for (const MapLink& link : map.links()) {
    Joint& joint = joints.emplace_back(Joint{.from = link.from, .to = link.to});
    const Direction* direction = find_direction(link.way);
    if (direction == nullptr) continue;
    joint.step = direction->step;
    if (has_way_back(map, link, *direction)) {
      joint.trust = direction->level ? Trust::both_ways : Trust::stairs;
    } else {
      joint.trust = direction->level ? Trust::one_way : Trust::chute;
    }
  }
  std::ranges::stable_sort(joints, {}, &Joint::trust);
  return joints;
}

/// Every offset within reach, with those that are short and point the way of `step` first.
std::vector<Square> offsets_towards(Square step) {
  std::vector<Square> offsets;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) offsets.push_back({x, y});
  }
  std::ranges::stable_sort(offsets, {}, [step](Square offset) {
    const Square error = offset - step;
    return std::pair(std::max(std::abs(offset.x), std::abs(offset.y)),
                     error.x * error.x + error.y * error.y);
  });
  return offsets;
}

class Patches {
 public:
  explicit Patches(std::size_t rooms) : squares_(rooms), patch_of_(rooms), patches_(rooms) {
    std::iota(patch_of_.begin(), patch_of_.end(), 0);
    for (std::size_t room = 0; room < rooms; ++room) patches_[room][{}] = room;
  }

  /// Puts `to` at `offset` from `from`, unless rooms would overlap. Gives whether the two are now
  /// in one patch.
  bool join(std::size_t from, std::size_t to, Square offset) {
    if (patch_of_[from] == patch_of_[to]) return true;
    Patch& fixed = patches_[patch_of_[from]];
    Patch& moving = patches_[patch_of_[to]];
    if (moving.size() > fixed.size()) return join(to, from, Square{} - offset);

    const Square shift = squares_[from] + offset - squares_[to];
    const auto collides = [&](const auto& entry) { return fixed.contains(entry.first + shift); };
    if (fixed.contains(squares_[to] + shift) || std::ranges::any_of(moving, collides)) return false;
    for (const auto& [square, room] : moving) {
      squares_[room] = square + shift;
      patch_of_[room] = patch_of_[from];
      fixed[squares_[room]] = room;
    }
    moving.clear();
    return true;
  }

  /// Sets the patches in rows, to make a roughly square whole.
  std::vector<Square> packed() && {
    Square corner;
    int next_row = 0;
    for (const Patch& patch : patches_) {
      if (patch.empty()) continue;
      if (std::int64_t{corner.x} * corner.x > 4 * std::ssize(squares_)) corner = {0, next_row};
      Square least{patch.begin()->first.x, INT_MAX};
      for (const auto& [square, room] : patch) least.y = std::min(least.y, square.y);
      for (const auto& [square, room] : patch) {
        squares_[room] = square - least + corner;
        next_row = std::max(next_row, squares_[room].y + 1);
      }
      corner.x += patch.rbegin()->first.x - least.x + 1;
    }
    return std::move(squares_);
  }

 private:
  using Patch = std::map<Square, std::size_t>;

  std::vector<Square> squares_;
  std::vector<std::size_t> patch_of_;
  std::vector<Patch> patches_;
};

}  // namespace

std::vector<Square> lay_out(const RoomMap& map) {
  const std::vector<Joint> joints = joints_by_trust(map);
  Patches patches(map.rooms().size());
  for (const Joint& joint : joints) {
    if (joint.trust <= Trust::one_way) patches.join(joint.from, joint.to, joint.step);
  }

  std::map<Square, std::vector<Square>> choices;
  for (const Joint& joint : joints) {
    std::vector<Square>& offsets = choices[joint.step];
    if (offsets.empty()) offsets = offsets_towards(joint.step);
    for (const Square offset : offsets) {
      if (patches.join(joint.from, joint.to, offset)) break;
    }
  }
  return std::move(patches).packed();
}

bool runs_true(const MapLink& link, const std::vector<Square>& squares) {
  const Direction* direction = find_direction(link.way);
  return direction != nullptr && direction->level &&
         straight_step(squares[link.to] - squares[link.from]) == direction->step;
}

}  // namespace twinlamp
