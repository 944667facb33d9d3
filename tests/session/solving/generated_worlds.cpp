#include "generated_worlds.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <set>
#include <string_view>
#include <utility>

#include <fmt/format.h>

namespace twinlamp::testing {
namespace {

/// In each text, `#` stands for the puzzle's number, `@` for its room, `^` for the next room, and
/// `$` for where its most needed thing is. Commands are parted by "|".
struct Puzzle {
  std::string_view opens;  ///< The condition of the exit north.
  std::string_view plan;
  std::string_view things;
  std::string_view characters;
  std::string_view rules;
  std::string_view timers;
  std::string_view scripts;
  std::string_view library;  ///< For `uses`.
};

// clang-format off
constexpr auto puzzles = std::to_array<Puzzle>({
  {"box# is open", "take key#|unlock box# with key#|open box#",
   "box#: {in: @, traits: [fixed, container, locked], key: key#}\nkey#: {in: $, traits: edible}"},
  {"carried(gem#)", "open box#|take gem#",
   "box#: {in: $, traits: [container, openable, transparent]}\ngem#: {in: box#, points: 2}"},
  {"carried(gem#)", "look under rug#|take gem#",
   "rug#: {in: $, traits: flammable, under: gem#}\ngem#: {traits: hidden}"},
  {"hat# is worn", "wear hat#", "hat#: {in: $, traits: wearable}"},
  {"lamp# is lit", "switch on lamp#", "lamp#: {in: $, traits: lamp}"},
  {"wick# is burning", "light match#|light wick# with match#",
   "wick#: {in: @, traits: [fixed, lightable]}\nmatch#: {in: $, traits: self_lighting}"},
  {"not web#.parent", "light match#|burn web# with match#",
   "web#: {in: @, traits: [fixed, flammable]}\nmatch#: {in: $, traits: self_lighting}"},
  {"oil# in bowl#", "take cup#|fill cup# from tap#|pour oil# into bowl#",
   "tap#: {in: @, traits: fixed, source_of: oil#}\noil#: {traits: [liquid, drinkable]}\n"
   "cup#: {in: $, traits: watertight}\nbowl#: {in: @, traits: [fixed, watertight]}"},
  {"cord#.tied_to == hook#", "tie cord# to hook#",
   "cord#: {in: $, traits: rope}\nhook#: {in: @, traits: fixed}"},
  {"dial#.setting == 4000 + n# * 3", "set dial# to 4000", "dial#: {in: $, traits: [fixed, settable]}"},
  {"dial#.setting == 'plugh'", "set dial# to plugh", "dial#: {in: $, traits: [fixed, settable]}"},
  {"sum(pan#, it.weight) >= 5", "put lead# on pan#|put tin# on pan#",
   "pan#: {in: @, traits: [fixed, surface], capacity: 9}\nlead#: {in: $, weight: 4}\ntin#: {in: @}"},
  {"player in cart#", "enter cart#", "cart#: {in: $, traits: [vehicle, container, openable]}"},
  {"f#", "enter bed#|sleep|exit", "bed#: {in: $, traits: [fixed, surface, enterable], rules: "
   "[{instead: sleep, as: vehicle, set: f#}]}"},
  {"keg# is moved or keg# in @", "push keg# north", "keg#: {in: $, traits: pushable}"},
  {"f#", "push bell#|push bell#|push bell#", "bell#: {in: $, traits: fixed, rules: "
   "[{instead: push, say: {sequence: [One., Two., {set: f#}]}}]}"},
  {"f#", "x sign#|x sign#", "sign#: {in: $, description: {cycle: [Blank., {set: f#}]}}"},
  {"n# > 20", "rub urn#|rub urn#|rub urn#", "urn#: {in: $, rules: [{after: rub, set: n# += 7}]}"},
  {"f#", "pull arm#|pull arm#|pull arm#|pull arm#", "arm#: {in: $, traits: fixed, rules: "
   "[{instead: pull, if: random(3) == 2, set: f#}]}"},
  {"f#", "turn knob#|wait|wait", "knob#: {in: $, traits: fixed, rules: [{instead: turn, start: t#}]}",
   "", "", "t#: {after: 3, do: {set: f#}}"},
  {"f#", "turn knob#|take nut# and bolt#|jump",
   "nut#: {in: @, traits: hidden}\nbolt#: {in: $, traits: hidden}\nknob#: {in: @, traits: fixed, rules: "
   "[{instead: turn, once: true, start: t#, do: [reveal(nut#), reveal(bolt#)]}]}", "", "",
   "t#: {after: 2, do: {if: carried(nut#) and carried(bolt#), set: f#}}"},
  {"f#", "knock on hut#|sesame", "hut#: {in: $, traits: fixed, rules: [{instead: knock, "
   "capture: {if: text == 'sesame', set: f#, else: continue}}]}"},
  {"f#", "frotz", "orb#: {in: $}", "", "{on: line, when: \"text == 'frotz' and visible(orb#)\", set: f#}"},
  {"f#", "say olleh", "orb#: {in: $}", "", "{instead: say, when: visible(orb#) and back#(text), set: f#}",
   "", "back#(t): return string.reverse(t) == 'hello'"},
  {"f#", "score", "orb#: {in: $}", "", "{after: score, when: visible(orb#), set: f#}"},
  {"f#", "x orb#|brief|jump", "orb#: {in: $}", "",
   "{instead: jump, when: pronoun_it == orb# and verbosity == 'brief', set: f#}"},
  {"f#", "wait|wait|wait|wait|sing", "orb#: {in: $}", "",
   "{instead: sing, when: moves > 3 and visible(orb#), raise: chime}\n{on: chime, set: f#}"},
  {"first(tray#) == peg#", "take pin#|put pin# on tray#",
   "tray#: {in: $, traits: [fixed, surface]}\npin#: {in: tray#}\npeg#: {in: tray#}"},
  {"f#", "take bun#|give bun# to elf#", "bun#: {in: $, traits: edible}",
   "elf#: {in: @, gifts: [{thing: bun#, set: f#}]}"},
  {"f#", "wake elf#|ask elf# about tides", "",
   "elf#: {in: $, traits: asleep, topics: [{words: [moon, tides], set: f#}]}"},
  {"f#", "talk to elf#|1|2", "", "elf#: {in: $, menu: [{option: Hm, set: n# += 1}, "
   "{option: Please, when: n# > 0, last: true, set: f#}]}"},
  {"f# or actor == bot#", "bot#, n. push stud#",
   "stud#: {in: ^, traits: fixed, rules: [{instead: push, set: f#}]}", "bot#: {in: $, traits: obedient}"},
  {"carried(gem#)", "imp#, drop gem#|take gem#", "gem#: {in: imp#}", "imp#: {in: $, obeys: drop}"},
  {"cat# in @", "wait|wait|wait", "", "cat#: {in: ^, wanders: [@, ^], traits: follower}"},
  {"not orc#.parent", "take axe#|attack orc#|attack orc#|attack orc#|attack orc#",
   "axe#: {in: $, traits: weapon, power: 3}", "orc#: {in: @, strength: 1}"},
  {"count(pan#) >= 3", "take 3 coins|put three coins on pan#",
   "pan#: {in: @, traits: [fixed, surface]}\na#: {name: coin, plurals: [coins], in: $}\n"
   "b#: {name: coin, plurals: [coins], in: @}\nc#: {name: coin, plurals: [coins], in: @}"},
  {"gem# in fob#", "put gem# in coat#",
   "coat#: {in: @, traits: wearable}\nfob#: {in: coat#, traits: pocket}\ngem#: {in: $}"},
  {"f#", "use key#|ring bell#", "box#: {in: @, traits: [fixed, container, locked], key: key#}\nkey#: {in: $}\n"
   "bell#: {in: @, rules: [{instead: ring, if_possible: open box#, set: f# = box# is open}]}"},
  {"f#", "put gem# on floor|wait 3", "gem#: {in: $, rules: [{after: drop, start: t#}]}", "", "",
   "t#: {after: 3, do: {set: f#}}"},
  {"q# is finished", "take gem#", "gem#: {in: $}"},
  {"deaths > 0", "touch wire#", "wire#: {in: $, traits: fixed, rules: [{instead: touch, die: Ow.}]}", "",
   "{on: death, when: deaths < 2, say: You come round.}"},
  {"f#", "wave wand#|pull root#", "wand#: {in: $, rules: [{instead: wave, teleport: cave}]}\n"
   "root#: {in: cave, traits: [fixed, lit], rules: [{instead: pull, set: f#, teleport: @}]}"},
});

/// These are asked for by their library's name, which is "standard" if they need none.
constexpr auto library_puzzles = std::to_array<Puzzle>({
  {.opens = "oil# in cup# and oil# in bowl#", .plan = "take cup#|fill bowl#|fill cup#",
   .things = "tap#: {in: @, traits: fixed, source_of: oil#}\noil#: {traits: [liquid, drinkable]}\n"
   "cup#: {in: $, traits: watertight}\nbowl#: {in: @, traits: [fixed, watertight]}",
   .library = "standard"},
  {.opens = "cord# not in @ or carried(log#)", .plan = "tie cord# to log#|take log#",
   .things = "cord#: {in: @, traits: rope}\nlog#: {in: $}", .library = "standard"},
  {.opens = "jug#.amount == 1", .plan = "fill jug#|pour jug# into cup#",
   .things = "tap#: {in: @, traits: fixed, source_of: oil#}\noil#: {traits: liquid}\n"
   "jug#: {in: @, traits: watertight, volume: 3}\ncup#: {in: $, traits: watertight, volume: 2}",
   .library = "liquids"},
  {.opens = "dye# in pot#", .plan = "pour vial# into pot#",
   .things = "red#: {traits: liquid}\nblue#: {traits: liquid}\ndye#: {traits: liquid, made_of: [red#, blue#]}\n"
   "pot#: {in: @, traits: watertight, starts_holding: red#}\nvial#: {in: $, traits: watertight, starts_holding: blue#}",
   .library = "liquids"},
  {.opens = "log# in @", .plan = "pull cord#",
   .things = "log#: {in: ^}\ncord#: {in: $, traits: rope, tied_to: log#}", .library = "ropes"},
  {.opens = "is_tied(cord#, hook#) and is_tied(cord#, peg#)", .plan = "tie cord# to hook#|tie cord# to peg#",
   .things = "cord#: {in: $, traits: rope}\nhook#: {in: @, traits: fixed}\npeg#: {in: @, traits: fixed}",
   .library = "ropes"},
  {.opens = "f#", .plan = "lie on cot#|sleep", .things = "cot#: {in: $, traits: [bed, fixed], rules: "
   "[{instead: sleep, as: vehicle, when: player is lying, set: f#}]}", .library = "postures"},
  {.opens = "f#", .plan = "open pane#|x flag#", .things = "pane#: {in: $, traits: [fixed, openable], "
   "overlooks: cave}\nflag#: {in: cave, traits: lit, rules: [{after: examine, set: f#}]}", .library = "views"},
  {.opens = "elf# in @", .plan = "wait until 8:30",
   .things = "den#: {in: $, traits: [fixed, enterable, surface]}",
   .characters = "elf#: {in: den#, schedule: [{at: 8:00, to: den#}, {at: 8:30, to: @}]}", .library = "schedules"},
  {.opens = "f#", .plan = "talk to elf#|yes",
   .characters = "elf#: {in: $, greeting: {await_answer: {if: agreed(), set: f#}}}", .library = "questions"},
  {.opens = "f#", .plan = "push stud#|no", .things = "stud#: {in: $, traits: fixed, rules: [{instead: push, "
   "demand_answer: {if: not agreed(), set: f#}}]}", .library = "questions"},
  {.opens = "player == imp#", .plan = "become imp#", .characters = "imp#: {in: $, traits: playable}",
   .library = "players"},
  {.opens = "f#", .plan = "rub orb#|pull root#", .things = "orb#: {in: $, rules: [{instead: rub, become: imp#}]}\n"
   "root#: {in: cave, traits: [fixed, lit], rules: [{instead: pull, set: f#, become: first_player}]}",
   .characters = "imp#: {in: cave}", .library = "players"},
});

/// Each may spoil the game.
constexpr auto traps = std::to_array<Puzzle>({
  {"", "down", "", "", "{instead: go, when: here == @ and direction == down, teleport: cave}"},
  {"", "touch idol#", "idol#: {in: @, rules: [{instead: touch, set: cursed}]}"},
  {"", "touch idol#|kiss idol#", "idol#: {in: @, rules: [{instead: touch, set: cursed}, "
   "{instead: kiss, when: chance(20), set: not cursed}]}"},
  {"", "enter cage#|close cage#|say 77", "cage#: {in: @, traits: [fixed, enterable, container, openable, "
   "open], rules: [{after: close, set: self.locked}, {instead: say, as: vehicle, when: text == '77', "
   "set: not self.locked}]}"},
  {"", "put all in bin#", "bin#: {in: @, traits: [fixed, container], rules: [{after: put_in, as: second, "
   "remove: noun}]}"},
  {"", "swim", "", "", "{instead: swim, start: fuse#}", "fuse#: {after: 3, do: {lose: Bang.}}"},
});
// clang-format on

class Builder {
 public:
  Builder(std::uint32_t seed, std::string_view library) : dice_(seed), library_(library) {}

