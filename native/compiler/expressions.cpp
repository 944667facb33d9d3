// The expression language, by recursive descent, from the loosest operator to the tightest.
#include <cctype>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/compiler/coder.hpp"
#include "twinlamp/native/world/tokens.hpp"

namespace twinlamp::native {
namespace {

constexpr int deepest = 64;

struct Pronoun {
  std::string_view name;
  Op op;
  Value operand;
};

constexpr Pronoun pronouns[] = {
    {"true", Op::constant, Value::flag(true)},
    {"false", Op::constant, Value::flag(false)},
    {"none", Op::constant, {}},
    {"self", Op::self, {}},
    {"here", Op::here, {}},
    {"action", Op::part, number_of(Part::action)},
    {"actor", Op::part, number_of(Part::actor)},
    {"noun", Op::part, number_of(Part::noun)},
    {"second", Op::part, number_of(Part::second)},
    {"direction", Op::slot_of_sort, number_of(Sort::entity)},
    {"number", Op::slot_of_sort, number_of(Sort::number)},
    {"text", Op::slot_of_sort, number_of(Sort::word)},
};

constexpr std::string_view quantifiers[] = {"filter", "any", "count", "first", "sum"};

bool is_name_character(unsigned char byte) {
  return std::isalnum(byte) || byte == '_' || byte > 127;
}

}  // namespace

ExpressionReader::ExpressionReader(Coder& coder, const Node& node, std::string_view source,
                                   std::size_t offset)
    : coder_(coder),
      compilation_(coder.compilation_),
      world_(coder.world_),
      node_(node),
      source_(source),
      offset_(offset) {}

Code ExpressionReader::whole(const std::function<Code()>& read) {
  coder_.stand_at(node_.place);
  if (!compilation_.mistakes.expect(node_, Node::Shape::scalar)) return {};
  try {
    advance();
    const Code code = read();
    if (token_ == "=") fail("write == to compare");
    if (!token_.empty()) fail(fmt::format("did not expect \"{:.20}\"", token_));
    return code;
  } catch (const Unreadable&) {
    return {};
  }
}

bool ExpressionReader::is_name(std::string_view token) {
  return !token.empty() && is_name_character(token[0]) && !std::isdigit(token[0] & 0xFF);
}

void ExpressionReader::fail(const std::string& cause) {
  compilation_.mistakes.add(place(), cause);
  throw Unreadable{};
}

void ExpressionReader::advance() {
  start_ = std::min(source_.find_first_not_of(" \n\t", start_ + token_.size()), source_.size());
  const std::string_view rest = source_.substr(start_);
  std::size_t length = std::ranges::find_if_not(rest, is_name_character) - rest.begin();
  if (rest.starts_with('\'') || rest.starts_with('"')) {
    length = rest.find(rest[0], 1) + 1;
    if (length == 0) fail("the quotation is not closed");
  } else if (length > 0 && rest.substr(length).starts_with(':') &&
             number_in(rest.substr(0, length + 3))) {
    length += 3;  // A time of day, such as 8:30.
  } else if (length == 0) {
    const bool is_pair = rest.size() > 1 && rest[1] == '=' && rest.find_first_of("=!<>+-") == 0;
    length = is_pair ? 2 : 1;
  }
  token_ = rest.substr(0, length);
}

bool ExpressionReader::accept(std::string_view token) {
  if (token_ != token) return false;
  advance();
  return true;
}

void ExpressionReader::expect(std::string_view token) {
  if (!accept(token)) fail(fmt::format("expected \"{}\"", token));
}

std::string_view ExpressionReader::name() {
  const std::string_view found = token_;
  if (!is_name(found)) {
    fail(found.empty() ? "expected more" : fmt::format("did not expect \"{:.20}\"", found));
  }
  advance();
  return found;
}

std::string_view ExpressionReader::peek() {
  ExpressionReader ahead = *this;
  ahead.advance();
  return ahead.token_;
}

Code ExpressionReader::expression() {
  return whole([&] { return conditional(); });
}

Code ExpressionReader::chain(Op op, std::string_view word, Code (ExpressionReader::*term)()) {
  const Code first = (this->*term)();
  if (token_ != word) return first;
  std::vector terms{first};
  while (accept(word)) terms.push_back((this->*term)());
  return coder_.emit(op, terms);
}

// "a if condition else b". Without the `else`, it gives none when the condition is false.
Code ExpressionReader::conditional() {
  if (++depth_ > deepest) fail(fmt::format("nested past {} levels", deepest));
  Code code = disjunction();
  if (accept("if")) {
    const Code condition = disjunction();
    code = coder_.emit(Op::branch, {condition, code, accept("else") ? conditional() : Code{}});
  }
  --depth_;
  return code;
}

Code ExpressionReader::disjunction() {
  return chain(Op::any_of, "or", &ExpressionReader::conjunction);
}

Code ExpressionReader::conjunction() {
  return chain(Op::all_of, "and", &ExpressionReader::negation);
}

Code ExpressionReader::negation() {
  int count = 0;
  while (accept("not")) ++count;
  Code code = comparison();
  while (count-- > 0) code = coder_.emit(Op::negation, {code});
  return code;
}

Code ExpressionReader::comparison() {
  struct Comparison {
    std::string_view token;
    Op op;
    bool negated;
  };
  constexpr Comparison comparisons[] = {{"==", Op::equal, false},  {"!=", Op::equal, true},
                                        {"<", Op::less, false},    {">=", Op::less, true},
                                        {">", Op::greater, false}, {"<=", Op::greater, true},
                                        {"in", Op::within, false}, {"not", Op::within, true}};
  const Code left = sum();
  const auto unless = [&](bool negated, const Code& code) {
    return negated ? coder_.emit(Op::negation, {code}) : code;
  };
  if (accept("is")) {
    const bool negated = accept("not");
    const SourceLocation where = place();
    const Word trait = compilation_.property(meant(NameSort::property, name()), where);
    return unless(negated, coder_.emit(Op::property, trait, {left}));
  }
  for (const auto& [token, op, negated] : comparisons) {
    if (!accept(token)) continue;
    if (token == "not") expect("in");
    const bool of_action = left.op == Op::part && left.operand == number_of(Part::action);
    const bool outer = std::exchange(wants_action_, of_action);
    const Code right = sum();
    wants_action_ = outer;
    return unless(negated, coder_.emit(op, {left, right}));
  }
  return left;
}

Code ExpressionReader::sum() {
  Code code = product();
  while (token_ == "+" || token_ == "-") {
    const Op op = token_ == "+" ? Op::add : Op::subtract;
    advance();
    code = coder_.emit(op, {code, product()});
  }
  return code;
}

Code ExpressionReader::product() {
  const auto factor = [&] {
    if (!accept("-")) return postfix();
    const Code code = postfix();
    if (code.op == Op::constant && code.operand.is(Sort::number)) {
      return coder_.constant(Value::number(-code.operand.index()));
    }
    return coder_.emit(Op::subtract, {coder_.constant(Value::number(0)), code});
  };
  Code code = factor();
  while (token_ == "*" || token_ == "/" || token_ == "%") {
    const Op op = token_ == "*" ? Op::multiply : token_ == "/" ? Op::divide : Op::remainder;
    advance();
    code = coder_.emit(op, {code, factor()});
  }
  return code;
}

Code ExpressionReader::postfix() {
  for (Code code = atom();;) {
    if (accept("[")) {
      code = coder_.emit(Op::item, {code, conditional()});
      expect("]");
    } else if (accept(".")) {
      const SourceLocation where = place();
      const std::string_view key = meant(NameSort::property, name());
      const Word field = world_.words.find(key);
      code = compilation_.fields.contains(field) && !world_.is_property(field)
                 ? coder_.emit(Op::item, {code, coder_.constant(field)})
                 : coder_.emit(Op::property, compilation_.property(key, where, "property"), {code});
    } else {
      return code;
    }
  }
}

Code ExpressionReader::atom() {
  const std::string_view token = token_;
  const SourceLocation where = place();
  if (accept("[")) return list("]");
  if (accept("(")) {
    const Code code = conditional();
    expect(")");
    return code;
  }
  if (token.starts_with('\'') || token.starts_with('"')) {
    advance();
    return coder_.constant(world_.words.intern(token.substr(1, token.size() - 2)));
  }
  if (!token.empty() && std::isdigit(token[0] & 0xFF)) {
    const auto number =
        token.find(':') == token.npos ? Node::plain(std::string(token)).number() : number_in(token);
    if (!number) fail(fmt::format("\"{:.20}\" is not a number; quote a word", token));
    advance();
    return coder_.constant(Value::number(*number));
  }
  name();
  if (token == "if" && is_name(token_) && source_.find(" then ") != source_.npos) {
    fail("write a choice as \"A if CONDITION else B\"");
  }
  return accept("(") ? function(token, where) : named(token, where);
}

Code ExpressionReader::list(std::string_view closer) {
  std::vector<Code> items;
  while (!accept(closer)) {
    if (!items.empty()) expect(",");
    items.push_back(conditional());
  }
  if (std::ranges::count(items, Op::constant, &Code::op) != std::ssize(items)) {
    return coder_.emit(Op::list, items);
  }
  std::vector<Value> values;
  for (const Code& item : items) values.push_back(item.operand);
  return coder_.constant(compilation_.add_list(std::move(values)));
}

Code ExpressionReader::named(std::string_view name, const SourceLocation& where) {
  if (const auto* local = coder_.local(name)) return coder_.emit(Op::local, number_of(local->slot));
  const auto* pronoun = std::ranges::find(pronouns, name, &Pronoun::name);
  if (pronoun != std::end(pronouns)) return coder_.emit(pronoun->op, pronoun->operand);
  const ActionId action = world_.action_named(meant(NameSort::action, name));
  if (exists(action) && wants_action_) return coder_.constant(action);
  const std::string_view global = meant(NameSort::value, name);
  // Variables come first, since `player` may be one as well as an entity.
  if (const Cell* cell = lookup(world_.cells, global))
    return coder_.emit(Op::variable, number_of(*cell));
  if (const Value* constant = lookup(world_.constants, global)) return coder_.constant(*constant);
  const Callable* callable = lookup(compilation_.callables, meant(NameSort::routine, name));
  if (callable && callable->signature.required == 0 && callable->is_text) {
    return coder_.constant(callable->operand);
  }
  if (exists(action)) return coder_.constant(action);
  if (callable) {
    compilation_.mistakes.add(where, fmt::format("to call \"{0}\", write {0}(...)", name));
  } else {
    compilation_.mistakes.unknown(where, "name", name, coder_.locals_, pronouns, world_.constants,
                                  world_.cells, world_.procedures);
  }
  return {};
}

Code ExpressionReader::function(std::string_view name, const SourceLocation& where) {
  const bool outer = std::exchange(wants_action_, name == "doing");
  Code code;
  if (name == "doing") {
    code = coder_.emit(Op::within, {coder_.emit(Op::part, number_of(Part::action)), list(")")});
  } else if (const Callable* callable =
                 lookup(compilation_.callables, meant(NameSort::routine, name))) {
    code = arguments(*callable, ")");
    advance();
  } else if (std::ranges::count(quantifiers, name)) {
    code = quantifier(name);
  } else {
    compilation_.mistakes.unknown(where, "function", name, compilation_.callables, quantifiers);
    list(")");
  }
  wants_action_ = outer;
  return code;
}

Code ExpressionReader::quantifier(std::string_view name) {
  const Code items = conditional();
  const Value slot = coder_.declare_local("it");
  const Code term = accept(",")     ? conditional()
                    : name == "sum" ? coder_.emit(Op::local, slot)
                                    : coder_.constant(Value::flag(true));
  coder_.forget_local(slot);
  expect(")");
  const Op op = name == "filter"  ? Op::filter
                : name == "sum"   ? Op::sum
                : name == "first" ? Op::first
                                  : Op::count;
  const Code code = coder_.emit(op, slot, {items, term});
  return name == "any" ? coder_.emit(Op::greater, {code, coder_.constant(Value::number(0))}) : code;
}

}  // namespace twinlamp::native
