// Makes a handler from an opcode's meaning and the places of its operands.
#pragma once

#include <utility>

#include "twinlamp/zmachine/processor/fast_opcodes.hpp"

namespace twinlamp::zmachine {

template <class Meaning, class ThisStep, Place... places, std::size_t... index>
void evaluate(ThisStep step, std::index_sequence<index...> /*unused*/) {
  // A braced list is evaluated in order, and so pops the stack in order.
  [[maybe_unused]] const std::array<Word, sizeof...(places)> values{
      step.template read<places>(step.operation->operand(index))...};
  return Meaning{}(step, values[index]...);
}

template <class Meaning, class ThisStep, Place... places>
[[gnu::flatten]] void handle(const Operation* operation, Word* top, Frame* frame, Byte* memory,
                             Core* core, int fuel) {
  return evaluate<Meaning, ThisStep, places...>({operation, top, frame, memory, core, fuel},
                                                std::make_index_sequence<sizeof...(places)>{});
}

inline constexpr auto jump_constant = [](auto step) { return step.go_to(step.operation->target); };

/// A call whose routine was found when it was decoded.
inline constexpr auto call_constant = [](auto step, Word /*packed*/, auto... arguments) {
  return fast::call(step, *step.operation->routine, arguments...);
};

}  // namespace twinlamp::zmachine
