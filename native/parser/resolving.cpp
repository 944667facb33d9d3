#include "twinlamp/native/parser/resolving.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "twinlamp/native/parser/finding.hpp"
#include "twinlamp/native/world/contents.hpp"

namespace twinlamp::native {
namespace {

constexpr int most_repeats = 100;

class Resolver {
 public:
  Resolver(Turn& turn, const TypedLine& typed, const Match& match)
      : turn_(turn),
        world_(turn.world()),
        scratch_(turn.scratch()),
        typed_(typed),
        match_(match),
        finder_(turn, typed) {}

  std::variant<Resolution, Miss> resolve() {
    std::vector<std::pair<const Element*, TermRange>> slots;
    for (const Element& element : match_.line->elements) {
      if (element.is_slot()) slots.emplace_back(&element, match_.phrases[slots.size()]);
    }
    // What ALL covers in "take all from box" depends on the box.
    const bool second_first = slots.size() == 2 && slots[0].first->slot.many &&
                              !slots[1].second.empty() &&
                              typed_[slots[0].second.begin].has(Use::all);
    if (second_first) std::swap(slots[0], slots[1]);
    for (const auto& [element, span] : slots) {
      const Slot& slot = element->slot;
      if (slot.kind == SlotKind::order) continue;
      const Things values = span.empty() ? guess(*element) : fill(slot, span);
      if (miss_) return std::move(*miss_);
      (slot.second ? turn_.command().second : turn_.command().noun) = values.front();
      if (!slot.second) resolution_.nouns = scratch_.list(values);
      named_ = scratch_.list(values);
    }
    if (slots.size() == 1 && field_of(world_, slots[0].first->slot.hints, "verb_as_second"))
      turn_.command().second = typed_[typed_.past_noise({match_.start, match_.end})].word;
    return resolution_;
  }

 private:
  Things fail(std::string_view message, std::vector<Value> arguments = {}) {
    miss_ = Miss{message, std::move(arguments)};
    return {};
  }

  Things fill(const Slot& slot, TermRange span) {
    const Term& first = typed_[span.begin];
    switch (slot.kind) {
      case SlotKind::direction: return {first.meaning->value};
      case SlotKind::number:
        if (field_of(world_, slot.hints, "repeats")) resolution_.times = *first.number;
        if (resolution_.times < 1 || resolution_.times > most_repeats)
          return fail("miss_repeats", {Value::number(most_repeats)});
        return {Value::number(*first.number)};
      case SlotKind::text: {
        const bool is_quotation =
            first.kind == Token::Kind::quotation && span.end == span.begin + 1;
        return {scratch_.word(is_quotation ? unquoted(first.typed) : typed_.text(span))};
      }
      default: return things(slot, span);
    }
  }

  Things things(const Slot& slot, TermRange span) {
    Things chosen;
    bool is_counted = false;
    for (Phrase& phrase : phrases_in(typed_, span)) {
      if (phrase.all && !slot.many) return fail("miss_only_one");
      if (phrase.excepted && phrase.count && phrase.words.empty()) {  // "all coins but two"
        chosen.resize(
            std::clamp<std::ptrdiff_t>(std::ssize(chosen) - *phrase.count, 0, std::ssize(chosen)));
        continue;
      }
      const Things found = find(slot, phrase);
      if (miss_) return {};
      is_counted = is_counted || phrase.count;
      std::erase_if(chosen, [&](Value thing) { return std::ranges::count(found, thing) != 0; });
      if (!phrase.excepted) chosen.insert(chosen.end(), found.begin(), found.end());
      resolution_.several = resolution_.several || phrase.all || chosen.size() > 1;
    }
    if (chosen.empty()) return fail("miss_nothing");
    // Any verb's noun may be counted, as in "eat two plums".
    if (chosen.size() > 1 && !slot.many && (slot.second || !is_counted))
      return fail("miss_only_one");
    return chosen;
  }

