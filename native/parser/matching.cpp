#include "twinlamp/native/parser/matching.hpp"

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

class Matcher {
 public:
  Matcher(const World& world, const TypedLine& typed, TermRange sentence)
      : world_(world), typed_(typed), sentence_(sentence) {}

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

  const Match& whole() const { return match_; }
  const std::optional<Match>& partial() const { return partial_; }

 private:
  // Whether the line from `element` on fits the terms from `at` on. `slot` counts the slots filled.
  bool fit(std::size_t element, std::size_t slot, std::size_t at) {
    const std::vector<Element>& elements = match_.line->elements;
    const std::size_t next = typed_.past_noise({at, sentence_.end});
    match_.elements = element;
    match_.end = next;
    if (element == elements.size()) return next == sentence_.end || starts_next_command(next);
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
                          {next, end_of_phrases(world_, typed_, {next, sentence_.end})});
    }
  }

  // Tries the longest phrase for the slot first, and then shorter ones, until the rest fits too.
  bool fit_phrase(std::size_t element, std::size_t slot, TermRange longest) {
    const std::vector<Element>& elements = match_.line->elements;
    const bool is_text = elements[element].slot.kind == SlotKind::text;
    const bool slot_follows = element + 1 < elements.size() && elements[element + 1].is_slot();
    for (TermRange phrase = longest; !phrase.empty(); --phrase.end) {
      if (!is_text && !is_naming(typed_[phrase.end - 1])) continue;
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

  // The sentence has run out before the line of grammar. The first such line is remembered, but
  // one that lacks only its first slot is better: "turn" means `turn <thing>`, not `turn on
  // <thing>`. Always returns false, since the line does not fit whole.
  bool remember_partial(std::size_t slot) {
    const std::vector<Element>& elements = match_.line->elements;
    const auto left = std::span(elements).subspan(match_.elements);
    const auto missing = std::ranges::find_if(left, &Element::is_slot);
    if (missing == left.end() || elements[0].is_slot() || missing->slot.kind == SlotKind::order) {
      return false;
    }
    const bool is_direct = slot == 0 && missing == left.begin();
    if (partial_ && (!is_direct || partial_is_direct_)) return false;
    partial_ = match_;
    partial_is_direct_ = is_direct;
    for (; slot < partial_->phrases.size(); ++slot) partial_->phrases[slot] = {};
    return false;
  }

  const World& world_;
  const TypedLine& typed_;
  TermRange sentence_;
  Match match_;
  std::optional<Match> partial_;
  bool partial_is_direct_ = false;
};

}  // namespace

std::size_t end_of_phrases(const World& world, const TypedLine& typed, TermRange span) {
  std::size_t end = span.begin;
  for (std::size_t at = span.begin; at < span.end; ++at) {
    const Term& term = typed[at];
    const bool may_start_command =
        at > span.begin && typed[at - 1].joins() && term.starts_command();
    if (may_start_command && !names_one_entity(world, typed, {at, span.end})) break;
    if (is_naming(term)) {
      end = at + 1;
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
  Matcher matcher(world, typed, sentence);
  std::optional<Match> last_resort;
  for (const std::vector<int>* lines : {&typed[first].meaning->lines, &world.grammar.verbless}) {
    for (const int line : *lines) {
      if (!matcher.fits_whole(world.grammar.lines[line])) continue;
      if (!matcher.uses_preposition_as_name()) return matcher.whole();
      if (!last_resort) last_resort = matcher.whole();
    }
  }
  return last_resort ? last_resort : matcher.partial();
}

}  // namespace twinlamp::native
