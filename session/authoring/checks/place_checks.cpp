// Works out what the player could ever come to, supposing that every condition could be met.
#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/authoring/checks/findings.hpp"

namespace twinlamp {
namespace {

using namespace native;

constexpr std::array revealing_properties{"under", "behind", "conceals"};
constexpr std::array bringing_properties{"shares", "source_of", "region", "starts_holding",
                                         "overlooks"};
/// These name an entity without leading to it. Any other property might be used to.
constexpr std::array inert_properties{"key", "leads", "wanders", "gifts", "exits", "tied_to"};
/// These bring nothing into play.
constexpr std::array inert_calls{"carried", "visible", "reachable", "inside", "remove", "cancel"};

class PlaceChecker {
 public:
  PlaceChecker(const World& world, const Usage& usage)
      : world_(world),
        usage_(usage),
        met_(world.entities.size()),
        children_(world.entities.size()) {
    for (const EntityId entity : entities_of(world))
      children_[index_of(parent(entity))].push_back(entity);
    for (const Code* call : usage.calls) note_call(*call);
    for (const EntityId entity : usage.loose_entities) let_loose(entity);
    for (const EntityId entity : entities_of(world)) {
      if (goes_anywhere_ && get(entity, "room")) meet(entity);
      if (get(entity, "schedule") || get(entity, "made_of")) meet(entity);
      if (may_be_played(entity)) meet(root(entity));
    }
    meet(root(world.player));
    meet(world.entity_named("everywhere"));
    while (!waiting_.empty()) {
      const EntityId entity = waiting_.back();
      waiting_.pop_back();
      look_from(entity);
    }
  }

  void report(Findings& findings) const {
    for (const EntityId entity : entities_of(world_)) {
      if (world_[entity].stock || entity == world_.player) continue;
      const std::string problem = problem_with(entity);
      if (!problem.empty())
        findings.add(world_[entity].place, fmt::format("\"{}\" {}", world_[entity].id, problem));
    }
    report_namesakes(findings);
  }

 private:
  Value get(EntityId entity, std::string_view property) const {
    return initial_value(world_, entity, property);
  }
  EntityId parent(EntityId entity) const {
    return static_cast<EntityId>(
        world_.initial[index_of(world_.cell(entity, column::parent))].index());
  }
  EntityId root(EntityId entity) const {
    while (exists(parent(entity))) entity = parent(entity);
    return entity;
  }
  bool is_thing(EntityId entity) const { return get(entity, "thing") || get(entity, "character"); }
  bool is_ever_set(std::string_view property) const {
    return usage_.properties_set.contains(world_.property_named(property));
  }

  bool may_be_played(EntityId entity) const {
    return exists(world_.hooks.player) && get(entity, "character") &&
           (get(entity, "playable") || usage_.entities.contains(entity) || has_rules(entity));
  }

  void meet(EntityId entity) {
    if (!exists(entity) || met_[index_of(entity)]) return;
    met_[index_of(entity)] = true;
    waiting_.push_back(entity);
  }

  void let_loose(EntityId entity) {
    meet(entity);
    revealed_.insert(entity);
    moved_.insert(entity);
  }

  /// Whatever is handed to a call could be put to any use, unless the call is known to do less.
  void note_call(const Code& call) {
    const std::string_view callee = callee_of(world_, call);
    const std::span<const Code> arguments = world_.children(call);
    const auto argument = [&](std::size_t i) {
      return arguments[i].op == Op::constant ? arguments[i].operand.entity() : EntityId{};
    };
    if (std::ranges::count(inert_calls, callee) != 0 || arguments.empty()) return;
    if (callee == "every") return note_every(arguments[0]);
    if (callee == "move" || callee == "move_first") {
      meet(argument(0));
      moved_.insert(argument(0));
      const bool moves_player =
          is_player(world_, arguments[0]) || may_be_played(argument(0)) ||
          get(argument(0), "enterable") ||
          (arguments[0].op == Op::part && arguments[0].operand == number_of(Part::actor));
      if (moves_player || !exists(argument(0))) meet(root(argument(1)));
      goes_anywhere_ |= moves_player && is_worked_out(arguments[1]);
      moves_anything_ |= arguments[0].op == Op::self;
      return;
    }
    goes_anywhere_ |= callee == "teleport" && is_worked_out(arguments[0]);
    reveals_anything_ |= (callee == "reveal" || callee == "discover") && !exists(argument(0));
    for (std::size_t i = 0; i < arguments.size(); ++i) let_loose(argument(i));
  }

  /// What a variable holds is known to be loose, and `here` has been reached.
  static bool is_worked_out(const Code& place) {
    return place.op != Op::constant && place.op != Op::variable && place.op != Op::here;
  }

  void note_every(const Code& trait) {
    const std::string_view name =
        trait.operand.is(Sort::word)
            ? std::string_view(world_[static_cast<Word>(trait.operand.index())])
            : "";
    const bool is_known = trait.op == Op::constant && !is_ever_set(name);
    for (const EntityId entity : entities_of(world_)) {
      if (!is_known || get(entity, name)) let_loose(entity);
    }
  }

