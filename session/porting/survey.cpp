#include "twinlamp/session/porting/survey.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include <fmt/core.h>

#include "twinlamp/session/porting/borrowed_words.hpp"
#include "twinlamp/session/porting/exits.hpp"
#include "twinlamp/zmachine/inspect/grammar.hpp"

namespace twinlamp::porting {
namespace {

using namespace zmachine;
using Pair = std::pair<const char*, const char*>;

/// The library's directions, with Inform's property for each.
constexpr std::array<Pair, 12> compass{{{"north", "n_to"},
                                        {"south", "s_to"},
                                        {"east", "e_to"},
                                        {"west", "w_to"},
                                        {"northeast", "ne_to"},
                                        {"northwest", "nw_to"},
                                        {"southeast", "se_to"},
                                        {"southwest", "sw_to"},
                                        {"up", "u_to"},
                                        {"down", "d_to"},
                                        {"in", "in_to"},
                                        {"out", "out_to"}}};

/// Inform joins an attribute's aliases with slashes.
std::optional<int> number_named(const std::map<int, std::string>& names, std::string_view wanted) {
  for (const auto& [number, name] : names) {
    if (name == wanted || name.starts_with(fmt::format("{}/", wanted))) return number;
  }
  return std::nullopt;
}

bool has_exit(const ObjectRecord& object, const Survey& found) {
  return std::ranges::any_of(object.properties, [&](const PropertyRecord& property) {
    return found.directions.contains(property.number);
  });
}

Survey survey_inform(const Lender& lender) {
  const ObjectList& objects = lender.objects;
  Survey found;
  for (const auto& [direction, property] : compass) {
    if (const auto number = number_named(objects.property_names(), property)) {
      found.directions[*number] = direction;
    }
  }
  const int door = number_named(objects.attribute_names(), "door").value_or(-1);
  for (const ObjectRecord& object : objects.all()) {
    if (object.parent != 0 || !has_exit(object, found)) continue;
    found.rooms.insert(object.number);
    for (const PropertyRecord& property : object.properties) {
      const ObjectRecord* target = objects.find(property.values().front());
      if (found.directions.contains(property.number) && target != nullptr && !target->has(door)) {
        found.rooms.insert(target->number);
      }
    }
  }
  for (const auto& [trait, attribute] : {Pair{"fixed", "static"},
                                         {"scenery", "scenery"},
                                         {"container", "container"},
                                         {"surface", "supporter"},
                                         {"transparent", "transparent"},
                                         {"openable", "openable"},
                                         {"open", "open"},
                                         {"edible", "edible"},
                                         {"wearable", "clothing"},
                                         {"switchable", "switchable"},
                                         {"proper", "proper"},
                                         {"plural", "pluralname"}}) {
    if (const auto number = number_named(objects.attribute_names(), attribute)) {
      found.attributes.push_back({trait, std::to_string(*number)});
    }
  }
  const auto add = [&](const char* name, const char* reading, const char* property) {
    if (const auto number = number_named(objects.property_names(), property)) {
      found.properties.push_back({name, fmt::format("{} {}", reading, *number)});
    }
  };
  add("nouns", "nouns", "name");
  add("description", "text", "description");
  add("initial", "text", "initial");
  add("shares", "found_in", "found_in");
  return found;
}

class InfocomSurveyor {
 public:
  explicit InfocomSurveyor(const Lender& lender)
      : lender_(lender), grammar_(read_grammar(lender.view, lender.words)) {}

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
    for (const WordRecord& word : lender_.words.all()) {
      if (!word.direction) continue;
      for (const auto& [direction, property] : compass) {
        if (lender_.view.encode(direction) == word.encoded)
          found_.directions[*word.direction] = direction;
      }
      found_.directions.emplace(*word.direction, as_id(word.text));
    }
  }

  /// The rooms are all in one object.
  void find_rooms() {
    std::map<int, int> votes;
    for (const ObjectRecord& object : lender_.objects.all()) {
      if (object.parent != 0 && has_exit(object, found_)) ++votes[object.parent];
    }
    const std::optional<int> holder = commonest(votes);
    for (const ObjectRecord& object : lender_.objects.all()) {
      if (object.parent == holder) found_.rooms.insert(object.number);
    }
  }

