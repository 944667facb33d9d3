#include "twinlamp/zmachine/processor/variables.hpp"

namespace twinlamp::zmachine {

Location locate(const Memory& memory, Byte variable) {
  if (variable == 0) return {0, Storage::stack};
  if (variable < first_global) return {word(variable - 1), Storage::local};
  return {memory.global_address(variable - first_global), Storage::global};
}

Location locate(const Memory& memory, Operand operand) {
  return operand.is_variable ? locate(memory, static_cast<Byte>(operand.value))
                             : Location{operand.value, Storage::constant};
}

bool is_writable(const Memory& memory, Byte variable) {
  return variable < first_global || (memory.is_ordinary(locate(memory, variable).index) &&
                                     memory.is_ordinary(locate(memory, variable).index + 1));
}

Location locate_for_writing(Memory& memory, Byte variable) {
  if (!is_writable(memory, variable))
    throw Fault("it set a global variable outside dynamic memory");
  const Location location = locate(memory, variable);
  if (location.storage == Storage::global) memory.allow_unwatched_word(location.index);
  return location;
}

Byte variable_at(const Memory& memory, Location location) {
  if (location.storage >= Storage::handed) return 0;
  if (location.storage == Storage::local) return static_cast<Byte>(location.index + 1);
  return static_cast<Byte>(word(location.index - memory.global_address(0)) / 2 + first_global);
}

}  // namespace twinlamp::zmachine
