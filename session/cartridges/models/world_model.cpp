#include "twinlamp/session/cartridges/models/world_model.hpp"

#include <algorithm>

#include "twinlamp/native/infocom_parser/bindings.hpp"
#include "twinlamp/native/infocom_parser/infocom_parser.hpp"
#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/native/world/tokens.hpp"
#include "twinlamp/session/cartridges/models/world_grammar.hpp"
#include "twinlamp/session/cartridges/world/world_session.hpp"
#include "twinlamp/session/cartridges/world_study/bookkeeping.hpp"
#include "twinlamp/session/cartridges/world_study/hashes.hpp"
#include "twinlamp/session/cartridges/world_study/interests.hpp"
#include "twinlamp/session/cartridges/world_study/spelling.hpp"

namespace twinlamp::models {
namespace {

using native::EntityId;
using native::index_of;

const WorldSession& as_world(const Session& session) {
  return dynamic_cast<const WorldSession&>(session);
}

enum class CellUse : std::uint8_t { ignored, fact, property, variable };

std::vector<CellUse> uses_of_cells(const native::World& world) {
  std::vector<CellUse> row(world.columns, CellUse::property);
  for (const char* name : bookkeeping_properties) {
    row[index_of(world.property_named(name))] = CellUse::ignored;
  }
  row[index_of(native::column::parent)] = CellUse::fact;
  row[index_of(native::column::first_child)] = CellUse::ignored;
  row[index_of(native::column::next_sibling)] = CellUse::ignored;
  std::vector<CellUse> uses;
  while (uses.size() < world.first_variable()) uses.insert(uses.end(), row.begin(), row.end());

  const Usage usage = Usage::of_whole(world);
  for (const native::Variable& variable : world.variables) {
    const bool is_wording = variable.purpose == native::Variable::Purpose::variety &&
                            !usage.counters.contains(static_cast<native::Cell>(uses.size()));
    const bool is_parsers = variable.stock && !world.has_standard_library;
    uses.push_back(is_wording || is_parsers ? CellUse::ignored : CellUse::variable);
  }
  for (const char* name : bookkeeping_variables) {
    uses[index_of(world.stock_variable(name))] = CellUse::ignored;
  }
  if (exists(world.hooks.score)) uses[index_of(world.hooks.score)] = CellUse::fact;
  return uses;
}

class WorldCopy final : public Baseline {
 public:
  WorldCopy(const WorldSession& session, const std::vector<CellUse>& uses)
      : world_(session.world()), uses_(uses), before_(session.game().changes()) {}

  void compare(const Session& session, std::vector<Change>& changes) const override {
    const native::Changes now = as_world(session).game().changes();
    auto old = before_.cells.begin();
    const auto add_those_undone_before = [&](std::size_t cell) {
      for (; old != before_.cells.end() && index_of(old->cell) < cell; ++old)
        add(*old, at_start(old->cell), now, changes);
    };
    for (const native::Change& change : now.cells) {
      add_those_undone_before(index_of(change.cell));
      const bool was_changed = old != before_.cells.end() && old->cell == change.cell;
      add(was_changed ? *old++ : at_start(change.cell), change, now, changes);
    }
    add_those_undone_before(uses_.size());
  }

 private:
  native::Change at_start(native::Cell cell) const {
    return {cell, world_.initial[index_of(cell)]};
  }

  /// A flag that is false is the same as one that was never set.
  static std::int64_t number_for(const native::Change& change, const native::Changes& all) {
    if (!change.value || change.value.is(native::Sort::number)) return change.value.index();
    return static_cast<std::int64_t>(value_hash(change, all) >> 2);
  }

  void add(const native::Change& from, const native::Change& to, const native::Changes& now,
           std::vector<Change>& changes) const {
    const CellUse use = uses_[index_of(to.cell)];
    if (use == CellUse::ignored || (from == to && !to.value.is(native::Sort::kept))) return;
    const bool is_flag = from.value.is(native::Sort::flag) || to.value.is(native::Sort::flag);
    const Change change{static_cast<std::uint32_t>(to.cell),
                        use == CellUse::fact || (use == CellUse::property && is_flag),
                        number_for(to, now), number_for(from, before_)};
    if (change.value != change.old_value) changes.push_back(change);
  }

  const native::World& world_;
  const std::vector<CellUse>& uses_;
  native::Changes before_;
};

class WorldModel final : public GameModel {
 public:
  explicit WorldModel(const WorldSession& session)
      : world_(session.world()),
        bindings_(native::infocom_parser::bindings_of(*world_.reader)),
        uses_(uses_of_cells(world_)) {
    grammar = world_grammar(world_, traits_);
    things.resize(world_.entities.size());
    for (GameObject& object : session.objects())
      things[object.number].name = std::move(object.name);
    const InterestTable interests(world_);
    for (std::size_t i = 0; i < things.size(); ++i) {
      read_words(i);
      read_mentions(interests.of(static_cast<EntityId>(i)), things[i].mentions);
    }
    // A rule of the world's own belongs to the things that it names.
    const std::vector<Interest>& of_world = interests.of({}).by_action;
    for (std::size_t action = 0; action < of_world.size(); ++action) {
      for (const EntityId named : of_world[action].entities)
        things[index_of(named)].mentions.actions.insert(static_cast<int>(action));
    }
  }

