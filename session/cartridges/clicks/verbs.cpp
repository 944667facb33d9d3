#include "twinlamp/session/cartridges/clicks/verbs.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp::clicks {
namespace {

using native::Element;
using native::GrammarLine;
using native::Value;

constexpr int usual_menu_order = 5;

bool is_second_slot(const Element& element) { return element.is_slot() && element.slot.second; }

/// Null for a line that no click can fill in, such as one whose noun is a number.
const GrammarLine** place_for(const GrammarLine& line, Verb& verb) {
  const auto& elements = line.elements;
  const auto slots = std::ranges::count_if(elements, &Element::is_slot);
  if (slots == 0) return &verb.alone;
  const bool takes_thing = std::ranges::any_of(elements, [](const Element& element) {
    return element.is_slot() && !element.slot.second &&
           element.slot.kind == native::SlotKind::thing;
  });
  if (!takes_thing || elements[0].is_slot()) return nullptr;
  return slots == 1 ? &verb.with_noun : &verb.with_second;
}

/// Greater for a line that words its action better: "pour X in Y" rather than "pour X back in Y".
std::pair<bool, bool> merit_of(const GrammarLine& line) {
  constexpr std::size_t verb_noun_preposition_second = 4;
  return {line.stock, line.elements.size() <= verb_noun_preposition_second};
}

/// As it was compiled, so that a formula is not worked out.
Value field_of(const native::World& world, native::ActionId action, std::string_view name) {
  const Value key = world.words.find(name);
  for (const auto& field : world.records[world[action].fields.index()].fields) {
    if (field.key == key) return field.value;
  }
  return {};
}

}  // namespace

std::vector<Verb> menu_verbs(native::Turn& turn) {
  const native::World& world = turn.world();
  std::vector<Verb> verbs(world.actions.size(), {.is_under_more = true});
  for (const GrammarLine& line : world.grammar.lines) {
    Verb& verb = verbs[index_of(line.action)];
    verb.action = line.action;
    if (line.stock) verb.is_under_more = false;
    const GrammarLine** place = place_for(line, verb);
    if (place && (!*place || merit_of(line) > merit_of(**place))) *place = &line;
  }
  for (const native::Rule& rule : world.rules) {
    if (!world[rule.body].stock) verbs[index_of(rule.first_action)].is_under_more = true;
  }
  std::erase_if(verbs, [&](const Verb& verb) {
    return !exists(verb.action) || field_of(world, verb.action, "offered") == Value::flag(false);
  });
  for (Verb& verb : verbs) {
    const Value order = field_of(world, verb.action, "menu_order");
    verb.has_condition = field_of(world, verb.action, "offered") != Value{};
    verb.is_under_more = verb.is_under_more || verb.has_condition || order;
    verb.order = order ? order.as_number() : usual_menu_order;
  }
  std::ranges::stable_sort(verbs, {}, &Verb::order);
  return verbs;
}

bool is_offered(native::Turn& turn, const Verb& verb, Value noun, Value second) {
  if (!verb.has_condition) return false;
  turn.command() = {verb.action, turn.command().actor, noun, second};
  return static_cast<bool>(turn.item(verb.action, turn.world().words.find("offered")));
}

std::string worded(const native::World& world, const GrammarLine& line, std::string_view noun,
                   std::string_view second) {
  std::string text;
  for (const Element& element : line.elements) {
    std::string_view part = element.slot.second ? second : noun;
    if (!element.is_slot()) part = world[element.words[0]];
    if (!text.empty() && !part.empty()) text += ' ';
    text += part;
  }
  return text;
}

const Element& second_slot(const GrammarLine& line) {
  return *std::ranges::find_if(line.elements, is_second_slot);
}

}  // namespace twinlamp::clicks
