// Finds circular locks: a key that can be reached only by opening the lock that it fits, perhaps by
// way of other locks. It walks the world from the start, opening each lock whose key it has passed.
// Whatever an author's rule could move, open or bring into reach is taken to be so from the start.
#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include <fmt/core.h>

#include "twinlamp/native/library/editions.hpp"
#include "twinlamp/native/play/builtins.hpp"
#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/authoring/checks/findings.hpp"

namespace twinlamp {
namespace {

using namespace native;

// These only look at what they are given, or act through the library's own rules.
constexpr std::array harmless_calls{"carried", "visible", "reachable", "inside",       "has_light",
                                    "chance",  "random",  "mentions",  "award",        "achieve",
                                    "win",     "lose",    "die",       "end",          "start",
                                    "cancel",  "resume",  "agreed",    "min",          "max",
                                    "sort_of", "reveal",  "paragraph", "describe_room"};
constexpr std::array properties_of_locks{"locked", "open",   "openable",  "key",    "transparent",
                                         "exits",  "shares", "flammable", "region", "part"};

// What the author's rules could do about locks.
class Loopholes {
 public:
  Loopholes(const World& world, const Usage& usage)
      : entities(usage.loose_entities), world_(world) {
    anything = usage.runs_script;
    for (const Routine& routine : world.routines) {
      if (routine.stock) continue;
      read(routine.body);
      const bool replaces_library = exists(world.procedure_named(routine.name)) &&
                                    !is_newer_than(first_edition, NameSort::routine, routine.name);
      anything = anything || (replaces_library && routine.body.op != Op::passage);
    }
    for (const Action& action : world.actions) {
      const bool is_librarys = !is_newer_than(first_edition, NameSort::action, action.name);
      anything =
          anything || (is_librarys && exists(action.validate) && !world[action.validate].stock);
    }
    // Without its validation, an action would go through any lock.
    anything = anything || !has_usual_checks();
    for (const EntityId entity : entities_of(world)) read_entity(entity);
  }

  bool anything = false;        ///< The rules do something that cannot be followed.
  std::set<EntityId> entities;  ///< Each may be reached, and may be open.

 private:
  bool has_usual_checks() const {
    const auto is_validation = [](const Stage& stage) {
      const Phase* phase = std::get_if<Phase>(&stage);
      return phase != nullptr && *phase == Phase::validate;
    };
    return std::ranges::any_of(world_.order, is_validation) &&
           std::ranges::all_of(std::array{"open", "unlock"}, [&](const char* name) {
             return exists(world_[world_.action_named(name)].validate);
           });
  }

  void read(const Code& code) {
    const std::span<const Code> children = world_.children(code);
    if (code.op == Op::constant && code.operand.is(Sort::entity))
      entities.insert(code.operand.entity());
    if (code.op == Op::set_part) anything = true;
    if (code.op == Op::set_item) note_setting(children);
    const bool is_call = code.op == Op::call || code.op == Op::builtin;
    const bool is_harmless =
        is_call && std::ranges::count(harmless_calls, callee_of(world_, code)) != 0;
    if (is_call && !is_harmless && could_move_things(code)) note_arguments(children);
    const bool only_looks =
        is_harmless || code.op == Op::equal || code.op == Op::within || code.op == Op::property;
    for (const Code& child : children) {
      if (code.op == Op::print && child.op == Op::call &&
          world_.routines[child.operand.index()].stock)
        continue;
      if (!only_looks || child.op != Op::constant) read(child);
    }
  }

  bool could_move_things(const Code& call) const {
    if (call.op == Op::builtin) return builtins()[call.operand.index()].nature == Builtin::effect;
    const Routine& routine = world_.routines[call.operand.index()];
    return routine.stock && routine.body.op != Op::passage;
  }

  // The noun, the second and the player's room have been reached already. But moving the player
  // into the noun could get past its lock.
  void note_arguments(std::span<const Code> arguments) {
    const Value actor = number_of(Part::actor);
    for (const Code& argument : arguments) {
      const bool moves_player =
          &argument != arguments.data() && argument.operand != actor &&
          (arguments[0].operand == Value(world_.player) || arguments[0].op == Op::part);
      const bool is_known = argument.op == Op::constant || argument.op == Op::here ||
                            argument.op == Op::self || argument.op == Op::bind ||
                            (argument.op == Op::part && !moves_player);
      anything = anything || !is_known;
      acts_on_noun_ = acts_on_noun_ || argument.op == Op::part;
    }
  }

  void note_setting(std::span<const Code> parts) {
    if (parts[0].op == Op::constant || parts[0].op == Op::self) return;
    const auto property = static_cast<Word>(parts[1].operand.index());
    anything = anything || parts[1].op != Op::constant || !parts[1].operand.is(Sort::word) ||
               std::ranges::count(properties_of_locks, world_[property]) != 0;
  }

