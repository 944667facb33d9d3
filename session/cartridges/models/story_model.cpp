#include "twinlamp/session/cartridges/models/story_model.hpp"

#include <algorithm>

#include "twinlamp/session/cartridges/models/story_cells.hpp"
#include "twinlamp/session/cartridges/story/story_session.hpp"
#include "twinlamp/session/cartridges/story/story_status.hpp"
#include "twinlamp/zmachine/objects/player_finder.hpp"

namespace twinlamp::models {
namespace {

namespace z = zmachine;

class StoryModel final : public GameModel {
 public:
  explicit StoryModel(const z::Machine& machine)
      : story_(machine.story),
        cells_(story_, machine),
        characters_(character_traits(story_)),
        concealed_(story_.attribute_named("concealed")) {
    grammar = story_grammar(story_);
    things = story_things(story_);
    // With a parser of its own, a story may keep its names anywhere, so any word could be one.
    const bool has_names =
        std::ranges::any_of(things, [](const Thing& thing) { return !thing.nouns.empty(); });
    for (std::size_t i = 0; !has_names && grammar.lines.empty() && i < grammar.other_words.size();
         ++i)
      things.push_back({.nouns = {grammar.other_words[i]}});
    has_working_space = true;
    for (GrammarLine& line : grammar.lines) {
      for (Part& part : line.parts) part.slot.character &= characters_ != 0;
    }
    first_traits_.push_back(0);
    for (const z::ObjectRecord& object : story_.objects.all()) {
      std::uint64_t& traits = first_traits_.emplace_back();
      for (const int attribute : object.attributes) traits |= std::uint64_t{1} << attribute;
    }
  }

  std::unique_ptr<const Baseline> baseline(const Session& session) const override {
    return cells_.baseline(*machine_of(session));
  }

  Scene scene(const Session& session) const override {
    const z::Machine& machine = *machine_of(session);
    const z::ObjectTable& table = machine.processor.objects();
    const z::Word room = room_of(machine);
    const z::FoundRoom found =
        z::find_players_room(machine.memory, table, machine.strings, name_of(machine, room));
    Scene scene{std::vector<Sighting>(things.size()), room,
                found.object == room ? found.player : std::size_t{0}};
    for (const z::ObjectRecord& object : story_.objects.all()) {
      Sighting& sighting = scene.things[object.number];
      for (z::Word attribute = 0; attribute < table.attribute_count(); ++attribute) {
        if (table.attribute(object.number, attribute))
          sighting.traits |= std::uint64_t{1} << attribute;
      }
      sighting.is_character = (sighting.traits & characters_) != 0;
      sighting.is_concealed = (sighting.traits & concealed_) != 0;
      sighting.place = place_of(table, object.number, scene);
    }
    for (const z::ObjectRecord& object : story_.objects.all()) {
      scene.things[object.number].was_found = was_found(table, object, scene);
    }
    // Dialog's parser takes the names of hidden things, and no table says which those are.
    if (machine.story.is_by_dialog()) {
      for (Sighting& sighting : scene.things) sighting.is_concealed = true;
    }
    if (room != 0 && !story_.is_informs()) mark_shared(*story_.objects.find(room), scene);
    return scene;
  }

 private:
  static Sighting::Place place_of(const z::ObjectTable& table, z::Word object, const Scene& scene) {
    constexpr int deepest = 8;  // A damaged tree may have a circle in it.
    for (int depth = 0; depth < deepest && table.contains(object); ++depth) {
      object = table.link(object, z::Link::parent);
      if (object == 0) break;
      if (object == scene.player) return Sighting::Place::held;
      if (object == scene.room) return Sighting::Place::in_room;
    }
    return Sighting::Place::elsewhere;
  }

  /// Every library marks a thing that has been taken, and a room that has been seen.
  bool was_found(const z::ObjectTable& table, const z::ObjectRecord& object,
                 const Scene& scene) const {
    const auto gained_a_trait = [&](z::Word number) {
      const std::uint64_t gained = scene.things[number].traits & ~first_traits_[number];
      return (gained & ~cells_.working_attributes()) != 0;
    };
    const z::Word parent = table.link(object.number, z::Link::parent);
    return !scene.things[object.number].is_concealed &&
           (gained_a_trait(object.number) || (table.contains(parent) && gained_a_trait(parent)));
  }

  /// One of an Infocom room's properties lists the scenery that it shares, which all lies in one
  /// holder. A number of another property may look like such an object, and does no harm.
  void mark_shared(const z::ObjectRecord& room, Scene& scene) const {
    for (const z::PropertyRecord& property : room.properties) {
      const std::vector<z::Word> numbers =
          story_.view.story().version() <= 3
              ? std::vector<z::Word>(property.data.begin(), property.data.end())
              : property.values();
      for (const z::Word number : numbers) {
        if (story_.objects.find(number) == nullptr) break;
        Sighting::Place& place = scene.things[number].place;
        place = std::min(place, Sighting::Place::shared);
      }
    }
  }

  StoryParts story_;
  StoryCells cells_;
  std::uint64_t characters_;
  std::uint64_t concealed_;
  std::vector<std::uint64_t> first_traits_;  ///< By object.
};

}  // namespace

std::unique_ptr<const GameModel> story_model(const z::Machine& machine) {
  return std::make_unique<StoryModel>(machine);
}

}  // namespace twinlamp::models
