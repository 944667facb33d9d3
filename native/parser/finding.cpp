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
    if (!found.empty() || words.empty()) return found;
    if (words.size() > 1) found = by_whole_and_part(words);
    if (found.empty() && !phrase.all && !names_portable_thing(words)) found = by_scene(phrase);
    if (found.empty() && !names_portable_thing(words)) found = without_fillers(words);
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

Things ThingFinder::without_fillers(std::span<const Value> words) const {
  const auto& meanings = turn_.world().grammar.meanings;
  std::vector<Value> fewer(words.begin(), words.end());
  std::erase_if(fewer, [&](Value word) {
    const auto meaning = meanings.find(static_cast<Word>(word.index()));
    return meaning != meanings.end() && meaning->second.has(Use::filler);
  });
  Things found = fewer.empty() || fewer.size() == words.size() ? Things{} : ask_world(fewer);
  std::erase_if(found, [&](Value thing) {
    return !initial_value(turn_.world(), thing.entity(), "character");
  });
  return found;
}

bool ThingFinder::names_portable_thing(std::span<const Value> words) const {
  const World& world = turn_.world();
  const auto meaning = world.grammar.meanings.find(static_cast<Word>(words.back().index()));
  return meaning != world.grammar.meanings.end() &&
         std::ranges::any_of(meaning->second.bearers, [&](EntityId bearer) {
           const Entity& entity = world[bearer];
           return answers_to_all(entity, words) &&
                  std::ranges::count(entity.nouns, meaning->first) &&
                  !initial_value(world, bearer, "room") && !initial_value(world, bearer, "fixed");
         });
}

Things ThingFinder::by_scene(const Phrase& phrase) const {
  const World& world = turn_.world();
  const Scene scene(turn_);
  const std::span<const Value> words = phrase.words;
  const auto last = static_cast<Word>(words.back().index());
  Things found;
  for (const EntityId thing : scene.things()) {
    if (words.size() > 1 && std::ranges::count(world[thing].nouns, last) != 0 &&
        scene.describes(thing, typed_.text(phrase.span))) {
      found.emplace_back(thing);
    }
  }
  if (!found.empty()) return found;
  for (const EntityId thing : scene.with_other_number(typed_[phrase.span.end - 1].typed)) {
    if (answers_to_all(world[thing], words.first(words.size() - 1))) found.emplace_back(thing);
  }
  return found;
}

bool ThingFinder::is_only_prose(const Phrase& phrase) const {
  const World& world = turn_.world();
  // The noun is the last word before any "of" or "on": the lid, in "tin lid" or "lid of tin".
  const Term* noun = nullptr;
  for (std::size_t at = phrase.span.begin; at < phrase.span.end; ++at) {
    const Term& term = typed_[at];
    if (noun && (term.has(Use::glue) || term.has(Use::location))) break;
    if (term.has(Use::noun)) noun = &term;
  }
  if (!noun) return false;
  // The prose may speak of a thing that matters and is elsewhere, such as the sword that was lost.
  const bool is_whole_word = folded(noun->typed) == world[noun->word];
  if (is_whole_word && names_portable_thing(phrase.words)) return false;

  const Scene scene(turn_);
  const auto names_something_in_sight = [&](const Term& term) {
    return std::ranges::any_of(scene.things(),
                               [&](EntityId thing) { return world[thing].answers_to(term.word); });
  };
  for (std::size_t at = phrase.span.begin; at < phrase.span.end; ++at) {
    const Term& term = typed_[at];
    if (term.has(Use::noun) && !scene.mentions(term.typed) && !names_something_in_sight(term) &&
        !(term.meaning->bearers.empty() && scene.replies_mention(term.typed))) {
      return false;
    }
  }
  if (names_something_in_sight(*noun) && !scene.mentions(typed_.text(phrase.span))) return false;
  // A coat that is seen here is not the one that is fixed in another room.
  const auto could_be_meant = [&](EntityId bearer) {
    return answers_to_all(world[bearer], phrase.words) && !initial_value(world, bearer, "room") &&
           std::ranges::count(world[bearer].nouns, noun->word) != 0 &&
           (initial_value(world, bearer, "hidden") || turn_.state().root(bearer) == turn_.here() ||
            !scene.shows(noun->typed));
  };
  return !is_whole_word || std::ranges::none_of(noun->meaning->bearers, could_be_meant);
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