  GeneratedWorld build() && {
    const std::size_t length = 1 + below(2);
    for (number_ = 0; number_ < length; ++number_) {
      home_ = fmt::format("r{}", number_ + (below(3 * length) == 0 ? 1 : 0));
      const Puzzle& puzzle = choose_puzzle();
      add(puzzle, world_.plan);
      world_.plan.emplace_back("north");
      const bool has_way_back = number_ > 0 && below(3) != 0;
      add_lines(rooms_, fmt::format("@: {{exits: {{north: {{to: ^, when: \"{}\"}}{}}}}}",
                                    puzzle.opens, has_way_back ? ", south: r0" : ""));
      add_lines(variables_, "f#: false\nn#: 0");
      if (puzzle.opens.starts_with("q#")) add_lines(quests_, "q#: {done: carried(gem#)}");
      if (below(2) == 0) add(traps[below(traps.size())], world_.extras);
    }
    add_lines(rooms_,
              "@: {exits: {south: r0}, rules: [{on: arrive, when: not cursed, win: Done.}]}");
    world_.yaml = fmt::format(
        "uses: [{}]\nplayer: {{in: r0, strength: 3}}\nevents: {{chime: }}\n"
        "variables:\n  cursed: false\n{}rooms:\n  cave: {{traits: dark}}\n{}things:\n{}"
        "characters:\n{}timers:\n{}scripts:\n{}quests:\n{}rules:\n{}",
        fmt::join(uses_, ", "), variables_, rooms_, things_, characters_, timers_, scripts_,
        quests_, rules_);
    return std::move(world_);
  }

