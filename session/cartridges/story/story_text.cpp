#include "twinlamp/session/cartridges/story/story_text.hpp"

#include <algorithm>

#include "twinlamp/session/interface/compass.hpp"
#include "twinlamp/zmachine/inspect/code.hpp"
#include "twinlamp/zmachine/inspect/words.hpp"

namespace twinlamp {

Vocabulary vocabulary_of(const zmachine::StoryView& view) {
  const zmachine::WordList words(view);
  const auto is_direction = [&](const zmachine::WordRecord& word) {
    if (words.dialect() == zmachine::Dialect::infocom) return word.direction.has_value();
    // Inform's dictionary does not mark its directions, which are the names of objects.
    const auto is_it = [&](std::string_view usual) {
      return usual.starts_with(word.text) && view.encode(usual) == word.encoded;
    };
    return std::ranges::any_of(directions, [&](const Direction& usual) {
      return is_it(usual.name) || is_it(usual.abbreviation);
    });
  };
  Vocabulary found;
  for (const zmachine::WordRecord& word : words.all()) {
    if (zmachine::fills_entry(word.encoded)) found.cut_off.insert(word.text);
    if (word.verb) found.verbs.push_back(word.text);
    if (word.noun || word.adjective) found.nouns.push_back(word.text);
    if (is_direction(word)) found.directions.push_back(word.text);
    if (word.preposition) found.prepositions.push_back(word.text);
    if (word.adjective) found.adjectives.push_back(word.text);
    if (word.adjective && !word.noun) found.only_adjectives.push_back(word.text);
    if (!word.verb && !word.noun && !word.adjective && !word.preposition && !is_direction(word))
      found.others.push_back(word.text);
  }
  return found;
}

std::vector<Passage> passages_of(const zmachine::StoryView& view) {
  std::vector<Passage> found;
  for (const zmachine::StringRecord& string : zmachine::map_code(view).strings) {
    found.push_back({PassageId{string.address}, view.text(string.address)});
  }
  return found;
}

}  // namespace twinlamp
