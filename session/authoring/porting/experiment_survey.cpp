// Finds the attributes that a story's grammar does not give away, by trying each on a plain thing
// in the first room and seeing what the story then does.

#include <algorithm>
#include <map>

#include "twinlamp/session/authoring/porting/experiment.hpp"
#include "twinlamp/session/authoring/porting/surveyors.hpp"

namespace twinlamp::porting {
namespace {

using zmachine::ObjectRecord;

class Experimenter {
 public:
  Experimenter(const SourceStory& source, Survey& found) : source_(source), found_(found) {}

  void survey() {
    find_light();
    find_terrain();
    guess_light();
    choose_samples();
    if (found_.samples.empty() || !find_player()) return found_.samples.clear();
    for (const int attribute : unclaimed()) try_on_thing(attribute);
    find_open();
    for (const int attribute : unclaimed()) try_on_closed_box(attribute);
    for (const int attribute : unclaimed()) try_on_open_box(attribute);
    find_points();
  }

 private:
  const Sample& box() const { return found_.samples[0]; }
  const Sample& inner_box() const { return found_.samples[1]; }
  const Sample& thing() const { return found_.samples[2]; }
  int attribute(const std::string& trait) const { return found_.attribute(trait); }

  bool is_claimed(int number) const {
    return std::ranges::any_of(found_.attributes,
                               [&](const auto& entry) { return entry.second == number; });
  }

  void claim(const char* trait, int number) {
    if (!is_claimed(number)) found_.attributes.emplace(trait, number);
  }

  /// Those that some object has, and whose meaning is not yet known.
  std::set<int> unclaimed() const {
    std::set<int> numbers;
    for (const ObjectRecord& object : source_.objects.all()) {
      numbers.insert(object.attributes.begin(), object.attributes.end());
    }
    std::erase_if(numbers, [&](int number) { return is_claimed(number); });
    return numbers;
  }

  static bool says(const Said& said, const std::string& words) {
    return said.text.find(words) != std::string::npos;
  }

  /// Without its light the first room is not described, and once it has been it is marked as seen.
  void find_light() {
    const ObjectRecord& room = *source_.objects.find(found_.first_room);
    Experiment unaltered(source_);
    if (unaltered.begin(found_.rooms) == 0 || !says(unaltered.type("look"), room.name)) return;
    for (const std::string& flag : unaltered.object(room.number).flags) {
      if (!room.has(std::stoi(flag))) claim("touched", std::stoi(flag));
    }
    for (const int number : room.attributes) {
      Experiment experiment(source_);
      for (const ObjectRecord& object : source_.objects.all()) {
        experiment.set_attribute(object.number, number, false);
      }
      // Some stories look for light only when the player moves.
      const std::string way = experiment.open_way_to(room.number, found_);
      experiment.begin(found_.rooms);
      experiment.type(way);
      if (!says(experiment.type("look"), room.name)) found_.attributes["lit"] = number;
    }
  }

  /// Most rooms are marked as dry land, and the rest as not. A shore may have both marks.
  void find_terrain() {
    std::map<int, int> votes;
    for (const int room : found_.rooms) {
      for (const int number : source_.objects.find(room)->attributes) {
        if (!is_claimed(number)) ++votes[number];
      }
    }
    const std::optional<int> dry = commonest(votes);
    if (!dry || 3 * votes[*dry] < 2 * std::ssize(found_.rooms)) return;
    claim("dry", *dry);
    votes.clear();
    for (const int room : found_.rooms) {
      const ObjectRecord& object = *source_.objects.find(room);
      for (const int number : object.attributes) {
        if (!is_claimed(number)) votes[number] += object.has(*dry) ? -1 : 4;
      }
    }
    if (const auto watery = commonest(votes)) claim("watery", *watery);
  }

  /// If no experiment made the first room dark, its light is the commonest of its other attributes.
  void guess_light() {
    std::map<int, int> votes;
    for (const int number : source_.objects.find(found_.first_room)->attributes) {
      for (const int room : found_.rooms) {
        if (!is_claimed(number) && source_.objects.find(room)->has(number)) ++votes[number];
      }
    }
    if (const auto lit = commonest(votes)) claim("lit", *lit);
  }

  int value_of(const ObjectRecord& object, const char* name) const {
    const zmachine::PropertyRecord* property = object.property(found_.property(name));
    return property != nullptr ? zmachine::as_signed(property->values().front()) : 0;
  }

  void choose_samples() {
    const int nouns = found_.property("nouns");
    std::map<zmachine::Word, int> uses;
    for (const ObjectRecord& object : source_.objects.all()) {
      if (const auto* words = object.property(nouns)) {
        for (const zmachine::Word address : words->values()) ++uses[address];
      }
    }
    std::vector<Sample>& samples = found_.samples;
    for (const ObjectRecord& object : source_.objects.all()) {
      const bool is_suitable = object.has(attribute("portable")) && !object.name.empty() &&
                               object.property(nouns) != nullptr &&
                               !found_.moved_at_start.contains(object.number);
      if (!is_suitable) continue;
      for (const zmachine::Word address : object.property(nouns)->values()) {
        const zmachine::WordRecord* word = source_.words.at(address);
        if (word == nullptr || uses[address] > 1 || word->verb || word->adjective) continue;
        samples.push_back({object.number, word->text, object.name});
        break;
      }
    }
    std::ranges::stable_sort(samples, std::greater{}, [&](const Sample& sample) {
      return value_of(*source_.objects.find(sample.object), "capacity");
    });
    if (samples.size() < 3) return samples.clear();
    // The last is the one that is carried about, so it must not be a word of the room's
    // description.
    Experiment unaltered(source_);
    unaltered.begin(found_.rooms);
    const Said view = unaltered.type("look");
    std::erase_if(samples, [&](const Sample& sample) { return says(view, sample.name); });
    samples.resize(samples.size() < 3 ? 0 : 3);
  }