  Things find(const Slot& slot, Phrase& phrase) {
    // After EXCEPT, the slot's preferences are ignored, so that all that has the words is left out.
    const Value hints = phrase.excepted ? Value{} : slot.hints;
    if (phrase.count) settle_count(phrase, hints);
    const bool by_pronoun = phrase.pronoun != nullptr && phrase.words.empty();
    if (phrase.count && phrase.words.empty() && !by_pronoun) return find_by_count(slot, phrase);
    Things found = by_pronoun ? find_by_pronoun(phrase, hints) : finder_.named_by(phrase, hints);
    if (miss_ || phrase.all) return found;
    if (found.empty()) {
      miss_ = finder_.miss_for(phrase, slot.hints, match_.start);
      return {};
    }
    if (phrase.count) return take_some(slot, phrase, std::move(found));
    if (phrase.excepted || by_pronoun) return found;
    if (phrase.plural && slot.many) {
      const Things handy = match_.phrases[1].empty() ? Things{} : handy_among(slot, found);
      return handy.empty() ? found : handy;
    }
    narrow(found, phrase);
    if (found.size() < 2) return found;
    if (one_of_each(found).size() > 1) return ask_which(found, phrase.span.begin);
    const Things handy = handy_among(slot, found);
    return {handy.empty() ? found.front() : handy.front()};
  }

  Things find_by_pronoun(const Phrase& phrase, Value hints) {
    Value sought = turn_.call(phrase.pronoun->meaning->referent);
    if (!sought) return fail("miss_pronoun", {scratch_.word(phrase.pronoun->typed)});
    if (sought.is(Sort::entity)) sought = scratch_.list({&sought, 1});
    const Things found = finder_.ask_world(scratch_.items(sought), hints, phrase.all);
    return found.empty() && !phrase.all ? fail("miss_gone", {sought}) : found;
  }

  // Decides whether a phrase's number is a count, or part of a name as in "seven seals".
  void settle_count(Phrase& phrase, Value hints) const {
    const Term& term = typed_[place_of_number(phrase)];
    const bool may_count = exists(world_.stock_procedure("miss_too_few"));
    if (term.has(Use::noun) && may_count && finder_.named_by(phrase, hints).empty()) {
      phrase.words.erase(phrase.words.begin());
      if (phrase.location > 0) --phrase.location;
    } else if (term.has(Use::noun) || !may_count) {
      if (!term.has(Use::noun)) phrase.words.emplace_back(term.word);
      phrase.count.reset();
    }
    if (phrase.all) phrase.count.reset();
  }

  std::size_t place_of_number(const Phrase& phrase) const {
    std::size_t at = phrase.span.begin;
    while (!typed_[at].number) ++at;
    return at;
  }

  // "drop two" is about whatever there are at least two of.
  Things find_by_count(const Slot& slot, const Phrase& phrase) {
    const Value as_typed = scratch_.word(typed_.text(phrase.span));
    if (!slot.many) return fail("miss_absent", {as_typed, slot.hints});
    const Things handy = handy_among(slot, finder_.ask_world({}));
    const auto having_at_least = [&](std::int32_t least) {
      Things found = handy;
      std::erase_if(found, [&](Value thing) { return count_like(thing, handy) < least; });
      return found;
    };
    Things found = having_at_least(std::max(*phrase.count, 2));
    if (found.empty()) found = having_at_least(2);
    if (!found.empty()) return take_some(slot, phrase, std::move(found));
    fail("ask_of_what", {as_typed});
    miss_->gap = {phrase.span.end};
    return {};
  }

  Things take_some(const Slot& slot, const Phrase& phrase, Things found) {
    const std::int32_t count = *phrase.count;
    if (count < 1) return fail("miss_nothing");
    if (Things handy = handy_among(slot, found); std::ssize(handy) >= count)
      found = std::move(handy);
    if (std::ssize(found) < count) return fail("miss_too_few", {scratch_.list(found)});
    const bool has_choice = std::ssize(found) > count && one_of_each(found).size() > 1;
    const auto is_enough = [&](Value thing) { return count_like(thing, found) >= count; };
    if (has_choice && std::ranges::any_of(found, is_enough))
      return ask_which(found, place_of_number(phrase) + 1);
    found.resize(count);
    return found;
  }

  // Those of the things that ALL would cover. For "take coin from purse", that is the coins in the
  // purse, so the second is looked for ahead of its turn, and without asking about it.
  Things handy_among(const Slot& slot, const Things& found) {
    const Slot& last = std::ranges::find_if(match_.line->elements.rbegin(),
                                            match_.line->elements.rend(), &Element::is_slot)
                           ->slot;
    const Value second = turn_.command().second;
    if (&last != &slot && last.second && last.kind == SlotKind::thing && !second) {
      for (const Phrase& phrase : phrases_in(typed_, match_.phrases[1])) {
        const Things holders =
            phrase.words.empty() ? Things{} : finder_.named_by(phrase, last.hints);
        if (holders.size() == 1) turn_.command().second = holders.front();
      }
    }
    Things handy = found.empty() ? found : finder_.ask_world(found, slot.hints, true);
    turn_.command().second = second;
    return handy;
  }