  std::unique_ptr<const Baseline> baseline(const Session& session) const override {
    return std::make_unique<WorldCopy>(as_world(session), uses_);
  }

  Scene scene(const Session& session) const override {
    native::Game& game = as_world(session).game();
    const native::State& state = game.state();
    const EntityId player = state.player();
    Scene scene{std::vector<Sighting>(things.size()), index_of(state.root(player)),
                index_of(player)};
    for (const EntityId entity : entities_of(world_)) {
      scene.things[index_of(entity)] = sighting_of(entity, state);
    }
    if (bindings_ == nullptr && world_.has_standard_library) {
      scene.is_exact =
          game.inspect([&](native::Turn& turn) { name_what_is_in_sight(turn, scene); });
    }
    return scene;
  }

 private:
  void read_words(std::size_t index) {
    Thing& thing = things[index];
    const native::Entity& entity = world_.entities[index];
    for (const native::Word word : entity.nouns) thing.nouns.push_back(world_[word]);
    for (const native::Word word : entity.adjectives) thing.adjectives.push_back(world_[word]);
    if (bindings_ == nullptr || index >= bindings_->words.size()) return;
    const auto& [nouns, adjectives] = bindings_->words[index];
    thing.nouns.clear();
    thing.adjectives.clear();
    for (const auto* noun : nouns) thing.nouns.push_back(noun->text);
    for (const auto& entry : bindings_->syntax.entries) {
      if (std::ranges::count(adjectives, entry.adjective) != 0)
        thing.adjectives.push_back(entry.text);
    }
  }

  static void read_mentions(const Interests& interests, Mentions& mentions) {
    const auto add = [&](const Interest& interest, bool has_typed_words) {
      for (const EntityId named : interest.entities)
        mentions.things.insert(static_cast<int>(named));
      for (const std::string& literal : interest.literals) {
        if (const auto number = native::number_in(literal)) {
          mentions.numbers.insert(*number);
        } else if (has_typed_words && std::ranges::count(mentions.words, literal) == 0) {
          mentions.words.push_back(literal);
        }
      }
    };
    for (std::size_t action = 0; action < interests.by_action.size(); ++action) {
      const Interest& interest = interests.by_action[action];
      if (interest.acts) mentions.actions.insert(static_cast<int>(action));
      add(interest, interest.reads_typed);
    }
    add(interests.in_any_action, interests.in_any_action.reads_typed);
    add(interests.in_lines, true);
    add(interests.in_properties, true);
    for (const EntityId named : interests.named) mentions.things.insert(static_cast<int>(named));
  }

  Sighting sighting_of(EntityId entity, const native::State& state) const {
    const auto has = [&](EntityId holder, native::Word trait) {
      return exists(trait) && state.get(holder, trait);
    };
    const EntityId room = state.root(entity);
    Sighting sighting{.is_character = has(entity, character_),
                      .was_found = has(entity, moved_) || has(state.parent(entity), visited_)};
    sighting.was_found = (sighting.was_found || has(entity, visited_)) && !has(entity, hidden_);
    if (entity != room && room == state.root(state.player())) {
      sighting.place = state.is_inside(entity, state.player()) ? Sighting::Place::held
                                                               : Sighting::Place::in_room;
    }
    for (std::size_t bit = 0; bit < traits_.size(); ++bit) {
      if (has(entity, traits_[bit])) sighting.traits |= std::uint64_t{1} << bit;
    }
    return sighting;
  }

  void name_what_is_in_sight(native::Turn& turn, Scene& scene) const {
    const std::vector<EntityId> seen = things_in_sight(turn, turn.state().player());
    for (const EntityId entity : seen) {
      Sighting& sighting = scene.things[index_of(entity)];
      sighting.phrase = distinct_name(world_, entity, seen);
      sighting.place = std::min(sighting.place, Sighting::Place::shared);
    }
  }

  /// The standard library's, or else the Infocom library's.
  native::Word trait_named(const char* standard, const char* infocoms) const {
    return world_.stock_property(bindings_ == nullptr ? standard : infocoms);
  }

  const native::World& world_;
  const native::infocom_parser::Bindings* bindings_;
  std::vector<CellUse> uses_;
  std::vector<native::Word> traits_;
  native::Word character_ = trait_named("character", "alive");
  native::Word moved_ = trait_named("moved", "touched");
  native::Word visited_ = trait_named("visited", "touched");
  native::Word hidden_ = trait_named("hidden", "hidden");
};

}  // namespace

std::unique_ptr<const GameModel> world_model(const Session& session) {
  return std::make_unique<WorldModel>(as_world(session));
}

}  // namespace twinlamp::models
