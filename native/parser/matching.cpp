#include "twinlamp/native/parser/matching.hpp"

#include <algorithm>
#include <utility>

#include "twinlamp/native/world/contents.hpp"

namespace twinlamp::native {
namespace {

bool is_naming(const Term& term) {
  return term.has(Use::noun) || term.has(Use::pronoun) || term.has(Use::all) ||
         term.has(Use::stand_in);
}

// Whether the nouns and adjectives at the start of the span all belong to one entity.
bool names_one_entity(const World& world, const TypedLine& typed, TermRange span) {
  if (!typed[span.begin].has(Use::noun)) return false;
  return std::ranges::any_of(typed[span.begin].meaning->bearers, [&](EntityId entity) {
    for (std::size_t at = span.begin + 1; at < span.end; ++at) {
      if (!is_naming(typed[at]) && !typed[at].has(Use::noise)) break;
      if (!world[entity].answers_to(typed[at].word)) return false;
    }
    return true;
  });
}

// Whether a term may be in a phrase that is read leniently: the 3 and "of" of "3 of them", or the
// "on" of "dial on radio".
bool is_count_or_link(const TypedLine& typed, TermRange span, std::size_t at) {
  const Term& term = typed[at];
  if (term.number) {
    return at == span.begin || !is_naming(typed[at - 1]) || typed[at - 1].has(Use::all);
  }
  return at > span.begin && (term.has(Use::glue) || term.has(Use::location)) &&
         (is_naming(typed[at - 1]) || typed[at - 1].number);
}

class Matcher {
 public:
  Matcher(const World& world, const TypedLine& typed, TermRange sentence, Phrasing phrasing)
      : world_(world), typed_(typed), sentence_(sentence), phrasing_(phrasing) {}

  std::optional<Match> best_of(const std::vector<int>& first, const std::vector<int>& second) {
    std::optional<Match> last_resort;
    for (const std::vector<int>* lines : {&first, &second}) {
      for (const int line : *lines) {
        if (!fits_whole(world_.grammar.lines[line])) continue;
        if (!uses_preposition_as_name()) return match_;
        if (!last_resort) last_resort = match_;
      }
    }
    return last_resort ? last_resort : partial_;
  }

 private:
  // Of the lines that the sentence is only the start of, the first of the highest rank is kept.
  enum class Rank : std::uint8_t { other, names_character, lacks_only_first_slot };

  bool fits_whole(const GrammarLine& line) {
    match_ = {.line = &line, .start = sentence_.begin};
    return fit(0, 0, sentence_.begin);
  }

  // A room called "On the Roof" makes "on" a word of a name, so "turn on lamp" fits `turn <thing>`.
  // Such a match is taken only if no other line fits.
  bool uses_preposition_as_name() const {
    std::size_t slot = 0;
    for (const Element& element : match_.line->elements) {
      if (!element.is_slot()) continue;
      const TermRange phrase = match_.phrases[slot++];
      for (std::size_t at = phrase.begin; element.slot.kind == SlotKind::thing && at < phrase.end;
           ++at) {
        const bool has_other_use =
            typed_[at].has(Use::preposition) || typed_[at].has(Use::direction);
        if (has_other_use && !typed_[at].joins() && !typed_.is_link(at)) return true;
      }
    }
    return false;
  }

  // Whether the line from `element` on fits the terms from `at` on. `slot` counts the slots filled.
  bool fit(std::size_t element, std::size_t slot, std::size_t at) {
    const std::vector<Element>& elements = match_.line->elements;
    const std::size_t next = typed_.past_noise({at, sentence_.end});
    match_.elements = element;
    match_.end = next;
    if (element == elements.size()) {
      // "Fill the lamp again" means no more than "fill the lamp".
      if (phrasing_ == Phrasing::lenient && next + 1 == sentence_.end &&
          typed_[next].has(Use::again))
        match_.end = sentence_.end;
      return match_.end == sentence_.end || starts_next_command(next);
    }
    const Element& wanted = elements[element];
    if (wanted.is_slot() && wanted.slot.kind == SlotKind::text && at < sentence_.end) {
      return fit_phrase(element, slot, {at, sentence_.end});
    }
    if (next == sentence_.end) return remember_partial(slot);
    if (!wanted.is_slot()) {
      return std::ranges::count(wanted.words, typed_[next].word) &&
             fit(element + 1, slot, next + 1);
    }
    match_.phrases[slot] = {next, next + 1};
    switch (wanted.slot.kind) {
      case SlotKind::direction:
        return typed_[next].has(Use::direction) && fit(element + 1, slot + 1, next + 1);
      case SlotKind::number: return typed_[next].number && fit(element + 1, slot + 1, next + 1);
      case SlotKind::order: match_.elements = elements.size(); return true;
      default:
        return fit_phrase(element, slot,
                          {next, end_of_phrases(world_, typed_, {next, sentence_.end}, phrasing_)});
    }
  }

