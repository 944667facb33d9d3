// Compiles the body of one routine: its steps (steps.cpp), texts (texts.cpp) and expressions
// (expressions.cpp, and statements.cpp for the calls and assignments that hold them).
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/compiler/compilation.hpp"

namespace twinlamp::native {

class Coder {
 public:
  Coder(Compilation& compilation, const Draft& draft);

  Code steps(const Node& node);
  Code text(const Node& node);
  Code expression(const Node& node);
  /// The `noun`, `second` and `when` of a rule, as one condition.
  Code rule_condition(const Node& rule);
  Code script(const Node& node);

  int slots() const { return static_cast<int>(slot_names_.size()); }
  std::vector<std::string> take_slot_names() { return std::move(slot_names_); }

 private:
  friend class ExpressionReader;

  struct Local {
    std::string name;
    int slot = 0;
  };

  /// What is emitted from now on is reported at this place if it fails.
  void stand_at(const SourceLocation& place);
  Code emit(Op op, Value operand = {}, const std::vector<Code>& children = {});
  Code emit(Op op, const std::vector<Code>& children) { return emit(op, Value{}, children); }
  Code constant(Value value) { return emit(Op::constant, value); }
  Code block(const std::vector<Code>& steps);
  Value declare_local(std::string_view name);
  const Local* local(std::string_view name) const;
  void forget_local(Value slot);

  Code step(const Node& node);
  Code effects(std::span<const Node> entries);
  /// The steps that follow an `if`, which is the first of the entries.
  Code effects_under_guard(std::span<const Node> entries);
  Code guarded(std::span<const Node> entries);
  Code repeated(std::span<const Node> entries);
  Code effect(const std::string& key, const Node& value, const SourceLocation& place);
  Code first_that_holds(std::span<const Node> steps);
  Code call(const Callable& callable, const Node& value);
  Code refusal(const Node& value);
  Code matches(Part part, const Node& names);

  Code varying(const Node& choices);
  Code passage(const Node& node, const std::string& text, const std::vector<Code>& pieces);
  Code prose(const Node& node);
  Code placeholder(const Node& node, std::string source, std::size_t offset);
  /// The word of a `{~word}`, in the world's tense.
  std::string retold(const Node& node, std::string_view word, std::size_t offset);
  Code switch_type(std::string_view function, bool on);
  Code literal(std::string text);

  Compilation& compilation_;
  World& world_;
  Mistakes& mistakes_;
  std::string name_;
  Setting setting_;  ///< Of what is being compiled now.
  bool is_message_;
  std::vector<Local> locals_;
  std::vector<std::string> slot_names_;
  SourceLocation place_;
  std::uint16_t file_ = 0;
};

/// Reads the little languages that stand inside one scalar. Each public function reads to the end,
/// and reports any mistake.
class ExpressionReader {
 public:
  /// `source` is the node's text from byte `offset`.
  ExpressionReader(Coder& coder, const Node& node, std::string_view source, std::size_t offset = 0);
  ExpressionReader(Coder& coder, const Node& node) : ExpressionReader(coder, node, node.text) {}

  Code expression();
  /// An expression, or a procedure's name and then one.
  Code placeholder(bool starts_sentence);
  /// The values of a call that is written as a step.
  Code call(const Callable& callable);
  Code assignments();
  Code bindings();
  /// "NAME in LIST". The result's operand is the slot of the name, and its child is the list.
  Code loop_head();

 private:
  struct Unreadable {};
  Code whole(const std::function<Code()>& read);
  static bool is_name(std::string_view token);
  [[noreturn]] void fail(const std::string& cause);
  SourceLocation place() const { return node_.place_of(offset_ + start_); }
  void advance();
  bool accept(std::string_view token);
  void expect(std::string_view token);
  std::string_view name();
  std::string_view peek();
  /// What a name means in the layer that the expression is written in.
  std::string_view meant(NameSort sort, std::string_view name) const {
    return compilation_.stock_names.meant_in(node_.layer, sort, name);
  }

  Code chain(Op op, std::string_view word, Code (ExpressionReader::*term)());
  Code conditional();
  Code disjunction();
  Code conjunction();
  Code negation();
  Code comparison();
  Code sum();
  Code product();
  Code postfix();
  Code atom();
  Code list(std::string_view closer);
  Code named(std::string_view name, const SourceLocation& where);
  Code function(std::string_view name, const SourceLocation& where);
  Code quantifier(std::string_view name);
  Code arguments(const Callable& callable, std::string_view closer);
  Code argument(std::string_view parameter);
  Code media_argument(std::string_view sort);
  Code quoted_name(std::string_view parameter, const Code& word, const SourceLocation& where);
  bool starts_with_form();
  Code assignment();
  Code store(const Code& target, const Code& value);

  Coder& coder_;
  Compilation& compilation_;
  World& world_;
  const Node& node_;
  std::string_view source_;
  std::size_t offset_;
  std::size_t start_ = 0;   ///< Of the token.
  std::string_view token_;  ///< Empty at the end.
  int depth_ = 0;
  bool wants_action_ = false;  ///< A bare name is an action's before it is anything else's.
};

}  // namespace twinlamp::native