  /// Whether some rule could get the holder open, or its contents out, with no key.
  bool may_be_forced(EntityId holder) const {
    return get(holder, "open") || get(holder, "flammable") || has_rules(holder) ||
           usage_.entities.contains(holder) || is_ever_set("locked") || is_ever_set("open") ||
           is_ever_set("key") || is_ever_set("openable");
  }

  bool has_rules(EntityId entity) const {
    return !world_[entity].own.rules.empty() ||
           !world_.kind_rules[world_[entity].kind_rules].rules.empty();
  }

  std::vector<EntityId> entities_in(Value value) const {
    if (value.is(Sort::entity)) return {value.entity()};
    Usage usage(world_);
    if (value.is(Sort::list) || value.is(Sort::record) || value.is(Sort::formula)) usage.add(value);
    return {usage.entities.begin(), usage.entities.end()};
  }

  void look_from(EntityId entity) {
    for (const EntityId child : children_[index_of(entity)]) meet(child);
    if (const Value exits = get(entity, "exits"); exits.is(Sort::record)) {
      for (const Record::Field& exit : world_.records[exits.index()].fields) {
        for (const char* field : {"to", "door"}) {
          for (const EntityId there : entities_in(field_of(world_, exit.value, field))) meet(there);
        }
      }
    }
    for (std::size_t i = index_of(column::name) + 1; i < world_.columns; ++i) {
      const Value value = world_.initial[index_of(world_.cell(entity, static_cast<Word>(i)))];
      if (value.sort() < Sort::entity || value.is(Sort::routine)) continue;
      const auto is_in = [&](const auto& names) {
        return std::ranges::count(names, world_[static_cast<Word>(i)]) != 0;
      };
      if (is_in(inert_properties)) continue;
      for (const EntityId other : entities_in(value)) {
        if (is_in(bringing_properties)) {
          meet(other);
        } else if (is_in(revealing_properties) || !value.is(Sort::list) || is_read_by_author(i)) {
          let_loose(other);
        }
      }
    }
  }

  /// Topics and menus are lists too, but what their steps do has been looked at with all the
  /// others.
  bool is_read_by_author(std::size_t column) const {
    return usage_.properties_read.contains(static_cast<Word>(column));
  }

  std::string problem_with(EntityId entity) const {
    if (get(entity, "room"))
      return met_[index_of(entity)] ? "" : "is a room that no exit or effect reaches";
    const bool is_named = usage_.entities.contains(entity) || met_[index_of(entity)];
    if (get(entity, "ending") && !is_named) return "is an ending that nothing reaches";
    if (get(entity, "timer") && !is_named && !get(entity, "running"))
      return "is a timer that nothing starts";
    if (get(entity, "achievement") && !is_named && !get(entity, "when"))
      return "is an achievement that nothing grants";
    if (!is_thing(entity)) return "";
    if (world_[entity].nouns.empty()) return "can't be named: it has no noun";
    // What is inside a room or a thing that is never met is left to the finding about that.
    if (!met_[index_of(entity)])
      return exists(parent(entity)) || (moves_anything_ && has_rules(entity))
                 ? ""
                 : "can't be got: it is nowhere, and nothing brings it into play";
    if (get(entity, "hidden") == Value::flag(true) && !revealed_.contains(entity) &&
        !reveals_anything_ && !is_ever_set("hidden")) {
      return "can't be got: it is hidden, and nothing reveals it";
    }
    const EntityId holder = parent(entity);
    if (get(holder, "locked") && !met_[index_of(get(holder, "key").entity())] &&
        !moved_.contains(entity) && !has_rules(entity) && !may_be_forced(holder)) {
      return fmt::format("can't be got: it is locked in \"{}\", and there is no key to be had",
                         world_[holder].id);
    }
    return "";
  }

  /// Two things side by side that answer to just the same words, and are not simply two of a kind.
  void report_namesakes(Findings& findings) const {
    std::map<std::pair<EntityId, std::set<Word>>, EntityId> named;
    for (const EntityId entity : entities_of(world_)) {
      if (!is_thing(entity) || !exists(parent(entity)) || get(entity, "hidden")) continue;
      std::set<Word> words(world_[entity].nouns.begin(), world_[entity].nouns.end());
      words.insert(world_[entity].adjectives.begin(), world_[entity].adjectives.end());
      const auto [other, is_first] = named.try_emplace({root(entity), std::move(words)}, entity);
      if (is_first || get(entity, "description") == get(other->second, "description")) continue;
      findings.add(
          world_[entity].place,
          fmt::format(R"("{}" can't be named beside "{}", which answers to the same words)",
                      world_[entity].id, world_[other->second].id));
    }
  }

  const World& world_;
  const Usage& usage_;
  std::vector<bool> met_;
  std::vector<std::vector<EntityId>> children_;
  std::vector<EntityId> waiting_;
  std::set<EntityId> revealed_;
  std::set<EntityId> moved_;
  // Each is set by a step whose subject is only worked out in play.
  bool reveals_anything_ = false;
  bool moves_anything_ = false;
  bool goes_anywhere_ = false;
};

}  // namespace

void check_places(const World& world, const Usage& usage, Findings& findings) {
  PlaceChecker(world, usage).report(findings);
}

}  // namespace twinlamp