  // Tries the longest phrase for the slot first, and then shorter ones, until the rest fits too.
  bool fit_phrase(std::size_t element, std::size_t slot, TermRange longest) {
    const std::vector<Element>& elements = match_.line->elements;
    const bool is_text = elements[element].slot.kind == SlotKind::text;
    const bool slot_follows = element + 1 < elements.size() && elements[element + 1].is_slot();
    for (TermRange phrase = longest; !phrase.empty(); --phrase.end) {
      const Term& last = typed_[phrase.end - 1];
      if (!is_text && !is_naming(last) && !(phrasing_ == Phrasing::lenient && last.number))
        continue;
      // "Give brass key" must not become the giving of a key to something brass.
      if (!is_text && slot_follows && phrase.end < longest.end && is_naming(typed_[phrase.end]) &&
          names_one_entity(world_, typed_, {phrase.end - 1, phrase.end + 1})) {
        continue;
      }
      match_.phrases[slot] = phrase;
      if (fit(element + 1, slot + 1, phrase.end)) return true;
    }
    return false;
  }

  bool starts_next_command(std::size_t at) const {
    if (!typed_[at].joins()) return false;
    while (at < sentence_.end && typed_[at].joins()) ++at;
    return at < sentence_.end && typed_[at].starts_command();
  }

  // Whether the line's first slot wants a character, and was given the name of one.
  bool names_character() const {
    const Slot& slot = std::ranges::find_if(match_.line->elements, &Element::is_slot)->slot;
    const Meaning* last = typed_[match_.phrases[0].end - 1].meaning;
    return last != nullptr && field_of(world_, slot.hints, "character") &&
           std::ranges::any_of(last->bearers, [&](EntityId bearer) {
             return static_cast<bool>(initial_value(world_, bearer, "character"));
           });
  }

  // The sentence has run out before the line of grammar. "turn" means `turn <thing>` and not `turn
  // on <thing>`, and "feed goat" means `feed <character> <held>` and not `feed <held> to
  // <character>`. Always returns false, since the line does not fit whole.
  bool remember_partial(std::size_t slot) {
    const std::vector<Element>& elements = match_.line->elements;
    const auto left = std::span(elements).subspan(match_.elements);
    const auto missing = std::ranges::find_if(left, &Element::is_slot);
    if (missing == left.end() || elements[0].is_slot() || missing->slot.kind == SlotKind::order) {
      return false;
    }
    const Rank rank = missing != left.begin()         ? Rank::other
                      : slot == 0                     ? Rank::lacks_only_first_slot
                      : partial_ && names_character() ? Rank::names_character
                                                      : Rank::other;
    if (partial_ && rank <= partial_rank_) return false;
    partial_ = match_;
    partial_rank_ = rank;
    for (; slot < partial_->phrases.size(); ++slot) partial_->phrases[slot] = {};
    return false;
  }

  const World& world_;
  const TypedLine& typed_;
  TermRange sentence_;
  Phrasing phrasing_;
  Match match_;
  std::optional<Match> partial_;
  Rank partial_rank_ = Rank::other;
};

}  // namespace

std::size_t end_of_phrases(const World& world, const TypedLine& typed, TermRange span,
                           Phrasing phrasing) {
  std::size_t end = span.begin;
  for (std::size_t at = span.begin; at < span.end; ++at) {
    const Term& term = typed[at];
    const bool may_start_command =
        at > span.begin && typed[at - 1].joins() && term.starts_command();
    if (may_start_command && !names_one_entity(world, typed, {at, span.end})) break;
    if (is_naming(term)) {
      end = at + 1;
    } else if (phrasing == Phrasing::lenient && is_count_or_link(typed, span, at)) {
      if (term.number) end = at + 1;
    } else if (!term.has(Use::noise) &&
               (at == span.begin ||
                !(term.joins() || term.has(Use::except) || typed.is_link(at)))) {
      break;
    }
  }
  return end;
}

std::optional<Match> match(const World& world, const TypedLine& typed, TermRange sentence) {
  const std::size_t first = typed.past_noise(sentence);
  if (first == sentence.end || !typed[first].meaning) return std::nullopt;
  const std::vector<int>* sooner = &typed[first].meaning->lines;
  const std::vector<int>* later = &world.grammar.verbless;
  if (typed[first].is_minor_verb()) std::swap(sooner, later);
  const auto found = Matcher(world, typed, sentence, Phrasing::strict).best_of(*sooner, *later);
  return found ? found
               : Matcher(world, typed, sentence, Phrasing::lenient).best_of(*sooner, *later);
}

std::optional<Match> match_otherwise(const World& world, const TypedLine& typed,
                                     TermRange sentence) {
  std::vector<int> lines = typed[typed.past_noise(sentence)].meaning->lines;
  std::erase_if(lines, [&](int line) {
    return std::ranges::none_of(world.grammar.lines[line].elements, [&](const Element& element) {
      return element.is_slot() && field_of(world, element.slot.hints, "otherwise");
    });
  });
  const auto found = Matcher(world, typed, sentence, Phrasing::strict).best_of(lines, {});
  return found && found->is_whole() ? found : std::nullopt;
}

}  // namespace twinlamp::native
