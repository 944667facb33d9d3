#include "twinlamp/zmachine/compiler/x86/control_flow.hpp"

#include <algorithm>

namespace twinlamp::zmachine::x86 {
namespace {

/// A loop keeps at most this many locals in registers, which leaves some for its sums.
constexpr int most_locals_in_loop = 6;

}  // namespace

bool is_interpreted(const Operation& operation) {
  return operation.is_unusual.get() || operation.is_indirect ||
         operation.result.storage == Storage::watched_global ||
         operation.variable.storage == Storage::watched_global;
}

ControlFlow::ControlFlow(Emitter& emitter, const Gateway& gateway, Variables& variables,
                         const Routine& routine, bool skips_unrun_code)
    : emitter_(emitter),
      gateway_(gateway),
      variables_(variables),
      first_(routine.operations.data()),
      places_(routine.operations.size()),
      next_(routine.first) {
  for (const Operation& operation : routine.operations) {
    Place& place = place_of(operation);
    place.is_wanted =
        (operation.has_run() || !skips_unrun_code) && operation.meaning != Meaning::elsewhere;
    if (place.is_wanted && operation.target != nullptr && operation.goes_back())
      place_of(*operation.target).end_of_loop = &operation;
  }
  emitter_.locals = no_locals;
  if (!routine.makes_calls) return;
  const Label checkpoint = exit_to(*routine.first, gateway_.checkpoint, 0, {});
  emitter_.test(steps_register, steps_register);
  emitter_.jle(checkpoint);
  emitter_.cmp(frame_register, member_of_registers(offsetof(Registers, frame_limit)));
  emitter_.jae(checkpoint);
  emitter_.cmp(top_register, member_of_registers(offsetof(Registers, top_limit)));
  emitter_.jae(checkpoint);
}

bool ControlFlow::begin(const Operation& operation, std::optional<Operation::Entry>& entry) {
  stack_before_ = {};
  if (next_ != nullptr && !is_wanted(*next_)) emitter_.jmp(way_forwards(*std::exchange(next_, {})));
  Place& place = place_of(operation);
  if (!place.is_wanted) return false;

  if (place.label.isValid() || place.end_of_loop != nullptr) {
    if (next_ != nullptr) {
      const Label label = way_forwards(*next_);
      if (next_ != &operation) emitter_.jmp(label);
    }
    meet(place);
  } else if (next_ != &operation) {
    return false;
  }
  if (variables_.stack().pending_count > StackChanges<Value>::most_kept)
    variables_.write_out_stack();

  if (place.end_of_loop != nullptr) emitter_.locals = no_locals;
  if (emitter_.locals == no_locals && variables_.stack().is_empty())
    entry = {static_cast<std::uint32_t>(emitter_.offset()), uncounted_steps_};
  if (place.end_of_loop != nullptr) start_loop(operation, place);

  present_ = &operation;
  next_ = &operation + 1;
  ++uncounted_steps_;
  if (!variables_.stack().is_empty()) stack_before_ = variables_.stack();
  retreat_.reset();
  return true;
}

void ControlFlow::meet(Place& place) {
  const bool is_reached = place.label.isValid();
  if (is_reached) emitter_.bind(place.label);
  variables_.forget_stack();
  emitter_.locals = is_reached ? place.locals : no_locals;
  uncounted_steps_ = place.uncounted_steps;
}

// A call takes every register, so only a loop without one keeps locals in them all the way round.
void ControlFlow::start_loop(const Operation& start, Place& place) {
  count_steps();
  std::array<int, RoutineHeader::most_locals> uses{};
  bool makes_calls = false;
  for (const Operation* operation = &start; operation <= place.end_of_loop; ++operation) {
    if (!is_wanted(*operation)) continue;
    makes_calls |= operation->meaning == Meaning::call || operation->meaning == Meaning::slow ||
                   is_interpreted(*operation);
    for (const Location& operand : operation->operands) {
      if (operand.storage == Storage::local) ++uses[operand.index];
    }
    if (operation->variable.storage == Storage::local) uses[operation->variable.index] += 2;
  }
  for (int loaded = 0; loaded < most_locals_in_loop && !makes_calls; ++loaded) {
    const auto most_used = std::ranges::max_element(uses);
    if (std::exchange(*most_used, 0) > 0)
      variables_.local(static_cast<int>(most_used - uses.begin()));
  }
  place.locals = emitter_.locals;
  place.loop_start = emitter_.newLabel();
  emitter_.bind(place.loop_start);
}

void ControlFlow::finish() {
  stack_before_ = {};
  if (next_ != nullptr) emitter_.jmp(way_forwards(*next_));
  variables_.forget_stack();
  for (const Exit& exit : exits_) {
    emitter_.bind(exit.label);
    exit.stack.write_out(emitter_);
    if (exit.uncounted_steps != 0) emitter_.sub(steps_register, exit.uncounted_steps);
    emitter_.mov(scratch, asmjit::imm(exit.operation));
    emitter_.jmp(asmjit::imm(exit.gateway));
  }
}

Label ControlFlow::exit_to(const Operation& operation, const void* gateway, int uncounted_steps,
                           const StackChanges<Value>& stack) {
  Exit& exit = exits_.emplace_back(
      Exit{emitter_.newLabel(), &operation, gateway, uncounted_steps, {stack.popped}});
  for (int i = 0; i < stack.pending_count; ++i)
    exit.stack.pending[exit.stack.pending_count++] = static_cast<const Form&>(stack.pending[i]);
  return exit.label;
}

Label ControlFlow::retreat() {
  if (!retreat_.isValid())
    retreat_ = exit_to(*present_, gateway_.unusual_case, uncounted_steps_ - 1, stack_before_);
  return retreat_;
}

void ControlFlow::retreat_now() {
  if (is_live()) emitter_.jmp(retreat());
  end_here();
}

void ControlFlow::count_steps() {
  if (uncounted_steps_ != 0) emitter_.sub(steps_register, std::exchange(uncounted_steps_, 0));
}

/// Readies what is known here for a jump to the target. It changes no value register.
Label ControlFlow::way_forwards(const Operation& target) {
  Place& place = place_of(target);
  if (!place.is_wanted)
    return exit_to(target, gateway_.unusual_case, uncounted_steps_, variables_.stack());
  variables_.write_out_stack();
  if (!place.label.isValid()) {
    place.label = emitter_.newLabel();
    place.locals = emitter_.locals;
    place.uncounted_steps = uncounted_steps_;
  }
  for (std::size_t i = 0; i < place.locals.size(); ++i) {
    if (place.locals[i] != emitter_.locals[i]) place.locals[i] = no_register;
  }
  if (const int extra = uncounted_steps_ - place.uncounted_steps; extra != 0)
    emitter_.lea(steps_register, host::ptr(steps_register, -extra));
  uncounted_steps_ = place.uncounted_steps;
  return place.label;
}

/// Leaves what is known as it is, for the code that does not go back.
void ControlFlow::go_back(const Operation& target) {
  const Place& place = place_of(target);
  const Label checkpoint = exit_to(target, gateway_.checkpoint, 0, {});
  if (place.is_wanted) variables_.load_locals(place.locals);
  emitter_.sub(steps_register, uncounted_steps_);
  if (place.is_wanted && variables_.words_written() == 0) {
    emitter_.jg(place.loop_start);
  } else if (place.is_wanted) {
    emitter_.jle(checkpoint);
    emitter_.cmp(top_register, member_of_registers(offsetof(Registers, top_limit)));
    emitter_.jb(place.loop_start);
  }
  emitter_.jmp(checkpoint);
}

void ControlFlow::jump() {
  if (!is_live()) return;
  next_ = present_->target;
  if (!present_->goes_back()) return;
  variables_.write_out_stack();
  go_back(*std::exchange(next_, nullptr));
}

void ControlFlow::jump_if(std::span<const Condition> conditions, bool any_holds,
                          const Label& label) {
  if (any_holds) {
    for (const Condition& condition : conditions) emitter_.j(condition.test(), label);
    return;
  }
  const Label one_holds = conditions.size() > 1 ? emitter_.newLabel() : Label();
  jump_if(conditions.first(conditions.size() - 1), true, one_holds);
  emitter_.j(host::negateCond(conditions.back().test()), label);
  if (one_holds.isValid()) emitter_.bind(one_holds);
}

void ControlFlow::branch(std::span<const Condition> conditions) {
  if (!is_live()) return;
  const bool when = present_->branches_when;
  const Operation& target = *present_->target;
  if (present_->goes_back()) {
    variables_.write_out_stack();
    const Label past = is_wanted(*next_) ? emitter_.newLabel() : way_forwards(*next_);
    jump_if(conditions, !when, past);
    go_back(target);
    is_wanted(*next_) ? static_cast<void>(emitter_.bind(past)) : end_here();
  } else if (is_wanted(target) && !is_wanted(*next_)) {
    jump_if(conditions, !when, way_forwards(*std::exchange(next_, &target)));
  } else {
    jump_if(conditions, when, way_forwards(target));
  }
}

}  // namespace twinlamp::zmachine::x86
