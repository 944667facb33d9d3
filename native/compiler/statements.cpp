// What is written round expressions: the values of a call, a placeholder, and the right-hand sides
// of `set`, `let` and `for`.
#include <fmt/core.h>

#include "twinlamp/native/compiler/coder.hpp"

namespace twinlamp::native {
namespace {

constexpr std::string_view separators[] = {",", "to", "after", "for", "with"};

}  // namespace

Code ExpressionReader::argument(std::string_view parameter) {
  const SourceLocation where = place();
  if (parameter == "event" && is_name(token_) && !coder_.local(token_)) {
    const std::string_view event = name();
    const EventId id = world_.event_named(event);
    if (!exists(id)) compilation_.mistakes.unknown(where, "event", event, world_.event_ids);
    return coder_.constant(number_of(id));
  }
  if (parameter == "action" && is_name(token_) && !coder_.local(token_) && token_ != "action") {
    const bool is_value = world_.cells.contains(token_) || peek() == "." || peek() == "[" ||
                          (peek() == "(" && compilation_.callables.contains(token_));
    if (world_.action_ids.contains(token_) || !is_value) {
      return coder_.constant(compilation_.action(name(), where));
    }
  }
  const Code code = disjunction();
  if (code.op == Op::constant && code.operand.is(Sort::word)) {
    const std::string& word = world_[static_cast<Word>(code.operand.index())];
    if (parameter == "trait") compilation_.property(word, where);
    if (parameter == "procedure" && !world_.procedures.contains(word)) {
      compilation_.mistakes.unknown(where, "procedure", word, world_.procedures);
    }
  }
  return code;
}

Code ExpressionReader::arguments(const Callable& callable, std::string_view closer) {
  const auto& [name, parameters, required] = callable.signature;
  std::vector<Code> given;
  while (token_ != closer) {
    if (given.size() == parameters.size()) fail(fmt::format("too many values for \"{}\"", name));
    if (!given.empty()) {
      if (std::ranges::count(separators, token_)) {
        advance();
      } else if (parameters[given.size() - 1] != "action") {
        expect(token_.empty() ? closer : ",");
      }
    }
    given.push_back(argument(parameters[given.size()]));
  }
  if (given.size() < required) {
    fail(fmt::format("\"{}\" needs a value for \"{}\"", name, parameters[given.size()]));
  }
  return coder_.emit(callable.op, callable.operand, given);
}

Code ExpressionReader::call(const Callable& callable) {
  return whole([&] { return arguments(callable, ""); });
}

Code ExpressionReader::placeholder() {
  return whole([&] {
    constexpr std::string_view operators[] = {"is", "in", "not", "and", "or"};
    const bool is_form = is_name(token_) && token_ != "not" &&
                         (is_name(peek()) || peek().find_first_of("'0123456789") == 0) &&
                         !std::ranges::count(operators, peek());
    if (!is_form) return disjunction();
    const SourceLocation where = place();
    const std::string_view form = name();
    if (const Callable* callable = lookup(compilation_.callables, form)) {
      return arguments(*callable, "");
    }
    compilation_.mistakes.unknown(where, "form", form, world_.procedures);
    return disjunction();
  });
}

Code ExpressionReader::store(const Code& target, const Code& value) {
  const std::span<const Code> child = world_.children(target);
  switch (target.op) {
    case Op::local: return coder_.emit(Op::set_local, target.operand, {value});
    case Op::variable: return coder_.emit(Op::set_variable, target.operand, {value});
    case Op::part: return coder_.emit(Op::set_part, target.operand, {value});
    case Op::item: return coder_.emit(Op::set_item, {child[0], child[1], value});
    case Op::property:
      if (target.operand == column::parent) fail("use \"move\" to change a parent");
      return coder_.emit(Op::set_item, {child[0], coder_.constant(target.operand), value});
    default:
      // An unknown name has been reported, and has left no place of its own.
      if (target.line != 0 || target.operand) fail("only a variable or a property can be set");
      return {};
  }
}

Code ExpressionReader::assignment() {
  const bool clears = accept("not");
  const Code target = postfix();
  if (!clears) {
    if (accept("=")) return store(target, disjunction());
    if (accept("+=")) return store(target, coder_.emit(Op::add, {target, disjunction()}));
    if (accept("-=")) return store(target, coder_.emit(Op::subtract, {target, disjunction()}));
  }
  return store(target, coder_.constant(Value::flag(!clears)));
}

Code ExpressionReader::assignments() {
  return whole([&] {
    std::vector steps{assignment()};
    while (accept(",")) steps.push_back(assignment());
    return coder_.block(steps);
  });
}

Code ExpressionReader::bindings() {
  return whole([&] {
    std::vector<Code> steps;
    do {
      const std::string_view bound = name();
      expect("=");
      const Code value = disjunction();
      const auto* known = coder_.local(bound);
      const Value slot = known ? number_of(known->slot) : coder_.declare_local(bound);
      steps.push_back(coder_.emit(Op::set_local, slot, {value}));
    } while (accept(","));
    return coder_.block(steps);
  });
}

Code ExpressionReader::loop_head() {
  return whole([&] {
    const std::string_view bound = name();
    expect("in");
    const Code items = disjunction();
    return coder_.emit(Op::for_each, coder_.declare_local(bound), {items});
  });
}

}  // namespace twinlamp::native
