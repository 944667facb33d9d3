// Whatever `solve` or `check` claims of a generated world, play must never show to be false.
#include <algorithm>
#include <array>
#include <random>

#include <catch2/catch.hpp>
#include <fmt/format.h>

#include "generated_worlds.hpp"
#include "support/paths.hpp"
#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/authoring/checks/checks.hpp"
#include "twinlamp/session/authoring/own_world.hpp"
#include "twinlamp/session/authoring/solving/proof/proof.hpp"
#include "twinlamp/session/authoring/solving/solver.hpp"
#include "twinlamp/session/authoring/solving/trial.hpp"
#include "twinlamp/session/cartridges/world_study/spelling.hpp"

namespace twinlamp::testing {
namespace {

using Commands = std::vector<std::string>;

/// Plays a generated world by chance, with its plan and with any line of its grammar, so that an
/// action which the library gains is played with no change here.
class RandomPlayer {
 public:
  RandomPlayer(const std::shared_ptr<const native::World>& world, const GeneratedWorld& generated)
      : world_(*world), generated_(generated), trial_(world), forms_(forms_of(world_)) {
    for (const native::EntityId entity : entities_of(world_)) {
      if (!world_[entity].stock) names_.push_back(world_[entity].id);
    }
    names_.insert(names_.end(), {"all", "it", "me", "north", "down", "4000", "plugh"});
    std::erase_if(forms_,
                  [&](const Form& form) { return world_[form.line->action].name == "restart"; });
  }

  /// Whether it wins after `start`. The proof, if there is one, is checked at every position.
  bool wins_after(const Commands& start, proof::Proof* proof = nullptr) {
    constexpr std::uint32_t games = 12;
    for (std::uint32_t game = 0; game < games; ++game) {
      trial_.start(start.empty() ? 1 + game : 1);
      for (const std::string& command : start) trial_.play(command);
      trial_.go_to({trial_.spot().position, Dice(1 + game)});
      for (const std::string& command : commands_for(game)) {
        if (!trial_.awaits_line()) break;
        if (proof != nullptr) proof->check_against(trial_.changes());
        trial_.play(command);
      }
      if (trial_.finish().value_or(solving::Finish{}).won) return true;
    }
    return false;
  }

 private:
  template <class Items>
  const auto& any_of(const Items& items) {
    return items[dice_() % items.size()];
  }

  std::string any_command() {
    if (dice_() % 2 == 0)
      return any_of(dice_() % 3 == 0 && !generated_.extras.empty() ? generated_.extras
                                                                   : generated_.plan);
    const std::vector<std::string_view> fillers{any_of(names_), any_of(names_)};
    const Form& form = any_of(forms_);
    const bool is_order = !form.slots.empty() && form.slots.back().kind == native::SlotKind::order;
    if (!is_order) return spell(world_, form, fillers);
    return spell(world_, form, std::span(fillers).first(1)) + any_command() + ". " + any_command();
  }

  /// The plan several times over, with more noise in each game than in the last.
  Commands commands_for(std::uint32_t game) {
    Commands commands;
    for (int round = 0; round < 3; ++round) {
      for (const std::string& planned : generated_.plan) {
        while (dice_() % 16 < game) commands.push_back(any_command());
        commands.push_back(planned);
      }
      commands.insert(commands.end(), {"south", "say 77", "exit"});
    }
    return commands;
  }

  const native::World& world_;
  const GeneratedWorld& generated_;
  solving::Trial trial_;
  std::vector<Form> forms_;
  std::vector<std::string> names_;
  std::mt19937 dice_{1};
};

struct Tally {
  int won_by_play = 0;
  int won_by_search = 0;
  int proved = 0;
  int dead_ends = 0;
};

void test_generated_world(std::uint32_t seed, std::uint64_t budget, Tally& tally,
                          std::string_view library = "") {
  const GeneratedWorld generated = generate_world(seed, library);
  INFO("seed " << seed << "\n" << generated.yaml);
  const ScratchFolder folder;
  const auto path = folder.write("world.yaml", generated.yaml);
  const auto world = load_own_world(path);
  RandomPlayer player(world, generated);
  const SolveReport report = solve_world(path, {.budget = budget});
  const bool won_by_search = std::ranges::any_of(report.solutions, &Solution::won);
  const bool won_by_play = player.wins_after({});

  // The proof is asked directly too, since `solve` does not ask once it has found a win.
  std::uint64_t steps = 5'000'000;
  proof::Proof proof(*world, nullptr, steps);
  if (won_by_search || won_by_play) {
    CHECK_FALSE(report.cannot_be_won);
    CHECK_FALSE(proof.holds());
    for (const auto& [place, message] : check_world(path))
      CHECK_THAT(message, !Catch::Matches(R"("r\d" is a room.*)"));
  } else if (proof.holds()) {
    player.wins_after({}, &proof);
    CHECK(proof.obstacle() == "");
  }
  for (const Commands& commands : report.dead_ends) {
    INFO("dead end: " << fmt::format("{}", fmt::join(commands, "; ")));
    CHECK_FALSE(player.wins_after(commands));
  }
  CHECK_THAT(report.obstacle_to_proof, !Catch::Contains("did not allow for"));
  tally.won_by_play += won_by_play ? 1 : 0;
  tally.won_by_search += won_by_search ? 1 : 0;
  tally.proved += report.cannot_be_won ? 1 : 0;
  tally.dead_ends += static_cast<int>(report.dead_ends.size());
}

TEST_CASE("solve never denies a win, or names a dead end that can be left", "[long]") {
  Tally tally;
  for (const std::uint32_t seed : {9U, 10U, 11U, 12U, 13U, 14U, 22U})
    test_generated_world(seed, 600, tally);
  CHECK(tally.won_by_play > 0);
  CHECK(tally.proved > 0);
  CHECK(tally.dead_ends > 0);
}

constexpr std::array libraries{"standard", "liquids",   "ropes",     "postures",
                               "views",    "schedules", "questions", "players"};

// This asks for the proof alone, and with few steps, since a search of each would be slow.
TEST_CASE("a proof allows for all that play does with each optional library", "[long]") {
  int won = 0;
  std::uint32_t seed = 0;
  for (const char* library : libraries) {
    const GeneratedWorld generated = generate_world(++seed, library);
    INFO(generated.yaml);
    const ScratchFolder folder;
    const auto world = load_own_world(folder.write("world.yaml", generated.yaml));
    std::uint64_t steps = 1'000'000;
    proof::Proof proof(*world, nullptr, steps);
    const bool held = proof.holds();
    const bool wins = RandomPlayer(world, generated).wins_after({}, held ? &proof : nullptr);
    CHECK(proof.holds() == held);
    CHECK_FALSE((wins && held));
    won += wins ? 1 : 0;
  }
  CHECK(won > 0);
}

// Run it by name, in an optimised build, after a change to the engine or to the proof.
TEST_CASE("solve is sound over many seeds", "[.]") {
  Tally tally;
  for (std::uint32_t seed = 1; seed <= 1500; ++seed)
    test_generated_world(seed, 5000, tally,
                         seed % 3 == 0 ? libraries[seed % libraries.size()] : "");
  fmt::print("won by play {}, won by search {}, proved unwinnable {}, dead ends proved {}\n",
             tally.won_by_play, tally.won_by_search, tally.proved, tally.dead_ends);
}

}  // namespace
}  // namespace twinlamp::testing
