// Finds flags that do nothing and rules that cannot fire.
#include <algorithm>
#include <optional>
#include <set>
#include <string>

#include <fmt/core.h>

#include "twinlamp/session/authoring/checks/findings.hpp"

namespace twinlamp {
namespace {

using namespace native;

class LogicChecker {
 public:
  LogicChecker(const World& world, const Usage& usage, Findings& findings)
      : world_(world),
        findings_(findings),
        read_(usage.variables_read),
        set_(usage.variables_set),
        started_(usage.actions) {
    // The library reads and sets variables, starts actions and raises events too.
    for (const Code& code : world.code) note(code);
    for (const Routine& routine : world.routines) note(routine.body);
    for (const GrammarLine& line : world.grammar.lines) started_.insert(line.action);
    read_.insert({world.hooks.score, world.hooks.moves, world.hooks.time});
    std::set<std::string> names = usage.script_strings;
    for (const Word word : usage.words) names.insert(world[word]);
    for (const std::string& name : names) {
      raised_.insert(world.event_named(name));
      started_.insert(world.action_named(name));
    }
  }

  void check_variables() {
    for (std::size_t i = 0; i < world_.variables.size(); ++i) {
      const Variable& variable = world_.variables[i];
      const auto cell = static_cast<native::Cell>(world_.first_variable() + i);
      if (variable.stock || variable.purpose != Variable::Purpose::declared) continue;
      const bool is_flag = world_.initial[index_of(cell)] == Value::flag(false);
      const std::string subject =
          fmt::format(R"(the {} "{}")", is_flag ? "flag" : "variable", variable.name);
      if (is_flag && !set_.contains(cell)) findings_.add(variable.place, subject + " is never set");
      // A reader other than the standard parser reads variables itself.
      if (!read_.contains(cell) && has_grammar())
        findings_.add(variable.place, subject + " is never read");
    }
  }

  void check_rules() {
    for (const Entity& entity : world_.entities) check_book(entity.own);
    for (const Action& action : world_.actions) {
      check_book(action.own);
      check_book(action.of_world);
    }
    for (const Rule& rule : world_.rules) {
      if (const char* reason = why_dead(rule)) report(rule, reason);
    }
  }

 private:
  bool has_grammar() const { return !world_.grammar.lines.empty(); }

  void note(const Code& code) {
    const auto cell = static_cast<native::Cell>(code.operand.index());
    if (code.op == Op::variable) read_.insert(cell);
    if (code.op == Op::set_variable) set_.insert(cell);
    if (code.op != Op::builtin && code.op != Op::call) return;
    const std::span<const Code> arguments = world_.children(code);
    const bool raises = callee_of(world_, code) == "raise" || callee_of(world_, code) == "signal";
    for (const Code& argument : arguments)
      started_.insert(argument.op == Op::constant ? argument.operand.action() : ActionId{});
    if (raises && arguments[0].op == Op::constant)
      raised_.insert(static_cast<EventId>(arguments[0].operand.as_number()));
    if (raises && arguments[0].op != Op::constant) raises_anything_ = true;
  }

  /// Empty if it depends on how the game goes.
  std::optional<bool> truth_of(const Code& code) const {
    const std::span<const Code> terms = world_.children(code);
    if (code.op == Op::constant) return static_cast<bool>(code.operand);
    if (code.op == Op::variable) {
      const Value initial = world_.initial[code.operand.index()];
      const bool is_fixed =
          initial.is(Sort::flag) && !set_.contains(static_cast<native::Cell>(code.operand.index()));
      return is_fixed ? std::optional(static_cast<bool>(initial)) : std::nullopt;
    }
    if (code.op == Op::negation) {
      const std::optional<bool> inner = truth_of(terms[0]);
      return inner ? std::optional(!*inner) : std::nullopt;
    }
    if (code.op != Op::all_of && code.op != Op::any_of) return std::nullopt;
    const bool decisive = code.op == Op::any_of;
    bool known = true;
    for (const Code& term : terms) {
      const std::optional<bool> truth = truth_of(term);
      if (truth == decisive || has_opposite(term, terms)) return decisive;
      known = known && truth.has_value();
    }
    return known ? std::optional(!decisive) : std::nullopt;
  }

