// The ways from one operation to another in a routine's compiled code, and the ways out of it.
//
// Operations are compiled in order. What is known at the end of one, such as which locals are in
// registers, carries on to the next. Where several ways meet, only what holds on all of them does.
#pragma once

#include <span>
#include <vector>

#include "twinlamp/zmachine/compiler/x86/gateway.hpp"
#include "twinlamp/zmachine/compiler/x86/variables.hpp"

namespace twinlamp::zmachine::x86 {

class ControlFlow {
 public:
  /// Emits the start of the routine.
  ControlFlow(Emitter& emitter, const Gateway& gateway, Variables& variables,
              const Routine& routine, bool skips_unrun_code);

  /// Whether the operation gets code. If not, the ways to it lead to the interpreter.
  bool is_wanted(const Operation& operation) const { return place_of(operation).is_wanted; }

  /// To be called for each operation in turn. False if no code leads to it. `entry` is set if
  /// the interpreter can join here.
  bool begin(const Operation& operation, std::optional<Operation::Entry>& entry);
  /// Emits the ways out, which are kept apart from the code that usually runs.
  void finish();

  /// False once the operation's code has gone away for good.
  bool is_live() const { return next_ != nullptr; }
  void end_here() { next_ = nullptr; }

  /// A way to the interpreter, which will run the present operation from its start.
  Label retreat();
  void retreat_now();

  /// Goes to the operation's target, if whether any of the conditions holds is as it asks.
  void branch(std::span<const Condition> conditions);
  void jump();

  /// Emits code that counts the steps so far.
  void count_steps();
  /// The present operation is handed to the interpreter, which counts it.
  void forget_present_step() { --uncounted_steps_; }

 private:
  /// What is known on coming to an operation by a jump.
  struct Place {
    bool is_wanted = false;
    Label label;  ///< Not valid until a jump forwards needs it.
    LocalRegisters locals;
    int uncounted_steps = 0;
    const Operation* end_of_loop = nullptr;  ///< The last operation that goes back to this one.
    Label loop_start;
  };

  struct Exit {
    Label label;
    const Operation* operation;
    const void* gateway;
    int uncounted_steps;
    StackChanges<Form> stack;
  };

  Place& place_of(const Operation& operation) { return places_[&operation - first_]; }
  const Place& place_of(const Operation& operation) const { return places_[&operation - first_]; }

  Label exit_to(const Operation& operation, const void* gateway, int uncounted_steps,
                const StackChanges<Value>& stack);
  Label way_forwards(const Operation& target);
  void meet(Place& place);
  void start_loop(const Operation& start, Place& place);
  void go_back(const Operation& target);
  void jump_if(std::span<const Condition> conditions, bool any_holds, const Label& label);

  Emitter& emitter_;
  const Gateway& gateway_;
  Variables& variables_;
  const Operation* first_;
  std::vector<Place> places_;
  std::vector<Exit> exits_;

  const Operation* present_ = nullptr;
  const Operation* next_;  ///< Where the code that has been emitted goes on to, if it does.
  /// Steps are counted in batches. This many have run since the last, the present one among them.
  int uncounted_steps_ = 0;
  /// How things were before the present operation, and the way out that restores that.
  StackChanges<Value> stack_before_;
  Label retreat_;
};

/// Whether compiled code hands the operation to the interpreter, and then carries on.
bool is_interpreted(const Operation& operation);

}  // namespace twinlamp::zmachine::x86
