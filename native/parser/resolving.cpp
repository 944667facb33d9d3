#include "twinlamp/native/parser/resolving.hpp"

#include <utility>

namespace twinlamp::native {
namespace {

// One item of a list of things, such as "the brass lamp", "it" or "all coins".
struct Phrase {
  TermRange span;
  std::vector<Value> words;
  const Term* pronoun = nullptr;
  bool all = false;
  bool plural = false;
  bool excepted = false;
};

std::vector<Phrase> phrases_in(const TypedLine& typed, TermRange span) {
  std::vector<Phrase> phrases;
  bool excepted = false;
  bool starts_phrase = true;
  for (std::size_t at = span.begin; at < span.end; ++at) {
    const Term& term = typed[at];
    if (typed.is_link(at) || (term.has(Use::noise) && !term.has(Use::noun))) continue;
    if (term.joins() || term.has(Use::except)) {
      excepted = excepted || term.has(Use::except);
      starts_phrase = true;
      continue;
    }
    if (std::exchange(starts_phrase, false))
      phrases.push_back({.span = {at, at}, .excepted = excepted});
    Phrase& phrase = phrases.back();
    phrase.span.end = at + 1;
    if (term.has(Use::all)) {
      phrase.all = true;
    } else if (term.has(Use::pronoun)) {
      phrase.pronoun = &term;
    } else if (!term.has(Use::stand_in) || phrase.words.empty()) {
      phrase.words.emplace_back(term.word);
      phrase.plural = phrase.plural || term.has(Use::plural);
    }
  }
  return phrases;
}

class Resolver {
 public:
  Resolver(Turn& turn, const TypedLine& typed, const Match& match)
      : turn_(turn), world_(turn.world()), scratch_(turn.scratch()), typed_(typed), match_(match) {}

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
      const std::vector<Value> values = span.empty() ? guess(*element) : fill(slot, span);
      if (miss_) return std::move(*miss_);
      (slot.second ? turn_.command().second : turn_.command().noun) = values.front();
      if (!slot.second) resolution_.nouns = scratch_.list(values);
      named_ = scratch_.list(values);
    }
    return resolution_;
  }

 private:
  std::vector<Value> fail(std::string_view message, std::vector<Value> arguments = {}) {
    miss_ = Miss{message, std::move(arguments)};
    return {};
  }

  std::vector<Value> fill(const Slot& slot, TermRange span) {
    const Term& first = typed_[span.begin];
    switch (slot.kind) {
      case SlotKind::direction: return {first.meaning->value};
      case SlotKind::number: return {Value::number(*first.number)};
      case SlotKind::text: {
        const bool is_quotation =
            first.kind == Token::Kind::quotation && span.end == span.begin + 1;
        return {scratch_.word(is_quotation ? unquoted(first.typed) : typed_.text(span))};
      }
      default: return things(slot, span);
    }
  }

  std::vector<Value> things(const Slot& slot, TermRange span) {
    const std::vector<Phrase> phrases = phrases_in(typed_, span);
    std::vector<Value> chosen;
    for (const Phrase& phrase : phrases) {
      if (phrase.all && !slot.many) return fail("miss_only_one");
      std::vector<Value> found = find(slot, phrase);
      if (miss_) return {};
      std::erase_if(chosen, [&](Value thing) { return std::ranges::count(found, thing) != 0; });
      if (!phrase.excepted) chosen.insert(chosen.end(), found.begin(), found.end());
      resolution_.several = resolution_.several || phrase.all || chosen.size() > 1;
    }
    if (chosen.empty()) return fail("miss_nothing");
    if (chosen.size() > 1 && !slot.many) return fail("miss_only_one");
    return chosen;
  }

  std::vector<Value> find(const Slot& slot, const Phrase& phrase) {
    const bool by_pronoun = phrase.pronoun && phrase.words.empty();
    const auto as_typed = [&] { return scratch_.word(typed_.text(phrase.span)); };
    Value sought =
        by_pronoun ? turn_.call(phrase.pronoun->meaning->referent) : scratch_.list(phrase.words);
    if (by_pronoun && !sought) return fail("miss_pronoun", {as_typed()});
    if (sought.is(Sort::entity)) sought = scratch_.list({&sought, 1});
    // After EXCEPT, the slot's preferences are ignored, so that all that has the words is left out.
    const Value list =
        turn_.call(world_.hooks.find,
                   {sought, phrase.excepted ? Value{} : slot.hints, Value::flag(phrase.all)});
    std::vector<Value> found(scratch_.items(list).begin(), scratch_.items(list).end());
    if (found.empty() && !phrase.all) {
      return by_pronoun ? fail("miss_gone", {sought})
                        : fail("miss_absent", {as_typed(), slot.hints});
    }
    if (phrase.all || phrase.excepted || by_pronoun || (phrase.plural && slot.many)) return found;
    narrow(found, phrase);
    if (found.size() > 1) {
      fail("ask_which", {scratch_.list(found)});
      miss_->gap = {phrase.span.begin};
    }
    return found;
  }

  // Of several things that fit, prefers those for which a typed word is a noun and not only an
  // adjective, and then those whose whole name was typed.
  void narrow(std::vector<Value>& found, const Phrase& phrase) const {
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
    // No answer could tell apart things that have all the same words.
    const Entity& first = world_[found.front().entity()];
    const auto has_same_words = [&](Value thing) {
      const Entity& entity = world_[thing.entity()];
      return entity.nouns == first.nouns && entity.adjectives == first.adjectives;
    };
    if (std::ranges::all_of(found, has_same_words)) found.resize(1);
  }

  std::vector<Value> guess(const Element& wanted) {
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
  Resolution resolution_;
  Value named_;  // What the last slot was filled with.
  std::optional<Miss> miss_;
};

}  // namespace

std::variant<Resolution, Miss> resolve(Turn& turn, const TypedLine& typed, const Match& match) {
  return Resolver(turn, typed, match).resolve();
}

}  // namespace twinlamp::native
