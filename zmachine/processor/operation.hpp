// Decoded code, and the state that it runs on.
//
// An instruction is decoded once into an `Operation`, whose handler is a function made for just
// that opcode with its operands in just those kinds of storage. `add local1 5 -> global2` gets the
// handler that adds a constant to a local and sets a global, and the operation holds the three
// numbers. Each handler ends by calling the next one in tail position, so the six arguments stay in
// the host's registers from one instruction to the next.
#pragma once

#include <array>

#include "twinlamp/zmachine/objects/object_table.hpp"
#include "twinlamp/zmachine/processor/instruction.hpp"
#include "twinlamp/zmachine/processor/slips.hpp"

namespace twinlamp::zmachine {

/// Where an operand is read from or a result goes. A result that is thrown away goes to `constant`.
///
/// In `add a b -> sp; jz sp`, the sum is pushed only for the very next instruction to pop. It is
/// `handed` to that instruction's handler as an argument instead, and never touches the stack.
///
/// `any` is only a template argument, for a handler that looks the storage up as it runs.
enum class Storage : Byte { constant, local, global, handed, stack, any };

/// A variable, or a constant, with its address worked out.
struct Location {
  Word index;  ///< The constant, the local's number from 0, or the global's address.
  Storage storage;
};

struct Operation;
struct Frame;
struct Core;
struct Stub;

/// `steps_left` is how many more instructions may run before the processor gets control back.
using Handler = void (*)(const Operation* operation, Frame* frame, Byte* memory, Core* core,
                         int steps_left, unsigned handed);

/// A frame has room for all 15 locals, so that no local's number needs checking. Two more words
/// follow: how many locals the routine really has, and a spare one that takes the result of a call
/// when no local wants it.
using Locals = std::array<Word, RoutineHeader::most_locals + 2>;
inline constexpr Word local_count_index = RoutineHeader::most_locals;
inline constexpr Word spare_index = local_count_index + 1;

struct Routine {
  using Start = std::array<Word, spare_index>;

  Start initial_locals{};
  const Operation* entry = nullptr;
  Address first_instruction = 0;
};

/// The different sets of first values that routines give their locals. Most stories have a few
/// dozen.
using Starts = std::array<Routine::Start, 256>;

/// The evaluated operands of a slow opcode. Those that are missing read as 0.
struct Arguments {
  int count = 0;
  std::array<Word, Instruction::most_operands> values{};

  Word operator[](int index) const { return values[index]; }
  Word get(int index, int otherwise) const {
    return index < count ? values[index] : word(otherwise);
  }
};

class Machine;
using SlowMeaning = void(Machine& machine, const Arguments& arguments);

/// An instruction that runs with the whole machine at hand.
struct SlowInstruction {
  Instruction instruction;
  SlowMeaning* meaning = nullptr;
  std::array<Location, Instruction::most_operands> operands{};
  const Operation* branch_target = nullptr;
};

/// The operations of a block are adjacent, so the next one needs no pointer.
///
/// A call's result is always handed to the next operation, and is also put in the local at
/// `result_index`. If it is for a global or the stack, that next operation takes it there.
struct Operation {
  static constexpr int most_operands = 4;
  static constexpr Address address_mask = (1 << 21) - 1;

  Handler handler = nullptr;
  union {
    const Operation* target = nullptr;  ///< Of a branch, a jump, or a call to a constant address.
    const SlowInstruction* slow;
    Stub* stub;
  };
  std::array<Word, most_operands> operands{};
  /// The instruction's address. For a jump or a stub, the address that it leads to.
  Address address : 21 = 0;
  Address argument_count : 3 = 0;  ///< Of a call.
  /// How many instructions to count on leaving the block here: those since any were last counted.
  Byte steps = 1;
  Word result_index = 0;           ///< Or that of the variable that the opcode modifies.
  Word operand_storages : 12 = 0;  ///< Three bits each, from the lowest.
  Word result_storage : 4 = 0;

  Location operand(int index) const {
    return {operands[index], static_cast<Storage>(operand_storages >> 3 * index & 7)};
  }
  Location result() const { return {result_index, static_cast<Storage>(result_storage)}; }

  void set_operand(int index, Location from) {
    operands[index] = from.index;
    operand_storages = (operand_storages | static_cast<int>(from.storage) << 3 * index) & 0xFFF;
  }
  void set_result(Location to) {
    result_index = to.index;
    result_storage = static_cast<Word>(to.storage) & 0xF;
  }
};
static_assert(sizeof(Operation) <= 32, "two operations share a cache line");

/// It has no default values, so that the frames that a story never reaches cost no memory.
struct alignas(64) Frame {
  Locals locals;
  const Operation* call;  ///< The address of the operation after it is the return address.
  /// Just above the last word pushed. The routine's own words start at the frame below's.
  Word* top;
};

struct Registers {
  const Operation* operation = nullptr;
  Frame* frame = nullptr;
  int steps_left = 0;
};

class Processor;

/// The rest of the processor's state, which handlers need less often and reach through a pointer.
struct Core {
  /// The routine that a packed address was last found to be.
  struct KnownRoutine {
    int packed = -1;
    const Routine* routine = nullptr;
  };

  Registers registers;  ///< Up to date only while no fast handler runs.
  ObjectTable objects;
  Memory* memory = nullptr;
  Machine* machine = nullptr;  ///< Only for handing on to the slow opcodes.
  Processor* processor = nullptr;
  const Word* stack_end = nullptr;
  Frame* first_frame = nullptr;  ///< The top level's.
  const Frame* last_frame = nullptr;
  const Operation* slow = nullptr;  ///< The slow operation that is running, if one is.
  bool stopping = false;            ///< The processor is to return when that is done.
  SlipLog slips{};
  Starts starts{};
  std::array<KnownRoutine, 1024> known_routines{};

  KnownRoutine& known_routine(Word packed) {
    return known_routines[packed % known_routines.size()];
  }
};

/// A jump or a stub.
inline Operation leading_to(Address address, Handler handler) {
  Operation operation{.handler = handler};
  operation.address = address & Operation::address_mask;
  return operation;
}

}  // namespace twinlamp::zmachine
