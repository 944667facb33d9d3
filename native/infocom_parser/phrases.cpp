// The resolver's work on one noun phrase: lists, ALL and EXCEPT, and which thing is meant.
#include <algorithm>
#include <utility>

#include "twinlamp/native/infocom_parser/resolver.hpp"

namespace twinlamp::native::infocom_parser {

bool SentenceResolver::read_phrase(int clause) {
  const std::optional<TypedWords>& phrase = sentence_.clauses[clause].phrase;
  if (!phrase || clause >= std::ssize(result_.pattern->slots)) return true;
  PhraseSoFar reading{.clause = clause, .into = &result_.things[clause]};
  reading.into->clear();
  for (auto at = phrase->begin(); at != phrase->end(); ++at) {
    const TypedWord& token = *at;
    const bool is_last = at + 1 == phrase->end();
    const auto count_as = [&](Quantity quantity) {
      reading.quantity = quantity;
      // The word after "all of" is taken for an article, whatever it is.
      if (!is_last && at[1]->does(job::of))
        at += std::min<std::ptrdiff_t>(2, phrase->end() - at - 1);
    };
    if (token->does(job::all)) {
      count_as(Quantity::all);
    } else if (token->does(job::except)) {
      if (!add_things(reading)) return false;
      exceptions_.clear();
      reading.into = &exceptions_;
    } else if (token->does(job::one | job::any) && reading.adjective == nullptr) {
      count_as(Quantity::any);
    } else if (token->does(job::one | job::any)) {
      const TypedWord last = bindings_.lexicon.token(memory_[Memory::last_noun]);
      reading.noun = last.is_known() ? &last : nullptr;
      if (!add_things(reading)) return false;
      if (is_last) return true;
    } else if (token->does(job::joins) && (is_last || !at[1]->does(job::joins))) {
      reading.is_list = true;
      if (!add_things(reading)) return false;
    } else if (token->adjective != 0 && reading.adjective == nullptr) {
      reading.adjective = &token;
    } else if (token->noun) {
      reading.noun = &token;
      memory_[Memory::last_noun] = token->text;
    }
  }
  result_.all = (result_.all && !is_early()) || reading.quantity == Quantity::all;
  return add_things(reading);
}

/// Adds what the noun and adjective so far name, and uses them up.
bool SentenceResolver::add_things(PhraseSoFar& reading) {
  if (reading.noun == nullptr && reading.adjective != nullptr && (*reading.adjective)->noun) {
    reading.noun = std::exchange(reading.adjective, nullptr);
  }
  if (reading.noun == nullptr && take_as_bearing(reading)) return true;
  const Description wanted{
      .noun = reading.noun != nullptr ? reading.noun->entry : nullptr,
      .adjective = reading.adjective != nullptr ? (*reading.adjective)->adjective : 0};
  if (wanted.noun == nullptr && wanted.adjective == 0 && reading.quantity != Quantity::all) {
    return fail(Hook::noun_missing);
  }
  const Things found = candidates(wanted, result_.pattern->slots[reading.clause], reading.quantity);
  if (found.size() > 1 && reading.quantity == Quantity::the) {
    ask_which(reading, found);
    return false;
  }
  Things& into = *reading.into;
  into.insert(into.end(), found.begin(), found.end());
  if (found.empty() && !may_find_nothing(reading.quantity)) {
    into.push_back(call(Hook::stand_in, {phrase_text(reading.clause, false)}));
    if (!into.back()) return false;
  } else if (reading.quantity == Quantity::any) {
    // Asking for any one thing forgets the rest of the list.
    into = {
        into[found.size() > 1 ? turn_.transaction().draw(static_cast<int>(found.size())) - 1 : 0]};
    if (found.size() > 1) call(Hook::picked, {into.front()});
  }
  reading.noun = reading.adjective = nullptr;
  return true;
}

/// In PUSH MACHINE EAST, an adjective that is also a direction stands in for the whole phrase.
bool SentenceResolver::take_as_bearing(PhraseSoFar& reading) {
  if (!exists(bindings_.bearing) || !exists(bindings_.typed_direction)) return false;
  if (reading.adjective == nullptr || (*reading.adjective)->direction.empty()) return false;
  const TypedWord& way = *std::exchange(reading.adjective, nullptr);
  turn_.transaction().set(bindings_.typed_direction, turn_.world().entity_named(way->direction));
  *reading.into = {bindings_.bearing};
  return true;
}

Things SentenceResolver::candidates(const Description& wanted, const Slot& slot,
                                    Quantity quantity) {
  Scope scope(bindings_, turn_, wanted);
  const bool lit = static_cast<bool>(call(Hook::can_see));
  // ALL looks only in the slot's own places, so that DROP ALL covers just what is held. A slot
  // with no places and no other options looks everywhere.
  const bool is_plain = slot.places == 0 && !slot.many && !slot.take && !slot.must_have;
  const bool narrowly = quantity == Quantity::all && !is_plain;
  Things found = scope.nearby(narrowly ? slot.places : place::anywhere, lit);
  if (found.size() > 1 && quantity == Quantity::the) {
    if (Things likely = scope.nearby(slot.places, lit); !likely.empty()) return likely;
  }
  return found.empty() && !may_find_nothing(quantity) ? scope.scenery() : found;
}

void SentenceResolver::ask_which(const PhraseSoFar& reading, const Things& things) {
  if (is_order() || reading.noun == nullptr) {
    call(is_order() ? Hook::order_unclear : Hook::noun_missing);
    return;
  }
  const int clause = reading.into == &result_.things[0] ? 0 : 1;
  const bool whole_phrase = !sentence_.from_answer && !reading.is_list;
  memory_.ask({sentence_, clause, *reading.noun});
  call(Hook::ask_which,
       {whole_phrase ? phrase_text(clause) : turn_.scratch().word((*reading.noun)->text),
        turn_.scratch().list(things)});
}

/// The exceptions are taken from the first clause, or from the second if the first has none of
/// them.
void SentenceResolver::leave_out_exceptions() {
  const auto is_excepted = [&](Value thing) { return std::ranges::count(exceptions_, thing) != 0; };
  for (int clause = 0; clause < 2; ++clause) {
    if (sentence_.clauses[clause].phrase &&
        std::erase_if(result_.things[clause], is_excepted) > 0) {
      return;
    }
  }
}

}  // namespace twinlamp::native::infocom_parser
