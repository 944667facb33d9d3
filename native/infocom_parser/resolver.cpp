#include "twinlamp/native/infocom_parser/resolver.hpp"

namespace twinlamp::native::infocom_parser {

std::optional<Resolution> Resolver::resolve(bool ends_in_preposition) {
  if (!choose_pattern(ends_in_preposition)) return std::nullopt;
  turn_.command().action = result_.pattern->action;
  // The second phrase goes first, so its question is the one asked if both are in doubt.
  if (!read_phrase(1) || !read_phrase(0)) return std::nullopt;
  leave_out_exceptions();
  if (!check_counts() || !secure(0) || !secure(1)) return std::nullopt;
  return std::move(result_);
}

Value Resolver::call(Hook hook, std::initializer_list<Value> arguments) const {
  return turn_.call(bindings_[hook], arguments);
}

bool Resolver::fail(Hook hook, std::initializer_list<Value> arguments) const {
  call(hook, arguments);
  return false;
}

bool Resolver::is_order() const { return turn_.command().actor.entity() != turn_.world().player; }

/// Of a sentence that was pieced together, only the dictionary's spellings are left.
Value Resolver::spelt(const Token& token) const {
  return turn_.scratch().word(sentence_.pieced ? token->text : token.typed);
}

Value Resolver::preposition(int number) const {
  const auto found = bindings_.syntax.prepositions.find(number);
  return found == bindings_.syntax.prepositions.end() ? Value()
                                                      : turn_.scratch().word(found->second);
}

Value Resolver::phrase_text(int clause, bool explain_it) const {
  std::string text;
  bool spaced = false;
  for (const Token& token : sentence_.clauses[clause].phrase.value_or(Tokens())) {
    if (token->does(job::comma)) {
      text += ", ";
      spaced = false;
      continue;
    }
    if (spaced) text += ' ';
    spaced = true;
    Value shown = spelt(token);
    if (token->does(job::number) && exists(bindings_.typed_number)) {
      shown = turn_.get(bindings_.typed_number);
    } else if (token->does(job::me) || (token->does(job::it) && explain_it && !sentence_.pieced)) {
      if (const Value meant = call(Hook::referent, {Value::flag(token->does(job::me))}))
        shown = meant;
    }
    text += turn_.rendered(shown);
  }
  return turn_.scratch().word(text);
}

Value Resolver::takes_article(int clause) const {
  const std::optional<Tokens>& phrase = sentence_.clauses[clause].phrase;
  return Value::flag(phrase && !phrase->empty() && !phrase->front()->does(job::me | job::number));
}

}  // namespace twinlamp::native::infocom_parser
