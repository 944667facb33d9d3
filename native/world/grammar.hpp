// The words and the shapes of sentence that a world understands, as compiled.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <unordered_map>
#include <vector>

#include "twinlamp/native/world/rules.hpp"
#include "twinlamp/native/world/value.hpp"

namespace twinlamp::native {

/// What a word can be used as. One word may have several uses.
enum class Use : std::uint8_t {
  verb,
  preposition,
  noun,    ///< Or an adjective.
  plural,  ///< A noun that stands for all the things that have it.
  direction,
  number,
  pronoun,
  noise,  ///< Ignored, as "the" is.
  conjunction,
  then,
  all,
  except,
  again,
  oops,
  glue,          ///< May stand between any two words of a name, as "of" does.
  link,          ///< May stand inside the names that have it, as "and" and "in" do.
  stand_in,      ///< Stands for a noun, as "one" does in "the blue one".
  abbreviation,  ///< A full stop after it ends no sentence.
  filler,        ///< Ignored, as "quickly" is, unless the world has another use for it.
  location,      ///< Says where a thing is, as "on" does in "the dial on the radio".
  main_verb,     ///< A verb that is not one of the library's minor ones.
};

enum class SlotKind : std::uint8_t { thing, direction, number, text, order };

struct Slot {
  SlotKind kind = SlotKind::thing;
  bool many = false;
  bool second = false;  ///< It fills the command's second, and not its noun.
  Value hints;          ///< The slot's options, such as `held`, as a record for `find` and `guess`.
};

/// One position in a line of grammar. "put <held> in/into <thing>" has four: the word "put", a
/// slot, either of two words, and another slot.
struct Element {
  std::vector<Word> words;
  Slot slot;
  bool is_slot() const { return words.empty(); }
};

struct GrammarLine {
  std::vector<Element> elements;
  ActionId action{};
  bool stock = false;
};

/// All that one word can mean.
struct Meaning {
  unsigned uses = 0;              ///< A bit for each `Use`.
  Value value;                    ///< As a direction or a number.
  RoutineId referent{};           ///< As a pronoun.
  std::vector<EntityId> bearers;  ///< The entities that it helps to name.
  std::vector<int> lines;         ///< The lines that start with it.
  bool has(Use use) const { return (uses & bit_of(use)) != 0; }

  /// The verbs that the library has gained since its first edition give way to a world's words. So
  /// "cook, sing" is still an order to the cook, though COOK is now a verb.
  bool is_minor_verb() const { return has(Use::verb) && !has(Use::main_verb); }
};

struct Grammar {
  std::vector<GrammarLine> lines;  ///< In the order in which they are tried.
  std::vector<int> verbless;       ///< The lines that start with a slot.
  std::unordered_map<Word, Meaning> meanings;
  std::vector<Word> alphabetical;
  std::set<std::array<Word, 3>> links;  ///< Such as {salt, and, pepper}, from a name.
};

}  // namespace twinlamp::native
