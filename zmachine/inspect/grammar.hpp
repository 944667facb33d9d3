// The sentences that a story understands, from Infocom's grammar tables or from Inform's.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "twinlamp/zmachine/inspect/words.hpp"

namespace twinlamp::zmachine {

/// What an Infocom grammar line says about the things that may fill a slot.
namespace slot {
enum : Byte {
  must_have = 0x02,
  many = 0x04,
  take = 0x08,
  in_room = 0x10,
  inside_room = 0x20,  ///< In or on something in the room.
  inside_held = 0x40,
  held = 0x80,
};
}  // namespace slot

struct GrammarToken {
  /// The prepositions that may stand here. With none, this is a slot.
  std::vector<const WordRecord*> words;
  std::string kind;  ///< A slot's, such as "noun", "multiheld" or "scope routine $1A2B4".
  /// What Inform requires of the thing, or what Infocom looks for to guess a missing one.
  std::optional<int> attribute;
  Byte slot_bits = 0;
};

struct GrammarLine {
  std::vector<GrammarToken> tokens;
  int action = 0;
  bool reversed = false;  ///< The action takes the two things in the other order.
};

struct VerbRecord {
  int number = 0;
  std::vector<const WordRecord*> words;
  std::vector<GrammarLine> lines;  ///< In the table's order.
};

/// Empty if the story has no tables of a known form. The result points into `words`.
std::vector<VerbRecord> read_grammar(const StoryView& view, const WordList& words);

/// A line as an author might write it, such as "noun(held, many) in noun".
std::string describe(const GrammarLine& line);

}  // namespace twinlamp::zmachine
