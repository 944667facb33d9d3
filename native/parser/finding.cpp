#include "twinlamp/native/parser/finding.hpp"

#include <algorithm>
#include <cstddef>

#include "twinlamp/native/parser/explaining.hpp"
#include "twinlamp/native/parser/scene.hpp"
#include "twinlamp/native/world/contents.hpp"

namespace twinlamp::native {
namespace {

// The ways to divide a phrase multiply with its words, so a longer one is only read whole.
constexpr std::size_t most_words_to_divide = 6;

bool answers_to_all(const Entity& entity, std::span<const Value> words) {
  return std::ranges::all_of(
      words, [&](Value word) { return entity.answers_to(static_cast<Word>(word.index())); });
}

}  // namespace

Things ThingFinder::ask_world(std::span<const Value> sought, Value hints, bool all) const {
  const Value list =
      turn_.call(turn_.world().hooks.find, {turn_.scratch().list(sought), hints, Value::flag(all)});
  const std::span<const Value> found = turn_.scratch().items(list);
  return {found.begin(), found.end()};
}

Things ThingFinder::named_by(const Phrase& phrase, Value hints) const {
  const std::span<const Value> words = phrase.words;
  Things found;
  if (phrase.location != 0) {
    found = inside(words.first(phrase.location), words.subspan(phrase.location));
  } else {
    found = ask_world(words, hints, phrase.all);
    if (!found.empty() || words.size() < 2) return found;
    found = by_whole_and_part(words);
    if (found.empty()) found = by_description(phrase);
  }
  return found.empty() ? found : ask_world(found, hints, phrase.all);
}

Things ThingFinder::inside(std::span<const Value> inner, std::span<const Value> outer) const {
  Things found = ask_world(inner);
  if (found.empty() || outer.empty()) return {};
  Things holders = ask_world(outer);
  if (answers_to_all(turn_.world()[turn_.here()], outer)) holders.emplace_back(turn_.here());
  if (holders.empty()) holders = by_whole_and_part(outer);
  // "The water in the cup" can only be told from that in the jug by giving the cup.
  for (const Value holder : holders) {
    if (turn_.state().has_portion(holder.entity(), found.front().entity())) return {holder};
  }
  std::erase_if(found, [&](Value thing) {
    return std::ranges::none_of(holders, [&](Value holder) {
      return turn_.state().is_inside(thing.entity(), holder.entity());
    });
  });
  return found;
}

Things ThingFinder::by_whole_and_part(std::span<const Value> words) const {
  for (std::size_t cut = 1; cut < words.size() && words.size() <= most_words_to_divide; ++cut) {
    Things found = inside(words.subspan(cut), words.first(cut));
    if (found.empty()) found = inside(words.first(cut), words.subspan(cut));
    if (!found.empty()) return found;
  }
  return {};
}

Things ThingFinder::by_description(const Phrase& phrase) const {
  const Scene scene(turn_);
  const auto last = static_cast<Word>(phrase.words.back().index());
  Things found;
  for (const EntityId thing : scene.things()) {
    if (std::ranges::count(turn_.world()[thing].nouns, last) != 0 &&
        scene.describes(thing, typed_.text(phrase.span))) {
      found.emplace_back(thing);
    }
  }
  return found;
}

bool ThingFinder::is_only_prose(const Phrase& phrase) const {
  const World& world = turn_.world();
  const Scene scene(turn_);
  const auto names_something_in_sight = [&](const Term& term) {
    return std::ranges::any_of(scene.things(),
                               [&](EntityId thing) { return world[thing].answers_to(term.word); });
  };
  // The noun is the last word before any "of" or "on": the lid, in "tin lid" or "lid of tin".
  const Term* noun = nullptr;
  bool is_past_noun = false;
  for (std::size_t at = phrase.span.begin; at < phrase.span.end; ++at) {
    const Term& term = typed_[at];
    is_past_noun = is_past_noun || (noun && (term.has(Use::glue) || term.has(Use::location)));
    if (!term.has(Use::noun)) continue;
    if (!scene.mentions(term.typed) && !names_something_in_sight(term)) return false;
    if (!is_past_noun) noun = &term;
  }
  if (!noun) return false;
  if (names_something_in_sight(*noun) && !scene.mentions(typed_.text(phrase.span))) return false;
  // The prose may speak of a thing that matters and is elsewhere, such as the sword that was lost.
  // Plain scenery that this room's prose shares with another room does not count as that.
  const auto matters = [&](EntityId bearer) {
    const Entity& entity = world[bearer];
    const auto has = [&](const char* trait) { return initial_value(world, bearer, trait); };
    const bool is_plain = has("scenery") && !has("hidden") && entity.own.rules.empty() &&
                          world.kind_rules[entity.kind_rules].rules.empty();
    return answers_to_all(entity, phrase.words) && !has("room") &&
           !(is_plain && scene.room_mentions(noun->typed));
  };
  return folded(noun->typed) != world[noun->word] ||
         std::ranges::none_of(noun->meaning->bearers, matters);
}

Miss ThingFinder::miss_for(const Phrase& phrase, Value hints, std::size_t command_start) const {
  const World& world = turn_.world();
  // In "sharpen knife on stone", both are here, but the words were no location after all.
  const std::span<const Value> all_words = phrase.words;
  if (phrase.location != 0 && !ask_world(all_words.first(phrase.location)).empty() &&
      !ask_world(all_words.subspan(phrase.location)).empty()) {
    std::size_t at = phrase.span.begin;
    while (!typed_[at].has(Use::location)) ++at;
    return miss_for_rest(turn_, typed_, {command_start, at}, phrase.span.end);
  }
  const Value words = turn_.scratch().word(typed_.text(phrase.span));
  const bool is_unimportant =
      may_say_more(world, "miss_unimportant", "miss_absent") && is_only_prose(phrase);
  return {is_unimportant ? "miss_unimportant" : "miss_absent", {words, hints}};
}

}  // namespace twinlamp::native
