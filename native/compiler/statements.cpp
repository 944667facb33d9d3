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
    const std::string_view event = meant(NameSort::event, name());
    const EventId id = world_.event_named(event);
    if (!exists(id)) compilation_.mistakes.unknown(where, "event", event, world_.event_ids);
    return coder_.constant(number_of(id));
  }
  if (parameter == "action" && is_name(token_) && !coder_.local(token_) && token_ != "action") {
    const bool is_value =
        world_.cells.contains(meant(NameSort::value, token_)) || peek() == "." || peek() == "[" ||
        (peek() == "(" && compilation_.callables.contains(meant(NameSort::routine, token_)));
    if (world_.action_ids.contains(meant(NameSort::action, token_)) || !is_value) {
      return coder_.constant(compilation_.action(meant(NameSort::action, name()), where));
    }
  }
  const Code code = conditional();
  const bool is_word = code.op == Op::constant && code.operand.is(Sort::word);
  return is_word ? quoted_name(parameter, code, where) : code;
}

// A bare name is the id of a picture or sound, unless a `let` or only a variable has that name.
Code ExpressionReader::media_argument(std::string_view sort) {
  const SourceLocation where = place();
  if (is_name(token_) && !coder_.local(token_) && (peek().empty() || peek() == ")")) {
    const bool is_declared =
        number_among(sort == "picture" ? world_.pictures : world_.sounds, token_) != 0;
    if (is_declared || !world_.cells.contains(token_)) {
      return coder_.constant(media_id(compilation_, sort, name(), where));
    }
  }
  return conditional();
}

// Checks a word that is given as the name of a trait or procedure, as in `every('lit')`.
Code ExpressionReader::quoted_name(std::string_view parameter, const Code& word,
                                   const SourceLocation& where) {
  const std::string& text = world_[static_cast<Word>(word.operand.index())];
  if (parameter == "trait") {
    return coder_.constant(compilation_.property(meant(NameSort::property, text), where));
  }
  if (parameter != "procedure") return word;
  const std::string_view procedure = meant(NameSort::routine, text);
  if (!world_.procedures.contains(procedure)) {
    compilation_.mistakes.unknown(where, "procedure", procedure, world_.procedures);
  }
  return coder_.constant(world_.words.intern(procedure));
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
    const std::string& parameter = parameters[given.size()];
    const bool is_media =
        callable.op == Op::builtin && (parameter == "picture" || parameter == "sound");
    given.push_back(is_media ? media_argument(parameter) : argument(parameter));
  }
  if (given.size() < required) {
    fail(fmt::format("\"{}\" needs a value for \"{}\"", name, parameters[given.size()]));
  }
  return coder_.emit(callable.op, callable.operand, given);
}

Code ExpressionReader::call(const Callable& callable) {
  return whole([&] { return arguments(callable, ""); });
}

// Whether a placeholder starts with a procedure's name, as "the noun" does and "lamp is lit" does
// not.
bool ExpressionReader::starts_with_form() {
  constexpr std::string_view operators[] = {"is", "in", "not", "and", "or"};
  if (!is_name(token_) || token_ == "not") return false;
  const std::string_view next = peek();
  // `if` is not reserved, so "the if" is a form and the name of a thing.
  if (next == "if")
    return world_.constants.contains(next) || world_.cells.contains(next) || coder_.local(next);
  return (is_name(next) || next.find_first_of("'0123456789") == 0) &&
         !std::ranges::count(operators, next);
}

Code ExpressionReader::placeholder(bool starts_sentence) {
  return whole([&] {
    if (!starts_with_form()) return conditional();
    const SourceLocation where = place();
    const std::string_view form = meant(NameSort::routine, name());
    const Callable* callable = lookup(compilation_.callables, form);
    // In the first person, "{The actor}" is "I" although "{the actor}" is "me".
    if (starts_sentence && compilation_.narration.is_set()) {
      const std::string as_subject = fmt::format("{}_as_subject", form);
      const Callable* other = lookup(compilation_.callables, compilation_.stock_names.of_library(
                                                                 NameSort::routine, as_subject));
      if (other) callable = other;
    }
    if (callable) return arguments(*callable, "");
    compilation_.mistakes.unknown(where, "form", form, world_.procedures);
    return conditional();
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
    if (accept("=")) return store(target, conditional());
    if (accept("+=")) return store(target, coder_.emit(Op::add, {target, conditional()}));
    if (accept("-=")) return store(target, coder_.emit(Op::subtract, {target, conditional()}));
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
      const Code value = conditional();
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
    const Code items = conditional();
    return coder_.emit(Op::for_each, coder_.declare_local(bound), {items});
  });
}

}  // namespace twinlamp::native
