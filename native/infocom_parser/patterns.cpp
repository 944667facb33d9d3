// The resolver's work on a sentence as a whole: its pattern, what it leaves out, and its slots'
// needs.
#include <algorithm>

#include "twinlamp/native/infocom_parser/resolver.hpp"

namespace twinlamp::native::infocom_parser {

bool SentenceResolver::choose_pattern(bool ends_in_preposition) {
  const auto patterns = bindings_.patterns.find(sentence_.verb->verb);
  if (patterns == bindings_.patterns.end()) return fail(Hook::no_verb);

  // In case no pattern fits: the last one that would if the first clause were supplied, and the
  // last that would if the second were.
  std::array<const BoundPattern*, 2> lacking{};
  const int given = sentence_.clause_count;
  for (const BoundPattern& pattern : patterns->second) {
    const auto wanted = std::ssize(pattern.slots);
    const auto agrees = [&](int clause) {
      const int expected = clause < wanted ? pattern.slots[clause].preposition : 0;
      return sentence_.clauses[clause].preposition == expected;
    };
    if (given > wanted) continue;
    if (given == 0 && wanted > 0 && (sentence_.clauses[0].preposition == 0 || agrees(0))) {
      lacking[0] = &pattern;
    } else if (agrees(0) && given == 1 && wanted == 2) {
      lacking[1] = &pattern;
    } else if (agrees(0) && agrees(1)) {
      result_.pattern = &pattern;
      return true;
    }
  }
  const int clause = lacking[0] != nullptr ? 0 : 1;
  if (lacking[clause] == nullptr) return fail(Hook::no_such_pattern);
  result_.pattern = lacking[clause];
  if (guess(*result_.pattern, clause, ends_in_preposition)) return true;
  if (bindings_.lexicon.is_verb_for(sentence_.verb->verb, job::question)) {
    return fail(Hook::unanswerable);
  }
  if (is_order()) return fail(Hook::order_unclear);
  ask_what(*result_.pattern, clause);
  return false;
}

bool SentenceResolver::guess(const BoundPattern& pattern, int clause, bool ends_in_preposition) {
  const BoundSlot& slot = pattern.slots[clause];
  Things& things = result_.things[clause];
  if (exists(slot.blank_entity)) {
    things = {slot.blank_entity};
  } else if (exists(slot.guess_trait)) {
    things = candidates({.trait = slot.guess_trait}, slot, Quantity::the);
    if (things.size() > 1 && is_order()) call(Hook::order_unclear);
    if (things.size() != 1) return false;
    const Value shown = preposition(ends_in_preposition ? 0 : slot.preposition);
    if (call(Hook::guessed, {things.front(), shown}) == Value::flag(false)) things.clear();
  }
  return !things.empty();
}

void SentenceResolver::ask_what(const BoundPattern& pattern, int clause) {
  Question question{sentence_, clause, {&bindings_.lexicon.blank()}};
  const int wanted = question.sentence.clauses[clause].preposition =
      pattern.slots[clause].preposition;
  memory_.ask(question);
  call(Hook::ask_what, {spelt(sentence_.verb), clause == 1 ? phrase_text(0) : Value(),
                        takes_article(0), preposition(wanted)});
}

bool SentenceResolver::check_counts() {
  for (std::size_t clause = 0; clause < result_.pattern->slots.size(); ++clause) {
    if (result_.things[clause].size() > 1 && !result_.pattern->slots[clause].many) {
      return fail(Hook::only_one, {spelt(sentence_.verb), Value::flag(clause == 1)});
    }
  }
  return true;
}

bool SentenceResolver::secure(int clause) {
  if (result_.things[clause].empty()) return true;
  const BoundSlot& slot = result_.pattern->slots[clause];
  if (!slot.take && !slot.must_have) return true;
  const Things& things = result_.things[clause];
  return std::all_of(things.rbegin(), things.rend(), [&](Value thing) {
    return call(Hook::secure, {thing, Value::flag(slot.take), Value::flag(slot.must_have)});
  });
}

}  // namespace twinlamp::native::infocom_parser
