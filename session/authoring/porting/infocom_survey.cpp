// Surveys a story in Infocom's form, which keeps no names, by its grammar and what its objects
// hold.

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/authoring/porting/survey.hpp"
#include "twinlamp/session/authoring/porting/surveyors.hpp"
#include "twinlamp/session/cartridges/borrowing/borrowed_words.hpp"
#include "twinlamp/zmachine/inspect/grammar.hpp"

namespace twinlamp::porting {
namespace {

using namespace zmachine;

/// A trait, and a sentence in which the parser looks for a thing that has it to fill the slot "?".
/// Where two lead to one attribute, the earlier has it.
constexpr std::array<Pair, 28> sought_traits{{
    {"portable", "take ?"},
    {"ruined", "look around ?"},
    {"ruined", "stand up ?"},
    {"alive", "tell ?"},
    {"alive", "kiss ?"},
    {"alive", "attack ? with _"},
    {"weapon", "attack _ with ?"},
    {"tool", "lock _ with ?"},
    {"tool", "dig _ with ?"},
    {"vehicle", "board ?"},
    {"flammable", "burn ? with _"},
    {"flame", "burn _ with ?"},
    {"climbable", "climb ?"},
    {"edible", "eat ?"},
    {"drinkable", "drink ?"},
    {"readable", "read ?"},
    {"turnable", "turn ? with _"},
    {"light_source", "turn on ?"},
    {"lit", "turn off ?"},
    {"container", "fill ?"},
    {"container", "empty ?"},
    {"container", "search ?"},
    {"surface", "put _ on ?"},
    {"wearable", "wear ?"},
    {"worn", "take off ?"},
    {"door", "go through ?"},
    {"openable", "open ?"},
    {"open", "close ?"},
}};

class InfocomSurveyor {
 public:
  explicit InfocomSurveyor(const SourceStory& source) : source_(source) {}

  Survey survey() {
    find_directions();
    find_rooms();
    find_attributes();
    find_words();
    find_texts(found_.attribute("readable"));
    find_scenery();
    find_sizes();
    return std::move(found_);
  }

 private:
  using Among = std::function<bool(const ObjectRecord&)>;
  using Fits = std::function<bool(const PropertyRecord&)>;

  bool is_room(const ObjectRecord& object) const { return found_.rooms.contains(object.number); }

  void find_directions() {
    for (const WordRecord& word : source_.words.all()) {
      if (!word.direction) continue;
      for (const auto& [direction, property] : compass) {
        if (source_.view.encode(direction) == word.encoded)
          found_.directions[*word.direction] = direction;
      }
      found_.directions.emplace(*word.direction, as_id(word.text));
    }
  }

  /// The rooms are all in one object.
  void find_rooms() {
    std::map<int, int> votes;
    for (const ObjectRecord& object : source_.objects.all()) {
      if (object.parent != 0 && has_exit(object, found_)) ++votes[object.parent];
    }
    const std::optional<int> holder = commonest(votes);
    for (const ObjectRecord& object : source_.objects.all()) {
      if (object.parent == holder) found_.rooms.insert(object.number);
    }
  }

  std::optional<int> attribute_sought_in(std::string sentence) const {
    const auto before = std::string_view(sentence).substr(0, sentence.find('?'));
    auto slot = std::ranges::count(before, '_');
    std::ranges::replace(sentence, '?', '_');
    const GrammarLine* line = source_.grammar_line(sentence);
    if (line == nullptr) return std::nullopt;
    for (const GrammarToken& token : line->tokens) {
      if (token.words.empty() && slot-- == 0) return token.attribute;
    }
    return std::nullopt;
  }

