// Decoded code: the one form that the interpreter runs and the compiler reads.
//
// A routine is a graph of operations, kept in the order of their addresses. An operation goes on to
// the one after it, or else to its `target`. `jz local1 ?rtrue; jump loop` comes to:
//
//     0  jz local1   target 2
//     1  jump        target (the operation at `loop`)
//     2  return_true
//
// Every session of a story shares these, on any thread. So the only parts that change are atomic,
// and they hold only what has been learned about how to run the code quickly.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <vector>

#include "twinlamp/zmachine/code/variables.hpp"

namespace twinlamp::zmachine {

/// What an operation can do. Each is a function of that name in meanings.hpp.
// clang-format off
#define TWINLAMP_MEANINGS(EACH)                                                                   \
  EACH(add) EACH(sub) EACH(mul) EACH(div) EACH(mod)                                               \
  EACH(bitwise_or) EACH(bitwise_and) EACH(bitwise_not) EACH(log_shift) EACH(art_shift)            \
  EACH(jz) EACH(je) EACH(jl) EACH(jg) EACH(test)                                                  \
  EACH(load) EACH(store) EACH(inc) EACH(dec) EACH(inc_chk) EACH(dec_chk) EACH(copy) EACH(pop)     \
  EACH(loadw) EACH(loadb) EACH(storew) EACH(storeb)                                               \
  EACH(jin) EACH(get_parent) EACH(get_sibling) EACH(get_child)                                    \
  EACH(test_attr) EACH(set_attr) EACH(clear_attr)                                                 \
  EACH(get_prop) EACH(get_prop_addr) EACH(get_prop_len)                                           \
  EACH(call) EACH(ret) EACH(return_true) EACH(return_false) EACH(check_arg_count) EACH(jump)      \
  EACH(slow) EACH(elsewhere)
// clang-format on

enum class Meaning : Byte {
#define AS_NAME(name) name,
  TWINLAMP_MEANINGS(AS_NAME)
#undef AS_NAME
  // These two are only for `Operation::on_arrival`.
  note_first_run,
  join_compiled_code,
};

/// An atomic that any thread may set, and that can be copied while its routine is being built.
template <class Value>
class Hint {
 public:
  constexpr Hint(Value value = {}) : value_(value) {}
  Hint(const Hint& other) : value_(other.get()) {}
  Hint& operator=(const Hint& other) { return set(other.get()), *this; }

  Value get() const { return value_.load(std::memory_order_acquire); }
  void set(Value value) const { value_.store(value, std::memory_order_release); }

 private:
  mutable std::atomic<Value> value_;
};

struct Routine;

/// What the interpreter needs most is in the first 32 bytes, and so in one cache line.
struct alignas(32) Operation {
  /// Where compiled code can be joined at this operation.
  struct alignas(8) Entry {
    std::uint32_t offset = 0;  ///< In the story's compiled code.
    /// Compiled code counts steps in batches. This many have been run here but not yet counted.
    std::int32_t uncounted_steps = 0;
  };

  Meaning meaning = Meaning::elsewhere;
  /// What the interpreter does on coming here. Once it has run the operation, that is the meaning,
  /// until there is compiled code to join.
  Hint<Meaning> on_arrival = Meaning::note_first_run;
  /// It has met a case that compiled code leaves to the interpreter, such as a missing object.
  Hint<bool> is_unusual = false;
  Byte operand_count = 0;
  Byte opcode = 0;            ///< Its row in opcodes.inc.
  bool branches_when = true;  ///< The condition on which it goes to its target.
  bool is_indirect = false;   ///< `variable` only holds the number of the variable that is meant.
  bool is_continuation = false;  ///< A return that is the second half of another instruction.
  Location result;
  Location variable;  ///< The one that the opcode modifies or inspects.
  const Operation* target = nullptr;
  std::array<Location, Instruction::most_operands> operands{};
  Address address = 0;  ///< These three are as in `Instruction`.
  Address tail = 0;
  Address next = 0;
  bool is_way_back = false;  ///< An `elsewhere` that leads to an earlier address.
  const Routine* routine = nullptr;
  Hint<Entry> entry = Entry{};

  bool has_run() const { return on_arrival.get() != Meaning::note_first_run; }
  bool has_entry() const { return on_arrival.get() == Meaning::join_compiled_code; }
  /// Whether going to its target may close a loop.
  bool goes_back() const { return target <= this; }
};

/// A frame has room for all 15 locals, so that no local's number needs checking. The last word says
/// how many the routine really has.
using Locals = std::array<Word, RoutineHeader::most_locals + 1>;

/// A saved game carries on in the middle of routines whose starts are not known. What can be
/// reached from such a place is also decoded as one of these.
struct Routine {
  Locals initial_locals{};
  /// The compiled code that a call can go to, if there is any yet.
  mutable std::atomic<const void*> compiled = nullptr;
  const Operation* first = nullptr;
  std::vector<Operation> operations;
  bool makes_calls = false;
  bool returns = false;
  /// Whether compiling it now would give better code than it has.
  Hint<bool> is_outdated = true;
  /// How often since then the interpreter has come into it, or gone round one of its loops.
  Hint<std::uint32_t> heat = 0U;
  Hint<std::uint32_t> times_compiled = 0U;
};

}  // namespace twinlamp::zmachine
