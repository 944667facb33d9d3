// Surveys a story in Infocom's form, which keeps no names, by its grammar and what its objects
// hold.

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "twinlamp/session/authoring/porting/survey.hpp"
#include "twinlamp/session/authoring/porting/surveyors.hpp"
#include "twinlamp/session/cartridges/borrowing/borrowed_words.hpp"
#include "twinlamp/zmachine/inspect/grammar.hpp"

namespace twinlamp::porting {
namespace {

using namespace zmachine;

class InfocomSurveyor {
 public:
  explicit InfocomSurveyor(const SourceStory& source)
      : source_(source), grammar_(read_grammar(source.view, source.words)) {}

  Survey survey() {
    find_directions();
    find_rooms();
    const std::optional<int> portable = attribute_sought_by("take");
    if (portable) found_.attributes.push_back({"fixed", fmt::format("not {}", *portable)});
    for (const auto& [trait, verb] :
         {Pair{"container", "fill"}, {"edible", "eat"}, {"enterable", "board"}}) {
      if (const auto number = attribute_sought_by(verb)) {
        found_.attributes.push_back({trait, std::to_string(*number)});
      }
    }
    find_words();
    find_texts(portable.value_or(-1), attribute_sought_by("read").value_or(-1));
    find_scenery();
    return std::move(found_);
  }

 private:
  using Among = std::function<bool(const ObjectRecord&)>;
  using Fits = std::function<bool(const PropertyRecord&)>;

  bool is_room(const ObjectRecord& object) const { return found_.rooms.contains(object.number); }

  static std::optional<int> commonest(const std::map<int, int>& votes) {
    const auto best =
        std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    return best != votes.end() && best->second > 0 ? std::optional(best->first) : std::nullopt;
  }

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

  /// What the parser looks for when the verb is typed alone.
  std::optional<int> attribute_sought_by(std::string_view verb) const {
    const auto is_it = [&](const WordRecord* word) {
      return word->encoded == source_.view.encode(verb);
    };
    for (const VerbRecord& each : grammar_) {
      if (std::ranges::none_of(each.words, is_it)) continue;
      for (const GrammarLine& line : each.lines) {
        if (!line.tokens.empty() && line.tokens.front().attribute)
          return line.tokens.front().attribute;
      }
    }
    return std::nullopt;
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
      found_.properties.push_back({name, fmt::format("{} {}", reading, *number)});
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

  void find_texts(int portable, int readable) {
    const Fits is_text = [&](const PropertyRecord& property) {
      return property.data.size() == 2 &&
             source_.has_string(source_.story.string_address(property.values().front()));
    };
    claim(
        "description", "text", [&](const ObjectRecord& object) { return is_room(object); },
        is_text);
    claim(
        "writing", "text", [&](const ObjectRecord& object) { return object.has(readable); },
        is_text);
    claim(
        "initial", "text", [&](const ObjectRecord& object) { return object.has(portable); },
        is_text);
  }

  /// What rooms share is scenery, so the attribute that most of it has is the one that marks that.
  void find_scenery() {
    const auto is_shared = [&](int number) {
      const ObjectRecord* thing = source_.objects.find(number);
      return thing != nullptr && !is_room(*thing) && !found_.rooms.contains(thing->parent);
    };
    const std::optional<int> shares = claim(
        "shares", "things", [&](const ObjectRecord& object) { return is_room(object); },
        [&](const PropertyRecord& property) {
          return std::ranges::all_of(source_.numbers_in(property), is_shared);
        });
    std::map<int, int> votes;
    for (const int room : found_.rooms) {
      const PropertyRecord* shared = source_.objects.find(room)->property(shares.value_or(0));
      for (const int number :
           shared != nullptr ? source_.numbers_in(*shared) : std::vector<Word>()) {
        if (!is_shared(number)) continue;
        for (const int attribute : source_.objects.find(number)->attributes) ++votes[attribute];
      }
    }
    if (const auto scenery = commonest(votes))
      found_.attributes.push_back({"scenery", std::to_string(*scenery)});
  }

  const SourceStory& source_;
  std::vector<VerbRecord> grammar_;
  Survey found_;
  std::set<int> claimed_;
};

}  // namespace

Survey survey_infocom(const SourceStory& source) { return InfocomSurveyor(source).survey(); }

}  // namespace twinlamp::porting
