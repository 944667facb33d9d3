#include "twinlamp/session/cartridges/world_study/spelling.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/cartridges/world_study/usage.hpp"

namespace twinlamp {
namespace {

using namespace native;

std::string name_of(const World& world, EntityId entity) {
  const Entity& named = world[entity];
  std::string text;
  for (const Word word : named.name.empty() ? named.nouns : named.name) {
    text += (text.empty() ? "" : " ") + world[word];
  }
  return text;
}

/// Whether its verb is the action's own name, as "take" is and "grab" is not.
bool is_plainest(const World& world, const GrammarLine& line) {
  const std::vector<Word>& verbs = line.elements.front().words;
  return !verbs.empty() && world[line.action].name.starts_with(world[verbs.front()]);
}

/// Whether it is one of the library's minor actions, and the author has given it nothing to do.
bool is_unused(const World& world, const Usage& usage, ActionId id) {
  const Action& action = world[id];
  const auto is_authors = [&](RoutineId routine) {
    return exists(routine) && !world[routine].stock;
  };
  const auto is_authors_rule_for_it = [&](const Rule& rule) {
    return rule.moment != Moment::on && is_authors(rule.body) && !rule.triggers.front() &&
           rule.triggers[index_of(id)];
  };
  return field_of(world, action.fields, "needs_rule") && !usage.actions.contains(id) &&
         std::ranges::none_of(
             std::array{action.validate, action.execute, action.report, action.blocked},
             is_authors) &&
         std::ranges::none_of(action.own.rules,
                              [&](RuleId rule) { return is_authors(world[rule].body); }) &&
         std::ranges::none_of(world.rules, is_authors_rule_for_it);
}

std::vector<Word> traits_wanted_by(const World& world, const Action& action, const Slot& slot) {
  std::vector<Word> traits;
  const Value needed = field_of(world, action.fields, "needs_trait");
  if (needed.is(Sort::list) && !slot.second) {
    for (const Value trait : world.lists[needed.index()])
      traits.push_back(static_cast<Word>(trait.index()));
  }
  if (field_of(world, slot.hints, "character")) traits.push_back(world.property_named("character"));
  for (const char* hint : {"prefer", "guess"}) {
    if (const Value trait = field_of(world, slot.hints, hint))
      traits.push_back(static_cast<Word>(trait.index()));
  }
  return traits;
}

}  // namespace

std::vector<Form> forms_of(const World& world) {
  const Usage usage = Usage::of_whole(world);
  std::map<std::pair<ActionId, std::vector<SlotKind>>, Form> by_shape;
  for (const GrammarLine& line : world.grammar.lines) {
    if (is_unused(world, usage, line.action)) continue;
    Form form{&line};
    std::vector<SlotKind> kinds;
    for (const Element& element : line.elements) {
      if (!element.is_slot()) continue;
      form.slots.push_back(element.slot);
      form.wants_held.push_back(static_cast<bool>(field_of(world, element.slot.hints, "held")));
      form.wanted_traits.push_back(traits_wanted_by(world, world[line.action], element.slot));
      kinds.push_back(element.slot.kind);
    }
    const Action& action = world[line.action];
    form.needs_rule = !exists(action.execute) || field_of(world, action.fields, "needs_rule");
    form.is_housekeeping = kinds.empty() && field_of(world, action.fields, "free") &&
                           world[exists(action.execute) ? action.execute : action.report].stock;
    Form& known = by_shape[{line.action, kinds}];
    if (known.line == nullptr || (is_plainest(world, line) && !is_plainest(world, *known.line)))
      known = std::move(form);
  }
  std::vector<Form> forms;
  for (auto& [shape, form] : by_shape) forms.push_back(std::move(form));
  // Where two commands come to the same, the search keeps the one that it tries first. So a
  // solution says "go east", and not "exit" or "follow path".
  const ActionId go = world.action_named("go");
  std::ranges::stable_sort(forms, {}, [&](const Form& form) {
    return std::pair(form.line->action != go, form.slots.size());
  });
  return forms;
}

std::string spell(const World& world, const Form& form, std::span<const std::string_view> fillers) {
  std::string text;
  auto filler = fillers.begin();
  for (const Element& element : form.line->elements) {
    const std::string_view part = !element.is_slot()        ? world[element.words.front()]
                                  : filler != fillers.end() ? *filler++
                                                            : std::string_view();
    if (!text.empty() && part != ",") text += ' ';
    text += part;
  }
  return text;
}

std::vector<EntityId> things_in_sight(Turn& turn, EntityId actor) {
  std::vector<EntityId> seen;
  turn.command().actor = actor;
  for (const char* procedure : {"in_sight", "in_view_beyond"}) {
    const Value sight = turn.call(turn.world().stock_procedure(procedure));
    for (const Value item : turn.scratch().items(sight)) seen.push_back(item.entity());
  }
  return seen;
}

std::string distinct_name(const World& world, EntityId entity,
                          const std::vector<EntityId>& things) {
  const Entity& named = world[entity];
  for (const EntityId other : things) {
    const auto shared = [&](Word word) { return world[other].answers_to(word); };
    if (other == entity || !std::ranges::all_of(named.name, shared)) continue;
    const auto adjective = std::ranges::find_if_not(named.adjectives, shared);
    if (adjective != named.adjectives.end())
      return world[*adjective] + " " + name_of(world, entity);
    const auto noun = std::ranges::find_if_not(named.nouns, shared);
    if (noun != named.nouns.end()) return world[*noun];
  }
  return name_of(world, entity);
}

std::vector<std::pair<EntityId, std::string>> directions_of(const World& world) {
  std::map<EntityId, std::string> words;
  for (const Word word : world.grammar.alphabetical) {
    const Meaning& meaning = world.grammar.meanings.at(word);
    if (!meaning.has(Use::direction)) continue;
    std::string& known = words[meaning.value.entity()];
    if (known.empty() || world[word] == world[meaning.value.entity()].id) known = world[word];
  }
  return {words.begin(), words.end()};
}

}  // namespace twinlamp
