#include "twinlamp/session/authoring/solving/dead_ends.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "twinlamp/session/authoring/solving/proving.hpp"

namespace twinlamp::solving {
namespace {

constexpr std::size_t most_reported = 10;
/// So many of the hard detours get a try at a proof, however small the budget.
constexpr std::ptrdiff_t always_tried = 10;
constexpr std::uint64_t least_turns_for_sifting = 30'000;
constexpr std::uint64_t shortest_search = 200;
constexpr std::uint64_t search_before_proof = 1000;
/// A step of a proof takes about this much less time than a turn.
constexpr std::uint64_t steps_in_a_turn = 100;
constexpr std::uint64_t least_steps_for_proof = 6'000'000;
constexpr std::uint64_t steps_for_long_proofs = 90'000'000;
constexpr std::uint64_t fewest_useful_steps = 100'000;

struct Detour {
  Commands commands;
  std::size_t shared = 0;  ///< How many of them are the first of the win.
  std::size_t rooms = 0;   ///< How many a short search from there got to.
};

class DeadEndFinder {
 public:
  DeadEndFinder(const Tools& tools, const Commands& win, const DeadEndOptions& options)
      : tools_(tools), trial_(tools.trial), win_(win), options_(options) {
    trial_.start(options.seed);
    for (const std::string& command : win) {
      rooms_.push_back(trial_.room());
      spots_.push_back(trial_.spot());
      trial_.play(command);
    }
  }

  void find(SolveReport& report) {
    std::vector<Detour> detours = with_other_commands();
    for (std::size_t left_out = 0; left_out + 1 < win_.size(); ++left_out) {
      if (const auto detour = without(left_out)) detours.push_back(*detour);
    }
    report.detours = detours.size();
    // Most detours are soon put right, so each has a short search before any has a longer one.
    set_aside_winnable(detours, report);
    last_turn_ = trial_.turns() + options_.turns;
    // Where the player can go to few places, a dead end is likeliest and its proof quickest.
    std::ranges::stable_sort(detours, {}, &Detour::rooms);
    std::vector<const Detour*> undecided;
    for (const Detour& detour : detours) {
      if (is_spent() && &detour - detours.data() >= always_tried) break;
      const Verdict verdict = judge(detour.commands, search_before_proof, true);
      verdict == Verdict::unknown ? undecided.push_back(&detour) : note(detour, verdict, report);
    }
    if (options_.turns_for_each == 0) return;
    // A long search that finds no win earns a long proof.
    steps_ += steps_for_long_proofs;
    last_turn_ = std::max(
        last_turn_, trial_.turns() + std::max(options_.turns / 2, 2 * options_.turns_for_each));
    for (const Detour* detour : undecided) {
      if (is_spent()) return;
      note(*detour, judge(detour->commands, options_.turns_for_each, true), report);
    }
  }

 private:
  enum class Verdict { winnable, dead, unknown };

  bool is_spent() const { return trial_.turns() > last_turn_; }

  void note(const Detour& detour, Verdict verdict, SolveReport& report) {
    ++report.detours_tried;
    if (verdict == Verdict::dead && report.dead_ends.size() < most_reported)
      add_new(shortest_dead(detour), report.dead_ends);
    if (verdict == Verdict::unknown && report.doubts.size() < most_reported)
      add_new(detour.commands, report.doubts);
  }

  void set_aside_winnable(std::vector<Detour>& detours, SolveReport& report) {
    last_turn_ = trial_.turns() + std::max(options_.turns, least_turns_for_sifting);
    std::vector<Detour> hard;
    for (const Detour& detour : detours) {
      if (is_spent()) break;
      if (judge(detour.commands, shortest_search, false) == Verdict::winnable) {
        ++report.detours_tried;
      } else {
        hard.push_back({detour.commands, detour.shared, rooms_reached_.size()});
      }
    }
    detours = std::move(hard);
  }

  static void add_new(const Commands& commands, std::vector<Commands>& known) {
    const auto ends_alike = [&](const Commands& other) { return other.back() == commands.back(); };
    if (std::ranges::none_of(known, ends_alike)) known.push_back(commands);
  }

  /// Each command that changes something, at the first point of the win where it does.
  std::vector<Detour> with_other_commands() {
    std::vector<Detour> detours;
    std::set<std::pair<native::EntityId, std::string>> known;
    trial_.start(options_.seed);
    Search search(tools_);
    const std::vector<NodeId> nodes = search.follow(win_);
    for (std::size_t at = 0; at < nodes.size() && at < win_.size(); ++at) {
      const std::size_t first = search.graph().size();
      search.expand(nodes[at], Effort::likely_moves);
      for (auto node = static_cast<NodeId>(first); node < search.graph().size(); ++node) {
        trial_.go_to(search.spot_of(node));
        const native::EntityId left = trial_.room() == rooms_[at] ? native::EntityId{} : rooms_[at];
        if (trial_.awaits_line() && known.emplace(left, search.graph()[node].command).second)
          detours.push_back({commands_to(search.graph(), node), at});
      }
    }
    return detours;
  }