  void find_attributes() {
    std::set<int> claimed;
    for (const auto& [trait, sentence] : sought_traits) {
      const std::optional<int> number = attribute_sought_in(sentence);
      if (number && !found_.attributes.contains(trait) && claimed.insert(*number).second) {
        found_.attributes[trait] = *number;
      }
    }
    found_.blank = found_.attribute("ruined");
    const auto is_ruined = [&](int room) { return source_.objects.find(room)->has(found_.blank); };
    if (std::ranges::any_of(found_.rooms, is_ruined)) found_.attributes.erase("ruined");
    // Infocom's own games look for a door to open, and any container can be opened.
    if (source_.view.compiler().empty() && found_.attributes.contains("openable")) {
      found_.attributes["door"] = found_.attributes.extract("openable").mapped();
    }
    if (found_.attributes.contains("container")) return;
    std::map<int, int> votes;
    for (const ObjectRecord& object : source_.objects.all()) {
      if (!is_room(object) && object.child != 0) {
        for (const int number : object.attributes)
          votes[number] += claimed.contains(number) ? 0 : 1;
      }
    }
    if (const auto container = commonest(votes)) found_.attributes["container"] = *container;
  }

  /// Gives the name to the unclaimed property that fits most often among those objects.
  std::optional<int> claim(const char* name, const char* reading, const Among& among,
                           const Fits& fits) {
    std::map<int, int> votes;
    for (const ObjectRecord& object : source_.objects.all()) {
      for (const PropertyRecord& property : object.properties) {
        if (among(object) && !claimed_.contains(property.number) &&
            !found_.directions.contains(property.number)) {
          votes[property.number] += fits(property) ? 1 : -1;
        }
      }
    }
    const std::optional<int> number = commonest(votes);
    if (number) {
      claimed_.insert(*number);
      found_.properties.push_back({name, reading, *number});
    }
    return number;
  }

  void find_words() {
    const Among things = [&](const ObjectRecord& object) { return !is_room(object); };
    claim("nouns", "nouns", things, [&](const PropertyRecord& property) {
      return std::ranges::all_of(property.values(),
                                 [&](Word value) { return source_.words.at(value); });
    });
    std::set<int> adjectives;
    for (const WordRecord& word : source_.words.all()) {
      if (word.adjective) adjectives.insert(*word.adjective);
    }
    claim("adjectives", "adjectives", things, [&](const PropertyRecord& property) {
      return std::ranges::all_of(source_.numbers_in(property),
                                 [&](int each) { return adjectives.contains(each); });
    });
  }

  void find_texts(int readable) {
    const Fits is_text = [&](const PropertyRecord& property) {
      return source_.string_in(property) != 0;
    };
    claim(
        "description", "text", [&](const ObjectRecord& object) { return is_room(object); },
        is_text);
    claim(
        "writing", "text", [&](const ObjectRecord& object) { return object.has(readable); },
        is_text);
    claim(
        "initial", "text", [&](const ObjectRecord& object) { return !is_room(object); }, is_text);
  }

  void find_scenery() {
    const Among rooms = [&](const ObjectRecord& object) { return is_room(object); };
    const auto is_shared = [&](int number) {
      const ObjectRecord* thing = source_.objects.find(number);
      return thing != nullptr && !is_room(*thing) && !found_.rooms.contains(thing->parent);
    };
    claim("shares", "things", rooms, [&](const PropertyRecord& property) {
      return std::ranges::all_of(source_.numbers_in(property), is_shared);
    });
    claim("mentions", "mentions", rooms, [&](const PropertyRecord& property) {
      return property.data.size() % 4 == 0 &&
             source_.words.at(property.values().front()) != nullptr;
    });
  }

  void find_sizes() {
    const auto having = [&](const char* trait) -> Among {
      return [number = found_.attribute(trait)](const ObjectRecord& object) {
        return object.has(number);
      };
    };
    claim("size", "number", having("portable"), is_small_number);
    claim("capacity", "number", having("container"), is_small_number);
  }

  const SourceStory& source_;
  Survey found_;
  std::set<int> claimed_;
};

}  // namespace

Survey survey_infocom(const SourceStory& source) { return InfocomSurveyor(source).survey(); }

}  // namespace twinlamp::porting
