#include "twinlamp/native/infocom_parser/resolver.hpp"

namespace twinlamp::native::infocom_parser {

std::optional<ResolvedSentence> SentenceResolver::resolve(bool ends_in_preposition) {
  if (!choose_pattern(ends_in_preposition)) return std::nullopt;
  turn_.command().action = result_.pattern->action;
  // If both phrases are in doubt, the question is about the one that is read first.
  const int first = is_early() ? 0 : 1;
  if (!read_phrase(first) || !read_phrase(1 - first)) return std::nullopt;
  leave_out_exceptions();
  if (!check_counts() || !secure(0) || !secure(1)) return std::nullopt;
  return std::move(result_);
}

Value SentenceResolver::call(Hook hook, std::initializer_list<Value> arguments) const {
  return turn_.call(bindings_[hook], arguments);
}

bool SentenceResolver::fail(Hook hook, std::initializer_list<Value> arguments) const {
  call(hook, arguments);
  return false;
}

bool SentenceResolver::is_order() const {
  return turn_.command().actor.entity() != turn_.world().player;
}

/// A word as the parser quotes it. Once a question has been answered, Infocom's parser has lost
/// what was typed, and quotes the dictionary's shortened word: "lanter".
Value SentenceResolver::spelt(const TypedWord& token) const {
  return turn_.scratch().word(sentence_.from_answer ? token->text : token.typed);
}

Value SentenceResolver::preposition(int number) const {
  const auto found = bindings_.syntax.prepositions.find(number);
  return found == bindings_.syntax.prepositions.end() ? Value()
                                                      : turn_.scratch().word(found->second);
}

Value SentenceResolver::phrase_text(int clause, bool explain_it) const {
  std::string text;
  bool spaced = false;
  for (const TypedWord& token : sentence_.clauses[clause].phrase.value_or(TypedWords())) {
    if (token->does(job::comma) && !is_early()) {
      text += ", ";
      spaced = false;
      continue;
    }
    if (spaced) text += ' ';
    spaced = true;
    Value shown = spelt(token);
    if (token->does(job::number) && !is_early() && exists(bindings_.typed_number)) {
      shown = turn_.get(bindings_.typed_number);
    } else if ((token->does(job::me) && !is_early()) ||
               (token->does(job::it) && explain_it && !sentence_.from_answer)) {
      if (const Value meant = call(Hook::referent, {Value::flag(token->does(job::me))}))
        shown = meant;
    }
    text += turn_.rendered(shown);
  }
  return turn_.scratch().word(text);
}

Value SentenceResolver::takes_article(int clause) const {
  const std::optional<TypedWords>& phrase = sentence_.clauses[clause].phrase;
  return Value::flag(phrase && !phrase->empty() &&
                     (is_early() || !phrase->front()->does(job::me | job::number)));
}

}  // namespace twinlamp::native::infocom_parser