  // No answer could tell apart things that have all the same words, unless they are parts of
  // things that differ.
  bool are_alike(Value a, Value b) const {
    const Entity& one = world_[a.entity()];
    const Entity& other = world_[b.entity()];
    if (one.nouns != other.nouns || one.adjectives != other.adjectives) return false;
    const Word part = world_.stock_property("part");
    const State& state = turn_.state();
    return a == b || !exists(part) || !turn_.get(a.entity(), part) ||
           !turn_.get(b.entity(), part) ||
           are_alike(state.parent(a.entity()), state.parent(b.entity()));
  }

  std::ptrdiff_t count_like(Value thing, const Things& things) const {
    return std::ranges::count_if(things, [&](Value other) { return are_alike(thing, other); });
  }

  Things one_of_each(const Things& things) const {
    Things different;
    for (const Value thing : things) {
      if (count_like(thing, different) == 0) different.push_back(thing);
    }
    return different;
  }

  Things ask_which(const Things& found, std::size_t answer_goes_before) {
    fail("ask_which", {scratch_.list(one_of_each(found))});
    miss_->gap = {answer_goes_before};
    return {};
  }

  // Of several things that fit, prefers those for which a typed word is a noun and not only an
  // adjective, and then those whose whole name was typed.
  void narrow(Things& found, const Phrase& phrase) const {
    const auto is_typed = [&](Word word) {
      return std::ranges::count(phrase.words, Value(word)) != 0;
    };
    const auto prefer = [&](auto is_better) {
      const auto is_worse = [&](Value thing) { return !is_better(world_[thing.entity()]); };
      if (!std::ranges::all_of(found, is_worse)) std::erase_if(found, is_worse);
    };
    if (found.size() < 2) return;
    prefer([&](const Entity& entity) { return std::ranges::any_of(entity.nouns, is_typed); });
    prefer([&](const Entity& entity) { return std::ranges::all_of(entity.name, is_typed); });
  }

  Things guess(const Element& wanted) {
    if (wanted.slot.kind == SlotKind::thing) {
      if (const Value guessed = turn_.call(world_.hooks.guess, {wanted.slot.hints}))
        return {guessed};
    }
    // The question needs the verb and any preposition. For "unlock door", `words` becomes "unlock"
    // and "with", and `untyped`, which is what the player left out, becomes " with".
    std::array<std::string, 2> words;
    std::string untyped;
    std::size_t part = 0;
    std::size_t at = typed_.past_noise({match_.start, match_.end});
    const std::vector<Element>& elements = match_.line->elements;
    for (std::size_t i = 0; &elements[i] != &wanted; ++i) {
      if (elements[i].is_slot()) {
        part = 1;
        at = match_.phrases[0].end;
        if (i >= match_.elements) untyped += " " + turn_.rendered(named_);
        continue;
      }
      at = typed_.past_noise({std::min(at, match_.end), match_.end});
      const bool was_typed = i < match_.elements;
      const Word typed_word = was_typed ? typed_[at++].word : Word{};
      // A verb of one letter, such as X, is given in full.
      const Word word = world_[typed_word].size() > 1 ? typed_word : elements[i].words.front();
      words[part] += (words[part].empty() ? "" : " ") + world_[word];
      if (!was_typed) untyped += " " + world_[word];
    }
    fail("ask_missing",
         {wanted.slot.hints, scratch_.word(words[0]), named_, scratch_.word(words[1])});
    miss_->gap = {match_.end, untyped, wanted.slot.kind == SlotKind::text};
    return {};
  }

  Turn& turn_;
  const World& world_;
  Scratch& scratch_;
  const TypedLine& typed_;
  const Match& match_;
  ThingFinder finder_;
  Resolution resolution_;
  Value named_;  // What the last slot was filled with.
  std::optional<Miss> miss_;
};

}  // namespace

std::variant<Resolution, Miss> resolve(Turn& turn, const TypedLine& typed, const Match& match) {
  return Resolver(turn, typed, match).resolve();
}

}  // namespace twinlamp::native