 private:
  std::size_t below(std::size_t limit) { return dice_() % limit; }

  const Puzzle& choose_puzzle() {
    if (library_.empty() || (number_ > 0 && below(2) == 0)) return puzzles[below(puzzles.size())];
    while (true) {
      const Puzzle& puzzle = library_puzzles[below(library_puzzles.size())];
      if (number_ > 0 || puzzle.library == library_) return puzzle;
    }
  }

  std::string filled(std::string_view text) const {
    std::string result;
    for (const char letter : text) {
      result += letter == '#'   ? std::to_string(number_)
                : letter == '@' ? fmt::format("r{}", number_)
                : letter == '^' ? fmt::format("r{}", number_ + 1)
                : letter == '$' ? home_
                                : std::string(1, letter);
    }
    return result;
  }

  std::vector<std::string> pieces(std::string_view text, char separator) const {
    std::vector<std::string> found;
    while (!text.empty()) {
      const std::size_t end = std::min(text.find(separator), text.size());
      found.push_back(filled(text.substr(0, end)));
      text.remove_prefix(std::min(end + 1, text.size()));
    }
    return found;
  }

  void add_lines(std::string& section, std::string_view lines, std::string_view lead = "") const {
    for (const std::string& line : pieces(lines, '\n'))
      section += fmt::format("  {}{}\n", lead, line);
  }

  void add(const Puzzle& puzzle, std::vector<std::string>& commands) {
    for (const std::string& command : pieces(puzzle.plan, '|')) commands.push_back(command);
    if (!puzzle.library.empty() && puzzle.library != "standard") uses_.insert(puzzle.library);
    add_lines(things_, puzzle.things);
    add_lines(characters_, puzzle.characters);
    add_lines(rules_, puzzle.rules, "- ");
    add_lines(timers_, puzzle.timers);
    add_lines(scripts_, puzzle.scripts);
  }

  std::mt19937 dice_;
  std::string_view library_;
  std::set<std::string_view> uses_;
  GeneratedWorld world_;
  std::size_t number_ = 0;
  std::string home_;
  std::string variables_, rooms_, things_, characters_, timers_, scripts_, quests_, rules_;
};

}  // namespace

GeneratedWorld generate_world(std::uint32_t seed, std::string_view library) {
  return Builder(seed, library).build();
}

}  // namespace twinlamp::testing
