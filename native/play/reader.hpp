// What a game needs from a parser. There are two: the standard one in `native/parser`, and the
// Infocom parser in `native/infocom_parser`, which a world can be compiled with instead.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp::native {

class Turn;

inline constexpr std::size_t longest_line = 1000;  ///< In characters.

/// The words that a parser knows, in lower case.
struct Vocabulary {
  std::vector<std::string> verbs;
  std::vector<std::string> nouns;  ///< Adjectives too.
  std::vector<std::string> directions;
  std::vector<std::string> prepositions;
};

/// A reader is shared by every game of its world, so what it remembers goes in `Turn::memory`.
class Reader {
 public:
  virtual ~Reader() = default;

  /// Carries out each command of the line, until `Turn::interrupted`. It prints no prompt.
  virtual void play_line(std::string_view line, Turn& turn) const = 0;

  virtual bool knows(std::string_view word) const = 0;
  virtual Vocabulary vocabulary() const = 0;
};

}  // namespace twinlamp::native
