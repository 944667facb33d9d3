#include "twinlamp/zmachine/compiler/x86/variables.hpp"

#include <algorithm>

namespace twinlamp::zmachine::x86 {

Value Variables::local(int index) {
  if (emitter_.locals[index] == no_register) {
    const RegisterId id = emitter_.free_register();
    emitter_.movzx(host::gpd(id), local_in_frame(index));
    emitter_.locals[index] = id;
  }
  return {emitter_, {.id = emitter_.locals[index], .register_is_word = true}};
}

// A local stays in the same register where it can, so that a loop finds it there each time round.
void Variables::set_local(int index, Value value, bool keeps_old_register) {
  value = wrapped(std::move(value));
  RegisterId id = std::exchange(emitter_.locals[index], no_register);
  if (id == no_register || keeps_old_register || is_pending(id)) {
    if (value.is_constant()) return value.store(emitter_, local_in_frame(index));
    const bool can_take_over =
        value.is_plain() ? !emitter_.holds_local(value.id) : value.is_sole_holder();
    id = can_take_over ? value.id : emitter_.free_register();
  }
  value.compute(emitter_, host::gpd(id));
  emitter_.mov(local_in_frame(index), host::gpw(id));
  emitter_.locals[index] = id;
}

bool Variables::is_pending(RegisterId id) const {
  return std::any_of(stack_.pending.begin(), stack_.pending.begin() + stack_.pending_count,
                     [&](const Value& value) { return value.id == id; });
}

void Variables::write_out_stack() {
  if (stack_.is_empty()) return;
  stack_.write_out(emitter_);
  words_written_ += stack_.pending_count;
  forget_stack();
}

void Variables::load_locals(const LocalRegisters& wanted) const {
  for (int index = 0; index < RoutineHeader::most_locals; ++index) {
    if (wanted[index] != no_register && wanted[index] != emitter_.locals[index])
      emitter_.movzx(host::gpd(wanted[index]), local_in_frame(index));
  }
}

}  // namespace twinlamp::zmachine::x86