  bool has_opposite(const Code& term, std::span<const Code> terms) const {
    return term.op == Op::negation && std::ranges::any_of(terms, [&](const Code& other) {
             return is_same(world_.children(term)[0], other);
           });
  }

  bool is_same(const Code& a, const Code& b) const {
    const auto same = [&](const Code& x, const Code& y) { return is_same(x, y); };
    return a.op == b.op && a.op != Op::builtin && a.op != Op::call && a.operand == b.operand &&
           std::ranges::equal(world_.children(a), world_.children(b), same);
  }

  /// Whether it could hand the action on: by `continue`, or in a procedure or text.
  bool may_continue(const Code& code) const {
    if (code.op == Op::leave && static_cast<Flow>(code.operand.index()) == Flow::continuing)
      return true;
    if (code.op == Op::call && !world_.routines[code.operand.index()].stock) return true;
    if (code.op == Op::print && world_.children(code)[0].operand.is(Sort::routine)) return true;
    return std::ranges::any_of(world_.children(code),
                               [&](const Code& child) { return may_continue(child); });
  }

  bool hides(const Rule& earlier, const Rule& later) const {
    if (earlier.moment != later.moment || earlier.roles != later.roles || later.filters_noun)
      return false;
    return std::ranges::equal(later.triggers, earlier.triggers, std::less_equal{});
  }

  // Kinds are left out, since a kind's rule may be meant to hide its parent's.
  void check_book(const Rulebook& book) {
    std::vector<const Rule*> final_rules;
    for (const RuleId id : book.rules) {
      const Rule& rule = world_[id];
      const auto hider = std::ranges::find_if(
          final_rules, [&](const Rule* earlier) { return hides(*earlier, rule); });
      if (hider != final_rules.end()) {
        report(rule, fmt::format("the rule at line {} always comes first",
                                 world_[(*hider)->body].place.line));
      }
      const bool stops = rule.moment == Moment::instead || rule.moment == Moment::report ||
                         rule.moment == Moment::blocked;
      if (stops && !exists(rule.condition) && !exists(rule.fired) &&
          !may_continue(world_[rule.body].body)) {
        final_rules.push_back(&rule);
      }
    }
  }

  const char* why_dead(const Rule& rule) const {
    if (exists(rule.condition) && truth_of(world_[rule.condition].body) == false)
      return "its condition is never true";
    for (std::size_t i = 1; i < rule.triggers.size(); ++i) {
      const bool happens = rule.moment == Moment::on
                               ? raises_anything_ || raised_.contains(static_cast<EventId>(i))
                               : started_.contains(static_cast<ActionId>(i));
      if (rule.triggers[i] && (happens || !has_grammar())) return nullptr;
    }
    return rule.moment == Moment::on ? "nothing raises its event"
                                     : "its action has no grammar, and nothing tries it";
  }

  void report(const Rule& rule, std::string_view reason) {
    const Routine& body = world_[rule.body];
    if (body.stock || !reported_.insert(rule.body).second) return;
    findings_.add(body.place, fmt::format(R"(the rule "{}" can't fire: {})", body.name, reason));
  }

  const World& world_;
  Findings& findings_;
  std::set<native::Cell> read_;
  std::set<native::Cell> set_;
  std::set<ActionId> started_;
  std::set<EventId> raised_;
  bool raises_anything_ = false;
  std::set<RoutineId> reported_;
};

}  // namespace

void check_logic(const World& world, const Usage& usage, Findings& findings) {
  LogicChecker checker(world, usage, findings);
  checker.check_variables();
  checker.check_rules();
}

}  // namespace twinlamp
