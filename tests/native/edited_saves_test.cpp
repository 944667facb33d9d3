// A save made before an edit to its world means the same after it.
#include <algorithm>
#include <cstddef>
#include <memory>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "native/small_world.hpp"
#include "support/editing.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

const std::string two_rooms = R"(
id: once
player: {in: a}
rooms: {a: {exits: {north: b}}, b: {exits: {south: a}}}
things: {bell: {in: b}}
)";

std::unique_ptr<Session> carried_over(const Session& game, std::string_view edited) {
  std::unique_ptr<Session> next = small_world(edited)->open({.seed = 1});
  next->restore(next->decode(game.snapshot().encode()));
  return next;
}

/// Plays one line before the edit, and gives the reply to another after it.
std::string reply_after_edit(const std::string& before, const std::string& first_line,
                             const std::string& after, const std::string& second_line) {
  const auto game = started(*small_world(two_rooms + before));
  reply_to(*game, first_line);
  return reply_to(*carried_over(*game, two_rooms + after), second_line);
}

TEST_CASE("a once-only rule that has fired stays fired, and no other takes its place") {
  const std::string found = "{on: turn, when: here == b, once: true, award: 5, say: You found B.}";
  const std::string ghost = "{on: turn, when: bell in player, once: true, say: A ghost nods.}";
  const std::string edited = GENERATE_COPY(values<std::string>(
      {found, std::string(), replaced(found, "You found B.", "Here is somewhere new!"),
       replaced(found, "award: 5", "award: 7"), replaced(found, "== b", "== b and moves < 9"),
       replaced(found, ", say: You found B.", ""), replaced(found, "{on", "{id: finding, on"),
       std::string("{once: true, when: here==b, on: [turn], award: 5, say: 'You found B.'}")}));
  CAPTURE(edited);
  const std::string reply =
      reply_after_edit("rules: [" + found + "]", "north", "rules: [" + ghost + ", " + edited + "]",
                       "take bell. score");
  CHECK_THAT(reply, Contains("A ghost nods.") && !Contains("found") && !Contains("somewhere") &&
                        !Contains("gone up") && Contains(" 5 "));
}

TEST_CASE("a rule with an id stays fired however it is rewritten, and wherever it is moved") {
  const std::string before = "rules: {id: once_only, after: take, once: true, say: Old.}";
  const std::string rule = "{id: once_only, on: turn, once: true, award: 1, say: New.}";
  CHECK_THAT(reply_after_edit(before, "north. take bell", "rules: " + rule, "z"), !Contains("New"));
  CHECK_THAT(reply_after_edit(before, "north. take bell",
                              "actions: {wait: {rules: {id: once_only, instead: wait, once: true, "
                              "say: New.}}}",
                              "z"),
             !Contains("New"));
  CHECK_THAT(reply_after_edit(before, "north. take bell",
                              replaced(replaced(before, "once_only", "another"), "Old", "New"),
                              "drop bell. take bell"),
             Contains("New."));
}

TEST_CASE("a removed rule's state does not pass to one like it that had not fired") {
  const std::string first = "{instead: sing, once: true, say: La.}";
  const std::string second = "{instead: sing, once: true, say: Tra la.}";
  CHECK_THAT(reply_after_edit("rules: [" + first + ", " + second + "]", "sing",
                              "rules: [" + second + "]", "sing"),
             Contains("Tra la."));
}

TEST_CASE("a varying text keeps its place when it gains a choice or a neighbour") {
  const std::string counting = "{say: {sequence: [One., Two., Three., Four.]}}";
  const std::string other = "{say: {sequence: [Red., Green., Blue., Grey.]}}";
  const auto rule = [](const std::string& steps) {
    return "rules: {instead: sing, do: [" + steps + "]}";
  };
  CHECK_THAT(reply_after_edit(rule(counting), "sing. sing", rule(other + ", " + counting), "sing"),
             Contains("Red.") && Contains("Three."));
  CHECK_THAT(reply_after_edit(rule(counting), "sing. sing",
                              rule(replaced(counting, "Four.", "Four., Five.")), "sing"),
             Contains("Three."));
}

TEST_CASE("a question that was waiting, and a chosen row of a table, are the same ones") {
  const std::string asks = "{instead: sing, when: here == a, capture: {say: Sung in A.}}";
  const std::string other = "{instead: sing, when: here == b, capture: {say: Sung in B.}}";
  CHECK_THAT(reply_after_edit("rules: [" + asks + "]", "sing",
                              "rules: [" + other + ", " + asks + "]", "anything"),
             Contains("Sung in A."));
  const std::string table = R"(
variables: {song: none}
tables: {songs: [{called: Early One Morning, verses: 4}]}
rules: [{instead: sing, set: "song = songs[1]"}, {instead: jump, say: "{song.called}"}]
)";
  CHECK_THAT(reply_after_edit(
                 table, "sing",
                 replaced(table, "[{called", "[{called: Linden Lea, verses: 3}, {called"), "jump"),
             Contains("Early One Morning"));
}

TEST_CASE("a save of version 1 keeps its fired rules and its places in varying texts") {
  const auto session = started(*small_world(read_file(source_path("tests/native/belfry.yaml"))));
  reply_to(*session, "restore");
  session->send(FileAnswer{true, read_file(source_path("tests/native/belfry-format-1.save"))});
  CHECK_THAT(reply_to(*session, "sing. jump. sleep"),
             Contains("Third song.") && Contains("Three.") && Contains("You hum."));
}

