// The words that name each of a story's objects, and what the code that goes with it mentions.
#include <algorithm>
#include <map>

#include "twinlamp/session/cartridges/models/story_parts.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::models {
namespace {

namespace z = zmachine;

/// A routine with more callers than this is the library's, and tells nothing of one object.
constexpr int most_own_callers = 3;
/// A routine that compares with more objects or actions than this singles none of them out.
constexpr std::size_t most_singled_out = 8;
constexpr z::Word largest_typed_number = 9999;

class ThingReader {
 public:
  explicit ThingReader(const StoryParts& story)
      : story_(story), things_(story.objects.all().size() + 1) {
    for (const z::WordRecord& word : story.words.all()) {
      by_spelling_[word.encoded] = &word;
      if (word.adjective) adjectives_.emplace(*word.adjective, &word);
    }
    find_word_properties();
    find_action_variable();
  }

  std::vector<Thing> read() && {
    for (const z::ObjectRecord& object : story_.objects.all()) {
      read_words(object, things_[object.number]);
      read_mentions(object, things_[object.number].mentions);
    }
    for (const auto& [start, routine] : story_.routines.all()) share_out(routine);
    return std::move(things_);
  }

 private:
  /// Up to version 3, Infocom gives an adjective as a number of one byte.
  std::vector<const z::WordRecord*> words_in_property(const z::PropertyRecord* property,
                                                      bool as_adjectives) const {
    std::vector<const z::WordRecord*> words;
    if (property == nullptr) return words;
    if (as_adjectives && story_.view.story().version() <= 3) {
      for (const z::Byte number : property->data) {
        const auto [first, last] = adjectives_.equal_range(number);
        for (auto at = first; at != last; ++at) words.push_back(at->second);
      }
      return words;
    }
    for (const z::Word value : property->values()) {
      if (const z::WordRecord* word = story_.words.at(value)) words.push_back(word);
    }
    return words;
  }

  /// Inform has one property for both. Infocom's are those that agree best with the printed names.
  void find_word_properties() {
    if (story_.is_informs()) return;
    std::map<int, int> noun_votes;
    std::map<int, int> adjective_votes;
    for (const z::ObjectRecord& object : story_.objects.all()) {
      std::vector<const z::WordRecord*> name;
      for (const std::string_view word : words_in(object.name)) {
        const auto found = by_spelling_.find(story_.view.encode(word));
        if (found != by_spelling_.end()) name.push_back(found->second);
      }
      if (name.empty()) continue;
      for (const z::PropertyRecord& property : object.properties) {
        if (std::ranges::count(words_in_property(&property, false), name.back()) != 0)
          ++noun_votes[property.number];
        if (name.size() > 1 && std::ranges::count(words_in_property(&property, true), name[0]) != 0)
          ++adjective_votes[property.number];
      }
    }
    noun_property_ = most_voted(noun_votes);
    adjective_votes.erase(noun_property_);
    adjective_property_ = most_voted(adjective_votes);
  }

  /// No global is compared with as many different constants as the one that holds the action.
  void find_action_variable() {
    constexpr z::Word informs_first_temporary = 250;
    std::map<z::Word, int> votes;
    for (const auto& [start, routine] : story_.routines.all()) {
      for (const auto& [variable, constant] : routine.comparisons) {
        const bool is_temporary = story_.is_informs() && variable >= informs_first_temporary;
        if (variable >= z::first_global && !is_temporary) ++votes[variable];
      }
    }
    action_variable_ = most_voted(votes);
  }

  void read_words(const z::ObjectRecord& object, Thing& thing) const {
    constexpr z::Byte informs_plural_bit = 0x04;
    // Inform gives "(identifier)" to an object with no name.
    if (!object.name.starts_with('(')) thing.name = object.name;
    if (object.name == "(self object)") thing.name = "yourself";
    auto nouns = words_in_property(object.property(noun_property_), false);
    if (story_.is_informs()) {
      // Inform 7 lists a name's words in order, and then the plural of the thing's kind.
      const auto is_plural = [](const z::WordRecord* word) {
        return !word->data.empty() && (word->data[0] & informs_plural_bit) != 0;
      };
      if (!std::ranges::all_of(nouns, is_plural)) std::erase_if(nouns, is_plural);
      if (thing.name.empty() && nouns.size() > 1 &&
          nouns.back()->text == nouns.end()[-2]->text + 's')
        nouns.pop_back();
      for (const z::WordRecord* word : nouns) thing.adjectives.push_back(word->text);
      if (thing.name.empty()) std::ranges::reverse(nouns);
    }
    for (const z::WordRecord* word : nouns) thing.nouns.push_back(word->text);
    for (const z::WordRecord* word : words_in_property(object.property(adjective_property_), true))
      thing.adjectives.push_back(word->text);
  }