  void read_entity(EntityId id) {
    const Entity& entity = world_[id];
    const auto is_authors = [&](RuleId rule) { return !world_[world_[rule].body].stock; };
    // A rule of its own, or steps in one of its texts, may do anything to `self`.
    bool acts_on_itself =
        std::ranges::any_of(entity.own.rules, is_authors) ||
        std::ranges::any_of(world_.kind_rules[entity.kind_rules].rules, is_authors) ||
        std::ranges::any_of(world_.trait_rules.rules, is_authors);
    for (std::size_t i = index_of(column::name); i < world_.columns; ++i) {
      const std::string_view property = world_[static_cast<Word>(i)];
      const Value value = world_.initial[index_of(world_.cell(id, static_cast<Word>(i)))];
      if (value.is(Sort::entity) && property != "key") entities.insert(value.entity());
      if (value.sort() < Sort::list) continue;
      Usage usage(world_);
      usage.add(value);
      acts_on_itself = acts_on_itself || usage.acts || value.is(Sort::formula);
      if (property != "exits")
        entities.insert(usage.loose_entities.begin(), usage.loose_entities.end());
    }
    if (initial_value(world_, id, "playable") || initial_value(world_, id, "schedule"))
      entities.insert(id);
    // What is seen through glass can be the noun.
    if (acts_on_noun_ && initial_value(world_, id, "transparent")) entities.insert(id);
    if (acts_on_itself && !initial_value(world_, id, "room")) entities.insert(id);
  }

  const World& world_;
  bool acts_on_noun_ = false;
};

class LockWalker {
 public:
  LockWalker(const World& world, const std::set<EntityId>& loose, EntityId supposed_open = {})
      : world_(world), loose_(loose), supposed_open_(supposed_open) {
    for (const EntityId entity : loose) reach(entity);
    for (EntityId at = world.player; exists(at); at = parent(at)) reach(at);
    reach(world.entity_named("everywhere"));
    // Each lock that opens may let out what was passed over, so go round until nothing is new.
    for (std::size_t known = 0; known != reached_.size();) {
      known = reached_.size();
      for (std::size_t next = 0; next < order_.size(); ++next) look_from(order_[next]);
    }
  }

  bool reaches(EntityId entity) const { return reached_.contains(entity); }
  bool is_shut(EntityId lock) const {
    return lock != supposed_open_ && get(lock, "locked") && !get(lock, "open") &&
           !get(lock, "flammable") && !loose_.contains(lock) && !reaches(get(lock, "key").entity());
  }
  bool cannot_follow() const { return cannot_follow_; }

 private:
  Value get(EntityId entity, std::string_view property) const {
    return initial_value(world_, entity, property);
  }
  EntityId link(EntityId entity, Word column) const {
    return static_cast<EntityId>(world_.initial[index_of(world_.cell(entity, column))].index());
  }
  EntityId parent(EntityId entity) const { return link(entity, column::parent); }

  void reach(EntityId entity) {
    if (exists(entity) && reached_.insert(entity).second) order_.push_back(entity);
  }

  void look_from(EntityId entity) {
    bool holds_someone = false;
    for (EntityId at = link(entity, column::first_child); exists(at);
         at = link(at, column::next_sibling)) {
      holds_someone = holds_someone || get(at, "character");
      if (!is_shut(entity) || get(at, "part")) reach(at);
    }
    cannot_follow_ = cannot_follow_ || (holds_someone && is_shut(entity));
    if (get(entity, "character")) reach(parent(entity));
    const Value exits = get(entity, "exits");
    if (!exits.is(Sort::record)) return;
    for (const Record::Field& exit : world_.records[exits.index()].fields) {
      const Value to = field_of(world_, exit.value, "to");
      const Value door = field_of(world_, exit.value, "door");
      cannot_follow_ = cannot_follow_ || to.is(Sort::formula) || door.is(Sort::formula);
      reach(door.entity());
      if (!is_shut(door.entity())) reach(to.entity());
    }
  }

  const World& world_;
  const std::set<EntityId>& loose_;
  EntityId supposed_open_;
  std::set<EntityId> reached_;
  std::vector<EntityId> order_;
  bool cannot_follow_ = false;
};

}  // namespace

void check_locks(const World& world, const Usage& usage, Findings& findings) {
  const Loopholes loopholes(world, usage);
  if (loopholes.anything) return;
  const LockWalker walk(world, loopholes.entities);
  for (const EntityId lock : entities_of(world)) {
    if (walk.cannot_follow() || !walk.reaches(lock) || !walk.is_shut(lock)) continue;
    const EntityId key = initial_value(world, lock, "key").entity();
    if (!exists(key) || !LockWalker(world, loopholes.entities, lock).reaches(key)) continue;
    findings.add(world[lock].place,
                 fmt::format(R"("{0}" can't be unlocked: its key, "{1}", can be got only by )"
                             R"(opening "{0}")",
                             world[lock].id, world[key].id));
  }
}

}  // namespace twinlamp
