// Makes a handler from each fast opcode's meaning for every combination of operand storage, result
// storage and branch condition, and picks the one that suits an operation.
#include <type_traits>

#include "twinlamp/zmachine/processor/handlers.hpp"
#include "twinlamp/zmachine/processor/specialised.hpp"

namespace twinlamp::zmachine {
namespace {

using namespace trait;

/// Fixes the storage of the first `specialised` of `count` operands, one by one.
template <class Meaning, class ThisStep, int count, int specialised, Storage... storages>
Handler by_operands(const Operation& operation) {
  constexpr int index = sizeof...(storages);
  if constexpr (index == count) {
    return handle<Meaning, ThisStep, storages...>;
  } else if constexpr (index >= specialised) {
    return by_operands<Meaning, ThisStep, count, specialised, storages..., Storage::any>(operation);
  } else {
    constexpr std::array choices{
        by_operands<Meaning, ThisStep, count, specialised, storages..., Storage::constant>,
        by_operands<Meaning, ThisStep, count, specialised, storages..., Storage::local>,
        by_operands<Meaning, ThisStep, count, specialised, storages..., Storage::global>,
        by_operands<Meaning, ThisStep, count, specialised, storages..., Storage::handed>,
        by_operands<Meaning, ThisStep, count, specialised, storages..., Storage::stack>};
    return choices[static_cast<int>(operation.operand(index).storage)](operation);
  }
}

template <class Meaning>
constexpr bool is(const auto&... meanings) {
  return (std::is_same_v<const Meaning&, decltype(meanings)> || ...);
}

template <class Meaning>
constexpr int operand_count = std::is_invocable_v<Meaning, Step<>>               ? 0
                              : std::is_invocable_v<Meaning, Step<>, Word>       ? 1
                              : std::is_invocable_v<Meaning, Step<>, Word, Word> ? 2
                                                                                 : 3;

/// These run too seldom to be worth the time that their copies would take to compile.
template <class Meaning>
constexpr bool is_rare = is<Meaning>(fast::put_prop, fast::store, fast::jz, fast::check_arg_count,
                                     fast::bitwise_not);

template <class Meaning, class ThisStep>
Handler by_count(const Instruction& instruction, const Operation& operation) {
  if constexpr (is<Meaning>(fast::je)) {
    // Past two operands, the rest are nearly always constants.
    const bool constants = operation.operand_storages >> 3 == 0;

    switch (instruction.operand_count) {
      case 0:
      case 1: return by_operands<Meaning, ThisStep, 1, 0>(operation);
      case 2: return by_operands<Meaning, ThisStep, 2, 2>(operation);
      case 3: return by_operands<Meaning, ThisStep, 3, 3>(operation);
      default:
        return constants ? by_operands<decltype(je_constants), ThisStep, 1, 1>(operation)
                         : by_operands<Meaning, ThisStep, 4, 0>(operation);
    }
  } else {
    constexpr int count = operand_count<Meaning>;
    return by_operands < Meaning, ThisStep, count, is_rare<Meaning> ? 0 : count > (operation);
  }
}

template <class Meaning, unsigned traits, Storage result>
Handler by_condition(const Instruction& instruction, const Operation& operation) {
  if constexpr ((traits & branches) != 0) {
    if (!instruction.branch->when) {
      return by_count<Meaning, Step<result, false>>(instruction, operation);
    }
  }
  return by_count<Meaning, Step<result, true>>(instruction, operation);
}

constexpr auto call_variable = [](auto step, Word packed, auto... arguments) {
  const Routine& routine = *step.core->known_routine(packed).routine;
  return fast::call(step, routine.initial_locals, routine.entry, arguments...);
};

/// Looks the routine up before any operand is popped, so that a miss can start the step again.
template <Storage... arguments>
[[gnu::flatten]] void handle_variable_call(const Operation* operation, Frame* frame, Byte* memory,
                                           Core* core, int steps_left, unsigned handed) {
  Step<> step{operation, frame, memory, core, steps_left, handed};
  const Word packed = step.peek(operation->operand(0));
  if (core->known_routine(packed).packed != packed) return step.run(handler::find_routine);
  return evaluate<decltype(call_variable), Step<>, Storage::any, arguments...>(
      step, std::make_index_sequence<1 + sizeof...(arguments)>{});
}

Handler call_handler(const Operation& operation) {
  using Call = decltype(call_constant);
  constexpr std::array to_constant{by_operands<Call, Step<>, 1, 1, Storage::constant>,
                                   by_operands<Call, Step<>, 2, 2, Storage::constant>,
                                   by_operands<Call, Step<>, 3, 3, Storage::constant>,
                                   by_operands<Call, Step<>, 4, 4, Storage::constant>};
  constexpr std::array to_variable{handle_variable_call<>, handle_variable_call<Storage::any>,
                                   handle_variable_call<Storage::any, Storage::any>,
                                   handle_variable_call<Storage::any, Storage::any, Storage::any>};
  const int arguments = operation.argument_count;
  return operation.target != nullptr ? to_constant[arguments](operation) : to_variable[arguments];
}

template <class Meaning, unsigned traits>
Handler choose(const Instruction& instruction, const Operation& operation) {
  if constexpr ((traits & calls) != 0) {
    return call_handler(operation);
  } else if constexpr ((traits & (stores | modifies | pushes)) == 0 || is_rare<Meaning>) {
    return by_condition<Meaning, traits, Storage::any>(instruction, operation);
  } else {
    constexpr Storage handed =
        (traits & (modifies | branches)) == 0 ? Storage::handed : Storage::stack;
    constexpr std::array choices{by_condition<Meaning, traits, Storage::local>,
                                 by_condition<Meaning, traits, Storage::global>,
                                 by_condition<Meaning, traits, handed>,
                                 by_condition<Meaning, traits, Storage::stack>};
    return choices[static_cast<int>(operation.result().storage) - 1](instruction, operation);
  }
}

using Chooser = Handler (*)(const Instruction&, const Operation&);

constexpr std::array choosers{
#define FAST(name, form, number, first, last, traits, meaning) \
  Chooser{choose<decltype(fast::meaning), traits>},
#define SLOW(...) Chooser{},
#include "twinlamp/zmachine/processor/opcodes.inc"
#undef SLOW
#undef FAST
};

}  // namespace

Handler delivery_handler(Storage result) {
  return result == Storage::stack
             ? handle<decltype(fast::push), Step<Storage::stack>, Storage::handed>
             : handle<decltype(fast::push), Step<Storage::global>, Storage::handed>;
}

Handler jump_handler() { return handle<decltype(jump_constant), Step<>>; }

Handler return_handler(bool value) {
  return value ? handle<decltype(fast::rtrue), Step<>> : handle<decltype(fast::rfalse), Step<>>;
}

Handler fast_handler(const PlannedOperation& planned, const Operation& operation) {
  if (planned.tests_range) return by_operands<decltype(test_range), Step<>, 1, 1>(operation);
  return choosers[planned.instruction.opcode->index()](planned.instruction, operation);
}

}  // namespace twinlamp::zmachine
