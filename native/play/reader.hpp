// Whatever makes commands of the lines that a player types. A world has the standard parser unless
// it is compiled with another.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twinlamp::native {

class Turn;

/// In lower case.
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

  /// Carries out each command of the line, until `Turn::interrupted`. The prompt is not its job.
  virtual void play_line(std::string_view line, Turn& turn) const = 0;

  virtual bool knows(std::string_view word) const = 0;
  virtual Vocabulary vocabulary() const = 0;
};

}  // namespace twinlamp::native
