#include "twinlamp/native/parser/matching.hpp"

namespace twinlamp::native {
namespace {

bool is_naming(const Term& term) {
  return term.has(Use::noun) || term.has(Use::pronoun) || term.has(Use::all) ||
         term.has(Use::stand_in);
}

// Whether any one entity has all the words of the run of names that starts the span.
bool names_one_entity(const World& world, const TypedLine& typed, Span span) {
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
  Matcher(const World& world, const TypedLine& typed, Span sentence)
      : world_(world), typed_(typed), sentence_(sentence) {}

  bool fits_whole(const GrammarLine& line) {
    match_ = {.line = &line, .start = sentence_.begin};
    return fit(0, 0, sentence_.begin);
  }

  // A name such as "On the Roof" makes a noun of a preposition, so that a slot can swallow it.
  bool is_strained() const {
    std::size_t slot = 0;
    for (const Element& element : match_.line->elements) {
      if (!element.is_slot()) continue;
      const Span phrase = match_.phrases[slot++];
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
  bool fit(std::size_t element, std::size_t slot, std::size_t at) {
    const std::vector<Element>& elements = match_.line->elements;
    const std::size_t next = typed_.past_noise({at, sentence_.end});
    match_.elements = element;
    match_.end = next;
    if (element == elements.size()) return next == sentence_.end || starts_chain(next);
    const Element& wanted = elements[element];
    if (wanted.is_slot() && wanted.slot.kind == SlotKind::text && at < sentence_.end) {
      return fit_phrase(element, slot, {at, sentence_.end});
    }
    if (next == sentence_.end) return note_partial(slot);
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

  // Gives a slot as much as leaves the rest of the line able to fit.
  bool fit_phrase(std::size_t element, std::size_t slot, Span longest) {
    const std::vector<Element>& elements = match_.line->elements;
    const bool is_text = elements[element].slot.kind == SlotKind::text;
    const bool abuts = element + 1 < elements.size() && elements[element + 1].is_slot();
    for (Span phrase = longest; !phrase.empty(); --phrase.end) {
      if (!is_text && !is_naming(typed_[phrase.end - 1])) continue;
      // "Give brass key" must not become the giving of a key to something brass.
      if (!is_text && abuts && phrase.end < longest.end && is_naming(typed_[phrase.end]) &&
          names_one_entity(world_, typed_, {phrase.end - 1, phrase.end + 1})) {
        continue;
      }
      match_.phrases[slot] = phrase;
      if (fit(element + 1, slot + 1, phrase.end)) return true;
    }
    return false;
  }

  bool starts_chain(std::size_t at) const {
    if (!typed_[at].joins()) return false;
    while (at < sentence_.end && typed_[at].joins()) ++at;
    return at < sentence_.end && typed_[at].starts_command();
  }

  // "Turn" is the start of "turn <thing>" sooner than of "turn on <thing>".
  bool note_partial(std::size_t slot) {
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
  Span sentence_;
  Match match_;
  std::optional<Match> partial_;
  bool partial_is_direct_ = false;
};

}  // namespace

std::size_t end_of_phrases(const World& world, const TypedLine& typed, Span span) {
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

std::optional<Match> match(const World& world, const TypedLine& typed, Span sentence) {
  const std::size_t first = typed.past_noise(sentence);
  if (first == sentence.end || !typed[first].meaning) return std::nullopt;
  Matcher matcher(world, typed, sentence);
  std::optional<Match> strained;
  for (const std::vector<int>* lines : {&typed[first].meaning->lines, &world.grammar.verbless}) {
    for (const int line : *lines) {
      if (!matcher.fits_whole(world.grammar.lines[line])) continue;
      if (!matcher.is_strained()) return matcher.whole();
      if (!strained) strained = matcher.whole();
    }
  }
  return strained ? strained : matcher.partial();
}

}  // namespace twinlamp::native
