// Finds a `let` name that is read where it may not have been set, as in
//
//   - {if: lamp is lit, let: glow = 3}
//   - say: "{glow}"
#include <algorithm>
#include <set>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "twinlamp/session/authoring/checks/findings.hpp"

namespace twinlamp {
namespace {

using namespace native;

class UnsetLocalFinder {
 public:
  UnsetLocalFinder(const World& world, const Routine& routine, Findings& findings)
      : world_(world), routine_(routine), findings_(findings), set_(routine.slots) {
    std::fill_n(set_.begin(), routine.parameters, true);
  }

  /// Follows the code in the order that it runs.
  void follow(const Code& code) {
    const std::span<const Code> child = world_.children(code);
    switch (code.op) {
      case Op::local: return note_reading(code);
      case Op::branch:
      case Op::while_true: return follow_guard(code);
      case Op::any_of:
        // In "name or 0", the author has allowed for none.
        for (const Code& term : child) follow_test(term);
        return;
      case Op::for_each:
      case Op::filter:
      case Op::count:
      case Op::first:
      case Op::sum: {
        follow(child[0]);
        const Slots before = set_;
        set_[code.operand.index()] = true;
        follow(child[1]);
        set_ = before;
        return;
      }
      case Op::pick:
      case Op::cycle:
      case Op::sequence:
      case Op::shuffle: return follow_one_of(child);
      default: break;
    }
    for (const Code& each : child) follow(each);
    if (code.op == Op::set_local) set_[code.operand.index()] = true;
    // Nothing after this is reached, so nothing there can be unset.
    if (ends_routine(code)) set_.assign(set_.size(), true);
  }

 private:
  /// For each slot, whether it is set on every way to here.
  using Slots = std::vector<bool>;

  static void keep_common(Slots& slots, const Slots& other) {
    for (std::size_t i = 0; i < slots.size(); ++i) slots[i] = slots[i] && other[i];
  }

  bool ends_routine(const Code& code) const {
    constexpr std::string_view endings[] = {"halt", "finish", "end", "win", "lose", "die"};
    if (code.op == Op::leave || code.op == Op::refuse) return true;
    return (code.op == Op::call || code.op == Op::builtin) &&
           std::ranges::count(endings, callee_of(world_, code)) != 0;
  }

  void follow_guard(const Code& code) {
    const std::span<const Code> child = world_.children(code);
    const Slots before = set_;
    follow_test(child[0]);
    assume(child[0], true);
    follow(child[1]);
    const Slots after_then = std::exchange(set_, before);
    assume(child[0], false);
    if (code.op == Op::branch) follow(child[2]);
    keep_common(set_, after_then);
  }

  void follow_one_of(std::span<const Code> choices) {
    const Slots before = set_;
    Slots common(set_.size(), true);
    for (const Code& choice : choices) {
      follow(choice);
      keep_common(common, std::exchange(set_, before));
    }
    set_ = common;
  }

  /// To ask whether a name is true is a fair way to ask whether it was set.
  void follow_test(const Code& test) {
    if (test.op == Op::local) return;
    if (test.op != Op::negation && test.op != Op::all_of) return follow(test);
    const Slots before = set_;
    for (const Code& term : world_.children(test)) {
      follow_test(term);
      assume(term, true);
    }
    set_ = before;
  }

  /// Notes the names that must be set if the test came out that way.
  void assume(const Code& test, bool holds) {
    if (test.op == Op::local && holds) set_[test.operand.index()] = true;
    if (test.op == Op::negation) assume(world_.children(test)[0], !holds);
    if (test.op == (holds ? Op::all_of : Op::any_of)) {
      for (const Code& term : world_.children(test)) assume(term, holds);
    }
  }

  void note_reading(const Code& local) {
    const int slot = local.operand.index();
    if (set_[slot] || !reported_.insert(slot).second) return;
    findings_.add(place_of(world_, local),
                  fmt::format(R"("{}" may be read before its "let" has run, and is then none)",
                              routine_.local_names[slot]));
  }

  const World& world_;
  const Routine& routine_;
  Findings& findings_;
  Slots set_;
  std::set<int> reported_;
};

}  // namespace

void check_locals(const World& world, Findings& findings) {
  for (const Routine& routine : world.routines) {
    if (!routine.stock) UnsetLocalFinder(world, routine, findings).follow(routine.body);
  }
}

}  // namespace twinlamp