TEST_CASE("a save is known for its world's by the IFID, where both have one") {
  const std::string world = two_rooms + "ifid: 5D2A6C1E-0000-4000-8000-000000000001";
  const auto game = started(*small_world(world));
  CHECK_NOTHROW(carried_over(*game, replaced(world, "id: once", "id: twice")));
  CHECK_NOTHROW(carried_over(*game, replaced(world, "5D2A6C1E", "5d2a6c1e")));
  CHECK_NOTHROW(carried_over(*game, two_rooms));
  CHECK_THROWS_WITH(carried_over(*game, replaced(world, "0001", "0002")),
                    Contains("another world"));
  CHECK_THROWS_WITH(small_world(two_rooms + "ifid: my game"), Contains("an IFID is"));
}

/// A rule, varying text or timer, with the state that it ought to have.
struct Piece {
  enum class Kind { once, cycle, timer };
  Kind kind = Kind::once;
  int number = 0;
  int switch_number = 0;  ///< A rule runs when the player types this number.
  bool has_id = false;
  int wording = 0;
  int uses = 0;

  std::string says(int use) const {
    return fmt::format("<{}/{}> {}", number, use % 3,
                       wording % 2 == 0 ? "The wind drops away." : "Somewhere a dog barks twice.");
  }

  std::string yaml() const {
    if (kind == Kind::timer) {
      return fmt::format("  t{}: {{every: 3, running: true, do: {{say: {}}}}}\n", number, says(0));
    }
    const std::string steps =
        kind == Kind::once ? "once: true, say: " + says(0)
                           : fmt::format("say: {{cycle: [{}, {}, {}]}}", says(0), says(1), says(2));
    return fmt::format("  - {{{}before: dial, when: number == {}, {}}}\n",
                       has_id ? fmt::format("id: r{}, ", number) : "", switch_number, steps);
  }

  /// What it prints in a turn, if anything.
  std::string play(int typed) {
    if (kind == Kind::timer) return ++uses % 3 == 0 ? says(0) : "";
    if (typed != switch_number) return "";
    ++uses;
    return kind == Kind::cycle || uses == 1 ? says(uses - 1) : "";
  }
};

class EditedWorld {
 public:
  explicit EditedWorld(unsigned seed) : random_(seed) {
    for (int i = 0; i < 8; ++i) add(below(switches));
  }

  std::string yaml() const {
    std::string rules = "rules:\n";
    std::string timers = "timers:\n";
    for (const Piece& piece : pieces_) {
      (piece.kind == Piece::Kind::timer ? timers : rules) += piece.yaml();
    }
    return two_rooms + "actions: {dial: {grammar: [dial <number>], report: {say: Click.}}}\n" +
           rules + timers;
  }

  void play_and_check(Session& session) {
    const int typed = 1 + below(switches);
    const std::string reply = reply_to(session, fmt::format("dial {}", typed));
    for (Piece& piece : pieces_) {
      const std::string expected = piece.play(typed);
      CAPTURE(reply, piece.number, expected);
      if (expected.empty()) {
        REQUIRE_THAT(reply, !Contains(fmt::format("<{}/", piece.number)));
      } else {
        REQUIRE_THAT(reply, Contains(expected));
      }
    }
  }

  // Several edits are made at once. But nobody could tell a rule that is reworded from one that is
  // replaced under the same condition, so a condition gets only one of those edits at a time.
  void edit() {
    const int shrinking = 1 + below(switches);
    const int growing = shrinking % switches + 1;
    std::erase_if(pieces_, [&](const Piece& piece) {
      return piece.switch_number == shrinking && below(2) == 0;
    });
    std::vector<bool> reworded(switches + 1);
    reworded[shrinking] = reworded[growing] = true;
    for (Piece& piece : pieces_) {
      if (below(3) != 0 || reworded[piece.switch_number]) continue;
      reworded[piece.switch_number] = true;
      piece.wording += below(2);
      if (below(3) == 0) piece.has_id = !piece.has_id;
    }
    for (int more = below(3); more >= 0; --more) add(growing - 1);
    for (std::size_t i = pieces_.size(); i > 1; --i) {
      std::swap(pieces_[i - 1], pieces_[below(static_cast<int>(i))]);
    }
  }

 private:
  static constexpr int switches = 4;

  int below(int limit) { return static_cast<int>(random_() % limit); }

  void add(int switch_index) {
    pieces_.push_back({.kind = static_cast<Piece::Kind>(below(3)),
                       .number = ++made_,
                       .switch_number = switch_index + 1,
                       .has_id = below(3) == 0,
                       .wording = below(2)});
  }

  std::mt19937 random_;
  std::vector<Piece> pieces_;
  int made_ = 0;
};

TEST_CASE("rules, timers and varying texts keep their state through random edits") {
  const unsigned seed = GENERATE(range(1U, 7U));
  EditedWorld world(seed);
  std::unique_ptr<Session> session = started(*small_world(world.yaml()));
  for (int edit = 0; edit < 5; ++edit) {
    const std::string before = world.yaml();
    world.edit();
    const std::string after = world.yaml();
    CAPTURE(seed, edit, before, after);
    session = carried_over(*session, after);
    for (int turn = 0; turn < 5; ++turn) world.play_and_check(*session);
  }
}

}  // namespace
}  // namespace twinlamp::testing