  /// What the parser looks for when the verb is typed alone.
  std::optional<int> attribute_sought_by(std::string_view verb) const {
    const auto is_it = [&](const WordRecord* word) {
      return word->encoded == lender_.view.encode(verb);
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
    for (const ObjectRecord& object : lender_.objects.all()) {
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
                                 [&](Word value) { return lender_.words.at(value); });
    });
    std::set<int> adjectives;
    for (const WordRecord& word : lender_.words.all()) {
      if (word.adjective) adjectives.insert(*word.adjective);
    }
    claim("adjectives", "adjectives", things, [&](const PropertyRecord& property) {
      return std::ranges::all_of(lender_.numbers_in(property),
                                 [&](int each) { return adjectives.contains(each); });
    });
  }

  void find_texts(int portable, int readable) {
    const Fits is_text = [&](const PropertyRecord& property) {
      return property.data.size() == 2 &&
             lender_.has_string(lender_.story.string_address(property.values().front()));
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
      const ObjectRecord* thing = lender_.objects.find(number);
      return thing != nullptr && !is_room(*thing) && !found_.rooms.contains(thing->parent);
    };
    const std::optional<int> shares = claim(
        "shares", "things", [&](const ObjectRecord& object) { return is_room(object); },
        [&](const PropertyRecord& property) {
          return std::ranges::all_of(lender_.numbers_in(property), is_shared);
        });
    std::map<int, int> votes;
    for (const int room : found_.rooms) {
      const PropertyRecord* shared = lender_.objects.find(room)->property(shares.value_or(0));
      for (const int number :
           shared != nullptr ? lender_.numbers_in(*shared) : std::vector<Word>()) {
        if (!is_shared(number)) continue;
        for (const int attribute : lender_.objects.find(number)->attributes) ++votes[attribute];
      }
    }
    if (const auto scenery = commonest(votes))
      found_.attributes.push_back({"scenery", std::to_string(*scenery)});
  }

  const Lender& lender_;
  std::vector<VerbRecord> grammar_;
  Survey found_;
  std::set<int> claimed_;
};

/// The constants that a routine returns or pushes, in order.
std::vector<int> results_of(const Lender& lender, Address address) {
  std::vector<int> results;
  const auto routine = std::ranges::find(lender.code.routines, address, &RoutineRecord::address);
  if (routine == lender.code.routines.end()) return results;
  for (const Instruction& instruction : instructions_of(lender.view, *routine)) {
    const bool yields = instruction.opcode->name == "ret" || instruction.opcode->name == "push";
    if (yields && !instruction.operands[0].is_variable)
      results.push_back(instruction.operands[0].value);
  }
  return results;
}

/// An Inform door is found in the rooms on its two sides, or else says where it leads.
std::vector<int> sides_of(const Lender& lender, const ObjectRecord& door) {
  std::vector<int> sides;
  for (const char* name : {"found_in", "door_to"}) {
    const PropertyRecord* property =
        door.property(number_named(lender.objects.property_names(), name).value_or(0));
    for (const Word value : property != nullptr ? property->values() : std::vector<Word>()) {
      sides.push_back(value);
      std::ranges::copy(results_of(lender, lender.story.routine_address(value)),
                        std::back_inserter(sides));
    }
  }
  return sides;
}

}  // namespace

Survey survey(const Lender& lender) {
  return lender.is_inform() ? survey_inform(lender) : InfocomSurveyor(lender).survey();
}

int likely_destination(const Lender& lender, const Survey& found, int room,
                       const PropertyRecord& exit) {
  const StoredExit stored = read_exit(lender, exit);
  const auto is_elsewhere = [&](int number) {
    return number != room && found.rooms.contains(number);
  };
  for (const int result :
       stored.routine != 0 ? results_of(lender, stored.routine) : std::vector{stored.to}) {
    if (is_elsewhere(result)) return result;
    const ObjectRecord* door = lender.objects.find(result);
    const std::vector<int> sides = door != nullptr ? sides_of(lender, *door) : std::vector<int>();
    if (const auto side = std::ranges::find_if(sides, is_elsewhere); side != sides.end())
      return *side;
  }
  return 0;
}

}  // namespace twinlamp::porting