  void add_word(z::Word address, Mentions& mentions) const {
    const z::WordRecord* word = story_.words.at(address);
    if (word != nullptr && std::ranges::count(mentions.words, word->text) == 0)
      mentions.words.push_back(word->text);
  }

  void read_mentions(const z::ObjectRecord& object, Mentions& mentions) const {
    std::vector<const RoutineSummary*> own;
    for (const z::PropertyRecord& property : story_.properties_of(object)) {
      if (property.number == noun_property_ || property.number == adjective_property_) continue;
      for (const z::Word value : property.values()) {
        own.push_back(story_.routines.at(story_.view.story().routine_address(value)));
        add_word(value, mentions);
        // Such as a lock's key.
        if (story_.is_informs() && property.data.size() == 2 && story_.objects.find(value))
          mentions.things.insert(value);
      }
    }
    for (const RoutineSummary* routine : story_.routines.reached_from(own, most_own_callers)) {
      for (const auto& [variable, constant] : routine->comparisons) {
        add_word(constant, mentions);
        if (variable >= z::first_global && (variable == action_variable_ || story_.is_informs()))
          mentions.actions.insert(constant);
        if (variable != action_variable_ && constant <= largest_typed_number)
          mentions.numbers.insert(constant);
      }
      for (const z::Word constant : routine->large_constants) add_word(constant, mentions);
    }
  }

  /// A verb's routine, or a rule of Inform 7, belongs to no object but may single some out.
  void share_out(const RoutineSummary& routine) {
    std::set<int> actions;
    std::set<int> objects;
    for (const auto& [variable, constant] : routine.comparisons) {
      if (story_.is_informs()) add_word(constant, things_.front().mentions);
      if (variable == action_variable_) {
        actions.insert(constant);
      } else if (variable >= z::first_global && story_.objects.find(constant) != nullptr) {
        objects.insert(constant);
      }
    }
    if (objects.size() > most_singled_out || actions.size() > most_singled_out) return;
    for (const int object : objects) {
      Mentions& mentions = things_[object].mentions;
      mentions.actions.insert(actions.begin(), actions.end());
      if (actions.empty()) mentions.things.insert(objects.begin(), objects.end());
    }
  }

  const StoryParts& story_;
  std::vector<Thing> things_;
  std::map<z::EncodedWord, const z::WordRecord*> by_spelling_;
  std::multimap<int, const z::WordRecord*> adjectives_;
  int noun_property_ = 1;
  int adjective_property_ = 0;
  z::Word action_variable_ = 0;
};

}  // namespace

std::vector<z::PropertyRecord> StoryParts::properties_of(const z::ObjectRecord& object) const {
  constexpr int table_property = 3;
  constexpr std::size_t most_properties = 256;
  std::vector<z::PropertyRecord> all = object.properties;
  const z::PropertyRecord* table = object.property(table_property);
  if (!view.is_inform6() || table == nullptr) return all;
  // Each entry is a number, a length of one byte, and the data (Inform Technical Manual, 9.6).
  const z::Memory& memory = view.memory();
  for (z::Address at = table->values().front();
       at != 0 && at + 3 < memory.dynamic_size() && memory.word(at) != 0 &&
       all.size() < most_properties;
       at += 3 + memory.byte(at + 2)) {
    all.push_back({memory.word(at), {memory.low() + at + 3, memory.byte(at + 2)}});
  }
  return all;
}

std::vector<Thing> story_things(const StoryParts& story) { return ThingReader(story).read(); }

}  // namespace twinlamp::models
