#include "twinlamp/zmachine/code/variables.hpp"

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

std::optional<Location> locate_for_writing(const Memory& memory, Byte variable) {
  const Location location = locate(memory, variable);
  if (location.storage != Storage::global) return location;
  const Word address = location.index;
  if (!memory.is_ordinary(address) || !memory.is_ordinary(address + 1)) return std::nullopt;
  const bool is_watched = (memory.watches()[address] & Memory::watched_word) != 0;
  return Location{address, is_watched ? Storage::watched_global : Storage::global};
}

std::optional<Byte> variable_at(const Memory& memory, Location location) {
  if (location.storage == Storage::constant) return std::nullopt;
  if (location.storage == Storage::stack) return 0;
  if (location.storage == Storage::local) return static_cast<Byte>(location.index + 1);
  return static_cast<Byte>(word(location.index - memory.global_address(0)) / 2 + first_global);
}

}  // namespace twinlamp::zmachine
