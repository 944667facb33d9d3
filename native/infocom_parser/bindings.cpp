#include "twinlamp/native/infocom_parser/bindings.hpp"

#include <array>

#include <fmt/core.h>

#include "twinlamp/native/definition/mistakes.hpp"

namespace twinlamp::native::infocom_parser {
namespace {

struct HookShape {
  std::string_view name;
  int parameters = 0;
};

/// In the order of `Hook`.
constexpr std::array<HookShape, index_of(Hook::again_muddled) + 1> hook_shapes{{
    {"begin_sentence", 1}, {"can_see", 0},       {"stand_in", 1},         {"referent", 1},
    {"secure", 3},         {"carry_out", 5},     {"empty_line", 0},       {"unknown_word", 1},
    {"misused_word", 1},   {"too_many_clauses"}, {"order_without_comma"}, {"no_verb"},
    {"no_such_pattern"},   {"unanswerable"},     {"order_unclear"},       {"noun_missing"},
    {"only_one", 2},       {"ask_what", 4},      {"ask_which", 2},        {"guessed", 2},
    {"picked", 1},         {"oops_alone"},       {"oops_in_quotes"},      {"oops_too_long"},
    {"oops_needless"},     {"again_first"},      {"again_fragment"},      {"again_mistake"},
    {"again_muddled"},
}};

}  // namespace

Bindings::Bindings(Syntax source, const World& world, const SourceLocation& place)
    : syntax(std::move(source)),
      words(world.entities.size()),
      bearing(world.entity_named("bearing")),
      typed_direction(world.variable_named("typed_direction")),
      hidden(world.property_named("hidden")),
      open(world.property_named("open")),
      transparent(world.property_named("transparent")),
      surface(world.property_named("surface")),
      searchable(world.property_named("searchable")),
      shares(world.property_named("shares")),
      mentions(world.property_named("mentions")),
      everywhere(world.entity_named("everywhere")),
      typed_number(world.variable_named("typed_number")),
      next_words(world.variable_named("next_words")) {
  Mistakes mistakes;
  const auto needed = [&](auto found, std::string_view sort, const std::string& name) {
    if (!exists(found) && !name.empty()) {
      mistakes.add(place, fmt::format("the grammar needs {} called \"{}\"", sort, name));
    }
    return found;
  };
  for (const auto& [name, parameters] : hook_shapes) {
    const RoutineId routine = needed(world.procedure_named(name), "a procedure", std::string(name));
    if (exists(routine) && world[routine].parameters != parameters) {
      mistakes.add(world[routine].place,
                   fmt::format("the grammar gives \"{}\" {} parameters", name, parameters));
    }
    hooks.push_back(routine);
  }
  walking = needed(world.action_named(syntax.walking), "an action", syntax.walking);
  for (const auto& [verb, lines] : syntax.patterns) {
    for (const Pattern& line : lines) {
      BoundPattern& bound = patterns[verb].emplace_back();
      bound.action = needed(world.action_named(line.action), "an action", line.action);
      for (const Slot& slot : line.slots) {
        bound.slots.push_back({slot,
                               needed(world.property_named(slot.guess), "a trait", slot.guess),
                               needed(world.entity_named(slot.blank), "a thing", slot.blank)});
      }
    }
  }
  for (const Naming& naming : syntax.namings) {
    const EntityId entity = needed(world.entity_named(naming.entity), "a thing", naming.entity);
    EntityWords& own = words[index_of(entity)];
    for (const std::size_t noun : naming.nouns) own.nouns.push_back(&syntax.entries.at(noun));
    own.adjectives = naming.adjectives;
  }
  mistakes.throw_if_any();
}

}  // namespace twinlamp::native::infocom_parser
