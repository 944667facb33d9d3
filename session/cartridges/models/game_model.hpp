// What a search for commands needs to know of a game, in terms that suit both runtimes: the lines
// of its grammar, its things, where they are, and what a turn has changed.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "twinlamp/session/interface/session.hpp"

namespace twinlamp::models {

struct Slot {
  enum class Kind : std::uint8_t { thing, direction, number, topic };

  Kind kind = Kind::thing;
  bool held = false;       ///< It is meant for something that the player has.
  bool many = false;       ///< It takes ALL.
  bool character = false;  ///< It takes only a character.
  bool anywhere = false;   ///< It may take things that other slots cannot see.
  /// One bit of `Sighting::traits`, which a thing that suits it would have, or 0.
  std::uint64_t trait = 0;
  /// Two lines of one action can do different things only if their slots differ in this.
  std::string test;
};

struct Part {
  std::vector<std::string> words;  ///< Any one of these, as the dictionary has them, or a slot.
  Slot slot;
};

struct GrammarLine {
  std::vector<Part> parts;
  int action = 0;
};

struct Grammar {
  /// Empty if the game has a parser of its own. Lines that act outside the game are left out.
  std::vector<GrammarLine> lines;
  std::vector<std::string> directions;   ///< At least those that are not on the usual compass.
  std::vector<std::string> other_words;  ///< Those that could be verbs, though no line has them.
  std::string look = "look";
  std::string inventory = "inventory";
  std::string wait = "wait";
  std::string all = "all";
};

/// What the author's code for a thing or a place speaks of. It may have too much, or too little.
struct Mentions {
  std::set<int> actions;
  std::set<int> things;
  std::set<int> numbers;
  std::vector<std::string> words;
};

struct Thing {
  std::string name;  ///< As it prints, if that is known.
  /// As the dictionary has them, the best first.
  std::vector<std::string> nouns;
  std::vector<std::string> adjectives;
  Mentions mentions;
};

/// How a thing stands at present.
struct Sighting {
  enum class Place : std::uint8_t { held, in_room, shared, elsewhere };

  Place place = Place::elsewhere;
  bool is_character = false;
  bool is_concealed = false;  ///< The parser takes its name, but the game does not list it.
  bool was_found = false;     ///< It, or the room that it is in, shows signs of the player.
  std::uint64_t traits = 0;
  std::string phrase;  ///< What names it, if the game can tell for sure that it is in sight.
};

struct Scene {
  std::vector<Sighting> things;  ///< In the order of `GameModel::things`.
  std::size_t room = 0;          ///< An index of those, like the player. 0 if it is not known.
  std::size_t player = 0;
  bool is_exact = false;  ///< Only the things that have a phrase are in sight.
};

/// One value of a game's state that differs from what it was.
struct Change {
  std::uint32_t cell = 0;
  /// A fact is a thing's place or flag, the score, or the question that the game is asking. Any
  /// other cell is a variable, which may turn out to be a clock.
  bool is_fact = false;
  std::int64_t value = 0;
  std::int64_t old_value = 0;
  int flag = 0;  ///< For an attribute of a story's object, its number from 1.
};

/// A copy of a game's state, to compare with.
class Baseline {
 public:
  virtual ~Baseline() = default;
  /// Appends the changes, always in one order.
  virtual void compare(const Session& session, std::vector<Change>& changes) const = 0;
};

/// It never changes, so threads share one.
class GameModel {
 public:
  virtual ~GameModel() = default;

  virtual Scene scene(const Session& session) const = 0;
  virtual std::unique_ptr<const Baseline> baseline(const Session& session) const = 0;

  Grammar grammar;
  /// By number. The first stands for none, and mentions what belongs to no thing.
  std::vector<Thing> things{1};
  /// Whether some variables are only working space, which the next turn will overwrite.
  bool has_working_space = false;
};

/// The session should be at the game's usual prompt. Its cartridge must outlive the model.
std::unique_ptr<const GameModel> model_of(const Session& session);

}  // namespace twinlamp::models