  void place(Experiment& experiment, const Sample& sample, int parent,
             const std::vector<int>& attributes) const {
    experiment.make_plain(sample.object, attributes);
    experiment.set_property(sample.object, found_.property("size"), 1);
    experiment.move(sample.object, parent);
  }

  bool can_take(Experiment& experiment) const {
    experiment.type("take " + thing().noun);
    return experiment.object(thing().object).parent == found_.player;
  }

  bool can_put_on_box(Experiment& experiment) const {
    experiment.type("put " + thing().noun + " on " + box().noun);
    return experiment.object(thing().object).parent == box().object;
  }

  /// The line of the inventory that has the thing.
  std::string inventory_line(Experiment& experiment) const {
    const std::string text = experiment.type("inventory").text;
    const std::size_t start = std::min(text.find(thing().name), text.size());
    return text.substr(start, text.find('\n', start) - start);
  }

  /// Whether the inventory has that word just before the thing's name.
  bool has_article(Experiment& experiment, const std::string& article) const {
    return says(experiment.type("inventory"), " " + article + " " + thing().name);
  }

  /// The player is whatever holds a thing that has been taken.
  bool find_player() {
    Experiment experiment(source_);
    place(experiment, thing(), found_.first_room, {attribute("portable")});
    experiment.begin(found_.rooms);
    experiment.type("take " + thing().noun);
    const int holder = experiment.object(thing().object).parent;
    if (holder == 0 || found_.rooms.contains(holder)) return false;
    found_.player = holder;
    has_article_ = has_article(experiment, "a");
    plain_line_ = inventory_line(experiment);
    return true;
  }

  void try_on_thing(int number) {
    Experiment experiment(source_);
    place(experiment, thing(), found_.first_room, {attribute("portable"), number});
    experiment.begin(found_.rooms);
    const bool is_listed = says(experiment.type("look"), thing().name);
    const bool is_taken = can_take(experiment);
    if (is_listed && is_taken && has_article_ && !has_article(experiment, "a") &&
        !has_article(experiment, "an")) {
      claim(has_article(experiment, "some") ? "plural" : "proper", number);
    }
    if (!is_listed) claim(is_taken ? "scenery" : "hidden", number);
    if (is_taken && inventory_line(experiment).starts_with(plain_line_ + " (")) {
      claim("wearable", number);
    }
  }

  void find_open() {
    Experiment experiment(source_);
    const std::vector attributes{attribute("container"), attribute("openable")};
    place(experiment, box(), found_.first_room, attributes);
    experiment.begin(found_.rooms);
    experiment.type("open " + box().noun);
    for (const std::string& flag : experiment.object(box().object).flags)
      claim("open", std::stoi(flag));
  }

  void try_on_closed_box(int number) {
    Experiment experiment(source_);
    place(experiment, box(), found_.first_room,
          {attribute("container"), attribute("openable"), number});
    experiment.make_plain(thing().object, {attribute("portable")});
    experiment.move(thing().object, box().object);
    experiment.begin(found_.rooms);
    const bool is_listed = says(experiment.type("look"), thing().name);
    if (can_take(experiment)) {
      if (can_put_on_box(experiment)) return claim("surface", number);
      claim("open", number);
    }
    if (is_listed) return claim("transparent", number);
    if (says(experiment.type("take all"), box().name + ":")) claim("guarded", number);
  }

  /// The parser looks two boxes deep only if they are surfaces or are marked for it.
  void try_on_open_box(int number) {
    Experiment experiment(source_);
    const std::vector attributes{attribute("container"), attribute("open"), number};
    place(experiment, box(), found_.first_room, attributes);
    place(experiment, inner_box(), box().object, attributes);
    place(experiment, thing(), inner_box().object, {attribute("portable")});
    experiment.begin(found_.rooms);
    if (can_take(experiment)) claim(can_put_on_box(experiment) ? "surface" : "searchable", number);
  }

  /// A number is a thing's points if taking the thing scores it.
  void find_points() {
    std::set<int> tried;
    for (const SurveyedProperty& property : found_.properties) tried.insert(property.number);
    for (const ObjectRecord& object : source_.objects.all()) {
      if (!object.has(attribute("portable"))) continue;
      for (const zmachine::PropertyRecord& property : object.properties) {
        if (!is_small_number(property) || !tried.insert(property.number).second) continue;
        if (score_for_taking(object) != property.values().front()) continue;
        return found_.properties.push_back({"points", "number", property.number});
      }
    }
  }

  int score_for_taking(const ObjectRecord& object) const {
    Experiment experiment(source_);
    for (const ObjectRecord& other : source_.objects.all()) {
      if (other.parent == found_.first_room) experiment.move(other.number, 0);
    }
    place(experiment, {object.number}, found_.first_room, {attribute("portable")});
    experiment.begin(found_.rooms);
    experiment.type("take all");
    return experiment.score();
  }

  const SourceStory& source_;
  Survey& found_;
  // How the inventory lists the thing when it is plain.
  std::string plain_line_;
  bool has_article_ = false;
};

}  // namespace

void survey_by_experiment(const SourceStory& source, Survey& found) {
  Experimenter(source, found).survey();
}

}  // namespace twinlamp::porting
