// A story's tables and code, read once for all the parts of its model.
#pragma once

#include <algorithm>
#include <map>
#include <string_view>

#include "twinlamp/session/cartridges/models/game_model.hpp"
#include "twinlamp/session/cartridges/models/story_routines.hpp"
#include "twinlamp/zmachine/inspect/grammar.hpp"
#include "twinlamp/zmachine/inspect/objects.hpp"

namespace twinlamp::models {

struct StoryParts {
  explicit StoryParts(const zmachine::Story& story) : view(story) {}

  bool is_informs() const { return words.dialect() == zmachine::Dialect::inform; }

  /// As a bit of `Sighting::traits`. 0 unless Inform has kept the name.
  std::uint64_t attribute_named(std::string_view name) const {
    for (const auto& [number, known] : objects.attribute_names()) {
      if (known == name) return std::uint64_t{1} << number;
    }
    return 0;
  }

  /// The object's properties, with those that Inform keeps in a table of their own.
  std::vector<zmachine::PropertyRecord> properties_of(const zmachine::ObjectRecord& object) const;

  zmachine::StoryView view;
  zmachine::WordList words{view};
  std::vector<zmachine::VerbRecord> verbs = zmachine::read_grammar(view, words);
  zmachine::ObjectList objects{view};
  RoutineSummaries routines{view};
};

/// 0 if there are no votes.
template <class Key>
Key most_voted(const std::map<Key, int>& votes) {
  const auto most =
      std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  return most == votes.end() ? Key{} : most->first;
}

Grammar story_grammar(const StoryParts& story);

/// The attributes that mark a character, as bits of `Sighting::traits`.
std::uint64_t character_traits(const StoryParts& story);

std::vector<Thing> story_things(const StoryParts& story);

}  // namespace twinlamp::models
