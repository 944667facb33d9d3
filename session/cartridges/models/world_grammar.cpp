#include "twinlamp/session/cartridges/models/world_grammar.hpp"

#include <algorithm>
#include <map>

#include "twinlamp/native/infocom_parser/bindings.hpp"
#include "twinlamp/native/infocom_parser/infocom_parser.hpp"
#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/cartridges/world_study/spelling.hpp"

namespace twinlamp::models {
namespace {

namespace infocom = native::infocom_parser;

std::uint64_t bit_for(native::Word trait, std::vector<native::Word>& traits) {
  constexpr std::size_t most_traits = 64;
  const auto index = static_cast<std::size_t>(std::ranges::find(traits, trait) - traits.begin());
  if (!exists(trait) || index == most_traits) return 0;
  if (index == traits.size()) traits.push_back(trait);
  return std::uint64_t{1} << index;
}

Slot standard_slot(const native::World& world, const Form& form, std::size_t index,
                   std::vector<native::Word>& traits) {
  const native::Slot& source = form.slots[index];
  Slot slot{.held = form.wants_held[index],
            .many = source.many,
            .anywhere = static_cast<bool>(field_of(world, source.hints, "anywhere"))};
  if (!form.wanted_traits[index].empty())
    slot.trait = bit_for(form.wanted_traits[index][0], traits);
  if (source.kind == native::SlotKind::direction) slot.kind = Slot::Kind::direction;
  if (source.kind == native::SlotKind::number) slot.kind = Slot::Kind::number;
  if (source.kind == native::SlotKind::text) slot.kind = Slot::Kind::topic;
  return slot;
}

Grammar standard_grammar(const native::World& world, std::vector<native::Word>& traits) {
  Grammar grammar;
  for (const Form& form : forms_of(world)) {
    const native::ActionId action = form.line->action;
    for (auto [name, command] : {std::pair("look", &grammar.look),
                                 {"inventory", &grammar.inventory},
                                 {"wait", &grammar.wait}}) {
      if (form.slots.empty() && action == world.stock_action(name))
        *command = spell(world, form, {});
    }
    const bool is_order =
        std::ranges::count(form.slots, native::SlotKind::order, &native::Slot::kind) != 0;
    if (form.is_housekeeping || is_order) continue;
    GrammarLine& line = grammar.lines.emplace_back(GrammarLine{.action = static_cast<int>(action)});
    std::size_t slots = 0;
    for (const native::Element& element : form.line->elements) {
      line.parts.push_back(element.is_slot()
                               ? Part{.slot = standard_slot(world, form, slots++, traits)}
                               : Part{{world[element.words.front()]}});
    }
  }
  for (const auto& [direction, word] : directions_of(world)) grammar.directions.push_back(word);
  const auto means_all = [&](native::Word word) {
    return exists(word) && world.grammar.meanings.contains(word) &&
           world.grammar.meanings.at(word).has(native::Use::all);
  };
  const auto all = std::ranges::find_if(world.grammar.alphabetical, means_all);
  if (!means_all(world.words.find("all")) && all != world.grammar.alphabetical.end())
    grammar.all = world[*all];
  return grammar;
}

Grammar infocom_grammar(const infocom::Bindings& bindings, std::vector<native::Word>& traits) {
  Grammar grammar;
  std::map<int, std::vector<std::string>> verbs;
  std::map<std::string, std::string> longest_words;
  for (const infocom::Entry& entry : bindings.syntax.entries) {
    if (bindings.patterns.contains(entry.verb)) verbs[entry.verb].push_back(entry.text);
    if (entry.direction.empty()) continue;
    std::string& longest = longest_words[entry.direction];
    if (entry.text.size() > longest.size()) longest = entry.text;
  }
  for (const auto& [direction, word] : longest_words) grammar.directions.push_back(word);
  for (const auto& [verb, words] : verbs) {
    for (const infocom::BoundPattern& pattern : bindings.patterns.at(verb)) {
      GrammarLine line{{{words}}, static_cast<int>(pattern.action)};
      for (const infocom::BoundSlot& slot : pattern.slots) {
        const auto preposition = bindings.syntax.prepositions.find(slot.preposition);
        if (preposition != bindings.syntax.prepositions.end())
          line.parts.push_back({{preposition->second}});
        const unsigned places = slot.places & (infocom::place::held | infocom::place::in_room);
        line.parts.push_back({.slot = {.held = slot.must_have || places == infocom::place::held,
                                       .many = slot.many,
                                       .trait = bit_for(slot.guess_trait, traits),
                                       .test = slot.take ? "take" : ""}});
      }
      grammar.lines.push_back(std::move(line));
    }
  }
  return grammar;
}

}  // namespace

Grammar world_grammar(const native::World& world, std::vector<native::Word>& traits) {
  const infocom::Bindings* bindings = infocom::bindings_of(*world.reader);
  return bindings != nullptr ? infocom_grammar(*bindings, traits) : standard_grammar(world, traits);
}

}  // namespace twinlamp::models
