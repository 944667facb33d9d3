// The words that a cartridge's parser knows.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp {

/// Lower-case words, as the cartridge holds them. A story keeps only the first six or nine letters
/// of each, so Zork I has "lanter" among its nouns, and takes "lantern" and "lanterns" for that.
struct Vocabulary {
  std::vector<std::string> verbs;
  std::vector<std::string> nouns;  ///< Adjectives too.
  std::vector<std::string> directions;
  std::vector<std::string> prepositions;
  /// Those that fill their place in the dictionary, and so may be the start of a longer word.
  std::set<std::string, std::less<>> cut_off;
  // Only a story's dictionary gives these.
  std::vector<std::string> adjectives;
  std::vector<std::string> only_adjectives;  ///< Those that are not also nouns.
  std::vector<std::string> others;           ///< The words in no list above, such as "the".

  /// A lower-case word as the lists would hold it: "lanter" for "lantern", and "lamp" for "lamp".
  std::string_view entry_for(std::string_view word) const;

  /// Those of `words` for which the entry stands, itself apart: "lantern" for "lanter".
  std::vector<std::string> completions(const std::string& entry,
                                       const std::set<std::string>& words) const;

  /// Whether the verb, whole or cut off, acts on the interpreter and not in the game, as SAVE does.
  static bool is_out_of_game(std::string_view verb);
};

}  // namespace twinlamp
