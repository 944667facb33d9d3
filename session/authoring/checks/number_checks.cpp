// Finds a property that is read from a number, as in `score.weight`, which is always none.
//
// A variable, property or `let` name is taken to be a number if it starts as one or is set to one,
// and nothing sets it to anything else. One may be set from another, so the rules are gone through
// until no more are found to hold something else.
#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include <vector>

#include <fmt/core.h>

#include "twinlamp/session/authoring/checks/findings.hpp"

namespace twinlamp {
namespace {

using namespace native;

class NumberChecker {
 public:
  NumberChecker(const World& world, Findings& findings) : world_(world), findings_(findings) {
    note_starting_values();
    note_slots_of_actions();
    for (std::size_t known = SIZE_MAX; known != others_.size();) {
      known = others_.size();
      for_each_code([&](const Code& code) { note_assignment(code); });
    }
  }

  void check() {
    for_each_code([&](const Code& code) {
      if (routine_->stock || (code.op != Op::property && code.op != Op::item)) return;
      const std::span<const Code> child = world_.children(code);
      if (code.op == Op::item && child[1].op != Op::constant) return;
      const Value key = code.op == Op::item ? child[1].operand : code.operand;
      if (!key.is(Sort::word) || !is_number(child[0])) return;
      findings_.add(place_of(world_, code),
                    fmt::format(R"("{}" is read from a number, and so is always none)",
                                world_[static_cast<Word>(key.index())]));
    });
  }

 private:
  /// Whatever can hold a value: the `Op` that reads it, its operand, and for a local its routine.
  using Holder = std::tuple<Op, int, const Routine*>;

  Holder holder(Op op, Value operand) const {
    return {op, operand.index(), op == Op::local || op == Op::part ? routine_ : nullptr};
  }

  void note(const Holder& held_in, bool number) { (number ? numbers_ : others_).insert(held_in); }

  void for_each_code(const auto& visit) {
    const auto walk = [&](const auto& self, const Code& code) -> void {
      for (const Code& child : world_.children(code)) self(self, child);
      visit(code);
    };
    for (const Routine& routine : world_.routines) {
      routine_ = &routine;
      walk(walk, routine.body);
    }
  }

  void note_starting_values() {
    for (std::size_t cell = 0; cell < world_.initial.size(); ++cell) {
      if (world_.initial[cell].is(Sort::none)) continue;
      note(cell < world_.first_variable() ? holder(Op::property, number_of(cell % world_.columns))
                                          : holder(Op::variable, number_of(cell)),
           world_.initial[cell].is(Sort::number));
    }
    for (const Record& record : world_.records) {
      for (const auto& [key, value] : record.fields) {
        if (key.is(Sort::word)) note(holder(Op::property, key), value.is(Sort::number));
      }
    }
    // A script may set whatever it names.
    for (const native::Script& script : world_.scripts) {
      const auto names = [&](std::string_view name) {
        return script.source.find(name) != name.npos;
      };
      for (const auto& [name, cell] : world_.cells) {
        if (names(name)) note(holder(Op::variable, number_of(cell)), false);
      }
      for (std::size_t column = 1; column < world_.columns; ++column) {
        if (names(world_[static_cast<Word>(column)]))
          note(holder(Op::property, number_of(column)), false);
      }
    }
  }

  /// The noun or second is a number in the rules of an action whose grammar puts no thing there.
  void note_slots_of_actions() {
    std::map<ActionId, std::vector<RoutineId>> routines;
    for (std::size_t i = 1; i < world_.actions.size(); ++i) {
      const Action& action = world_.actions[i];
      std::vector<RoutineId>& own = routines[static_cast<ActionId>(i)];
      own = {action.validate, action.execute, action.report, action.blocked};
      for (const Rule& rule : world_.rules) {
        if (rule.moment != Moment::on && rule.triggers[i])
          own.insert(own.end(), {rule.condition, rule.body});
      }
    }
    for (const GrammarLine& line : world_.grammar.lines) {
      for (const Element& element : line.elements) {
        if (!element.is_slot() || element.slot.kind == SlotKind::text) continue;
        for (const RoutineId routine : routines[line.action]) {
          routine_ = &world_[routine];
          note(holder(Op::part, number_of(element.slot.second ? Part::second : Part::noun)),
               element.slot.kind == SlotKind::number);
        }
      }
    }
  }

  void note_assignment(const Code& code) {
    const std::span<const Code> child = world_.children(code);
    const auto assign = [&](Op reader, Value operand) {
      const Code& value = child.back();
      if (value.op == Op::constant && value.operand.is(Sort::none)) return;
      note(holder(reader, operand), is_number(value));
    };
    if (code.op == Op::set_variable) assign(Op::variable, code.operand);
    if (code.op == Op::set_part) assign(Op::part, code.operand);
    if (code.op == Op::set_local && code.operand.index() >= routine_->parameters) {
      assign(Op::local, code.operand);
    }
    if (code.op == Op::set_item && child[1].op == Op::constant)
      assign(Op::property, child[1].operand);
    if (code.op == Op::for_each) note(holder(Op::local, code.operand), calls(child[0], "range"));
  }

  bool calls(const Code& code, std::string_view function) const {
    return code.op == Op::builtin && callee_of(world_, code) == function;
  }

  bool is_number(const Code& code) const {
    const std::span<const Code> child = world_.children(code);
    switch (code.op) {
      case Op::constant: return code.operand.is(Sort::number);
      case Op::slot_of_sort: return code.operand == number_of(Sort::number);
      case Op::multiply:
      case Op::divide:
      case Op::remainder:
      case Op::count:
      case Op::sum: return true;
      case Op::add:
      case Op::subtract: return is_number(child[0]);
      case Op::branch: return is_number(child[1]) && is_number(child[2]);
      case Op::builtin: return calls(code, "random") || calls(code, "min") || calls(code, "max");
      default: {
        const Holder read = holder(code.op, code.operand);
        return numbers_.contains(read) && !others_.contains(read);
      }
    }
  }

  const World& world_;
  Findings& findings_;
  const Routine* routine_ = nullptr;  ///< The one that is being looked at.
  std::set<Holder> numbers_;
  std::set<Holder> others_;
};

}  // namespace

void check_numbers(const World& world, Findings& findings) {
  NumberChecker(world, findings).check();
}

}  // namespace twinlamp
