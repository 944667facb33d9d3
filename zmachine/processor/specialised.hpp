// Makes a handler from an opcode's meaning and the storage of its operands.
#pragma once

#include <utility>

#include "twinlamp/zmachine/processor/fast_opcodes.hpp"

namespace twinlamp::zmachine {

template <class Meaning, class ThisStep, Storage... storages, std::size_t... index>
void evaluate(ThisStep step, std::index_sequence<index...> /*unused*/) {
  // A braced list is evaluated in order, and so pops the stack in order.
  [[maybe_unused]] const std::array<Word, sizeof...(storages)> values{
      step.template read<storages>(step.operation->operand(index))...};
  return Meaning{}(step, values[index]...);
}

template <class Meaning, class ThisStep, Storage... storages>
[[gnu::flatten]] void handle(const Operation* operation, Frame* frame, Byte* memory, Core* core,
                             int steps_left, unsigned handed) {
  return evaluate<Meaning, ThisStep, storages...>(
      {operation, frame, memory, core, steps_left, handed},
      std::make_index_sequence<sizeof...(storages)>{});
}

inline constexpr auto jump_constant = [](auto step) { return step.go_to(step.operation->target); };

/// A call whose routine was found when it was decoded. In place of its address, the first operand
/// says which of the known starts it has.
inline constexpr auto call_constant = [](auto step, Word start, auto... arguments) {
  return fast::call(step, step.core->starts[start], step.operation->target, arguments...);
};

inline constexpr auto test_range = [](auto step, Word a) {
  return fast::in_range(step, a, step.operation->operands[1], step.operation->operands[2]);
};

inline constexpr auto je_constants = [](auto step, Word a) {
  const auto& others = step.operation->operands;
  return fast::je(step, a, others[1], others[2], others[3]);
};

}  // namespace twinlamp::zmachine
