// Decoded code, and the state that it runs on.
//
// An instruction is decoded once into an `Operation`, whose handler is specialised for where its
// operands are. Each handler ends by calling the next one in tail position, so the six arguments
// stay in the host's registers from one instruction to the next.
#pragma once

#include <array>

#include "twinlamp/zmachine/objects/object_table.hpp"
#include "twinlamp/zmachine/processor/instruction.hpp"
#include "twinlamp/zmachine/processor/slips.hpp"

namespace twinlamp::zmachine {

/// Where an operand is read from or a result goes. A result that is thrown away goes to `constant`.
/// As a template argument, `any` means that the operation is asked when it runs.
enum class Place : Byte { constant, local, global, stack, any };

/// A variable, or a constant, with its address worked out.
struct Location {
  Word index;  ///< The constant, the local's number from 0, or the global's address.
  Place place;
};

struct Operation;
struct Frame;
struct Core;

/// `fuel` counts down the instructions to run before returning to the processor.
using Handler = void (*)(const Operation* operation, Word* top, Frame* frame, Byte* memory,
                         Core* core, int fuel);

/// A frame has room for every local, so that no local's number needs checking.
using Locals = std::array<Word, RoutineHeader::most_locals + 1>;

struct Routine {
  Locals initial_values{};
  const Operation* entry = nullptr;
  Byte local_count = 0;
};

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
  mutable const Operation* branch_target = nullptr;  ///< Found when first taken.
};

/// The operations of a block are adjacent, so the next one needs no pointer.
struct Operation {
  static constexpr int most_operands = 4;

  Handler handler = nullptr;
  union {
    const Operation* target = nullptr;  ///< Of a branch or a jump.
    const Routine* routine;             ///< Of a call to a constant address.
    const SlowInstruction* slow;
    const Operation** link;  ///< Of a stub: the pointer to it, which decoding will redirect.
  };
  std::array<Word, most_operands> operands{};
  /// The instruction's address. For a jump or a stub, the address that it leads to.
  Address address : 24 = 0;
  Address operand_places : 8 = 0;  ///< Two bits each, from the lowest.
  Location result{};               ///< Or the variable that the opcode modifies.

  Location operand(int index) const {
    return {operands[index], static_cast<Place>(operand_places >> 2 * index & 3)};
  }
};
static_assert(sizeof(Operation) <= 32, "two operations share a cache line");

/// It has no default values, so that the frames that a story never reaches cost no memory.
struct Frame {
  Locals locals;
  const Operation* resume;  ///< Its address is the return address.
  Word* floor;              ///< The first of this routine's stack words.
  Location result;
  Byte local_count;
  Byte argument_count;
};

struct Registers {
  const Operation* operation = nullptr;
  Word* top = nullptr;  ///< Just above the last word pushed.
  Frame* frame = nullptr;
  int fuel = 0;
};

class Processor;

/// What handlers reach less often than their registers.
struct Core {
  /// The routine that a packed address was last found to be.
  struct KnownRoutine {
    int packed = -1;
    const Routine* routine = nullptr;
  };

  Registers registers;  ///< Up to date only while no fast handler runs.
  ObjectTable objects;
  Memory* memory = nullptr;
  Processor* processor = nullptr;
  const Word* stack_end = nullptr;
  Frame* first_frame = nullptr;  ///< The top level's.
  const Frame* last_frame = nullptr;
  SlipLog slips{};
  std::array<KnownRoutine, 1024> known_routines{};

  KnownRoutine& known_routine(Word packed) {
    return known_routines[packed % known_routines.size()];
  }
};

}  // namespace twinlamp::zmachine