  /// The win without one command, as far as it still goes the same way. Empty unless that takes the
  /// player out of the room where the command belonged.
  std::optional<Detour> without(std::size_t left_out) {
    if (rooms_[left_out] != rooms_[left_out + 1]) return std::nullopt;
    Detour detour{{win_.begin(), win_.begin() + static_cast<std::ptrdiff_t>(left_out)}, left_out};
    std::optional<Detour> furthest;
    trial_.go_to(spots_[left_out]);
    for (std::size_t at = left_out + 1; at + 1 < win_.size(); ++at) {
      trial_.play(win_[at]);
      if (!trial_.awaits_line() || trial_.room() != rooms_[at + 1]) break;
      if (trial_.came_to_nothing()) continue;
      detour.commands.push_back(win_[at]);
      if (rooms_[at + 1] != rooms_[at]) furthest = detour;
    }
    return furthest;
  }

  /// Whether the win can be picked up from some point in the same room.
  bool rejoins(const Spot& spot) {
    constexpr int most_misses = 2;
    trial_.go_to(spot);
    const native::EntityId room = trial_.room();
    for (std::size_t first = 0; first < win_.size(); ++first) {
      if (rooms_[first] != room || (first > 0 && rooms_[first - 1] == room)) continue;
      trial_.go_to(spot);
      int misses = 0;
      for (std::size_t at = first; at < win_.size() && trial_.awaits_line(); ++at) {
        if (trial_.room() != rooms_[at] || misses > most_misses) break;
        trial_.play(win_[at]);
        misses += trial_.came_to_nothing() && rooms_[at] != room ? 1 : 0;
      }
      if (!trial_.awaits_line() && trial_.finish().value_or(Finish{}).won) return true;
    }
    return false;
  }

  Verdict judge(const Commands& commands, std::uint64_t turns, bool may_prove) {
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(commands, win_).in1 - commands.begin());
    if (shared == commands.size()) return Verdict::winnable;
    trial_.go_to(spots_[shared]);
    for (std::size_t at = shared; at < commands.size(); ++at) trial_.play(commands[at]);
    const Spot start = trial_.spot();
    if (rejoins(start)) return Verdict::winnable;

    trial_.go_to(start);
    const std::uint64_t last_turn = trial_.turns() + turns;
    Search search(tools_);
    std::set<std::pair<native::EntityId, int>> tried;
    rooms_reached_.clear();
    int most_progress = search.graph().front().progress;
    while (trial_.turns() < last_turn) {
      const std::optional<NodeId> node = search.step();
      if (search.has_won()) return Verdict::winnable;
      if (!node) break;
      most_progress = std::max(most_progress, search.graph()[*node].progress);
      const Spot& spot = search.spot_of(*node);
      trial_.go_to(spot);
      rooms_reached_.insert(trial_.room());
      if (*node != 0 && tried.emplace(trial_.room(), most_progress).second && rejoins(spot))
        return Verdict::winnable;
    }
    if (!may_prove || steps_ < fewest_useful_steps) return Verdict::unknown;
    // A proof that comes to nothing must leave some steps for the others.
    std::uint64_t steps = steps_ / 3;
    steps_ -= steps;
    const auto obstacle = obstacle_to_proof(tools_.world, &start.position.changes, search, steps);
    steps_ += steps;
    return obstacle ? Verdict::unknown : Verdict::dead;
  }

  /// The fewest of the detour's commands that are proved to leave no win.
  Commands shortest_dead(const Detour& detour) {
    Commands dead = detour.commands;
    for (std::size_t open = detour.shared; open + 1 < dead.size();) {
      const std::size_t middle = (open + dead.size()) / 2;
      const Commands fewer(dead.begin(), dead.begin() + static_cast<std::ptrdiff_t>(middle));
      if (judge(fewer, shortest_search, true) == Verdict::dead) {
        dead = fewer;
      } else {
        open = middle;
      }
    }
    return dead;
  }

  Tools tools_;
  Trial& trial_;
  const Commands& win_;
  DeadEndOptions options_;
  std::vector<native::EntityId> rooms_;  ///< Before each command of the win.
  std::vector<Spot> spots_;
  std::set<native::EntityId> rooms_reached_;  ///< By the last search.
  std::uint64_t last_turn_ = 0;
  std::uint64_t steps_ = std::max(options_.turns * steps_in_a_turn, least_steps_for_proof);
};

}  // namespace

void find_dead_ends(const Tools& tools, const Commands& win, const DeadEndOptions& options,
                    SolveReport& report) {
  DeadEndFinder(tools, win, options).find(report);
}

}  // namespace twinlamp::solving
