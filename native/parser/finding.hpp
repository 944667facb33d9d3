// Finds the things that one phrase could name. The world's `find` does most of that. If it finds
// nothing, the phrase is read in three more ways:
//
//   "radio dial"      as a thing and what it is in, on or part of, in either order
//   "enormous gull"   without the words that only the thing's prose has
//   "tracks"          as the scenery that answers to "track", or the other way round
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "twinlamp/native/parser/miss.hpp"
#include "twinlamp/native/parser/phrases.hpp"
#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native {

using Things = std::vector<Value>;

class ThingFinder {
 public:
  ThingFinder(Turn& turn, const TypedLine& typed) : turn_(turn), typed_(typed) {}

  /// Asks the world's `find`. What is sought is a list of words, or of things to choose from.
  Things ask_world(std::span<const Value> sought, Value hints = {}, bool all = false) const;

  Things named_by(const Phrase& phrase, Value hints) const;

  /// What to say of a phrase that names nothing.
  Miss miss_for(const Phrase& phrase, Value hints, std::size_t command_start) const;

 private:
  Things inside(std::span<const Value> inner, std::span<const Value> outer) const;
  Things by_whole_and_part(std::span<const Value> words) const;
  Things by_scene(const Phrase& phrase) const;
  /// A character may be called "old woman", though "old" is some other thing's adjective.
  Things without_fillers(std::span<const Value> words) const;
  /// Whether they are the words of a character or a portable thing, wherever it is.
  bool names_portable_thing(std::span<const Value> words) const;
  bool is_only_prose(const Phrase& phrase) const;

  Turn& turn_;
  const TypedLine& typed_;
};

}  // namespace twinlamp::native
