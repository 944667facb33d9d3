// An instruction as it stands in memory (section 4), for the processor and the disassembler alike.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "twinlamp/zmachine/story/memory.hpp"

namespace twinlamp::zmachine {

enum class Form { two, one, zero, variable, extended };

namespace trait {
enum : unsigned {
  plain = 0,
  stores = 1 << 0,
  branches = 1 << 1,
  has_text = 1 << 2,        ///< A string follows the opcode.
  modifies = 1 << 3,        ///< The first operand is the number of a variable to change in place.
  calls = 1 << 4,           ///< The first operand is a routine's packed address.
  jumps = 1 << 5,           ///< The first operand is an offset to jump by.
  ends = 1 << 6,            ///< The next instruction in memory is not reached from this one.
  eight_operands = 1 << 7,  ///< There are two bytes of operand types.
  pushes = 1 << 8,          ///< Its result goes on the stack.
  pops = 1 << 9,            ///< It has one more operand than it shows, which comes off the stack.
  inspects = 1 << 10,       ///< The first operand is the number of a variable to read in place.
};
}  // namespace trait

/// A row of opcodes.inc.
struct Opcode {
  std::string_view name;
  Form form;
  int number;
  int first_version;
  int last_version;
  unsigned traits;

  constexpr bool has(unsigned any) const { return (traits & any) != 0; }
  /// Its row in opcodes.inc, counted from 0.
  std::size_t index() const;
};

/// Variable 0 is the stack, and the locals come between it and this.
inline constexpr Byte first_global = 16;

struct Operand {
  bool is_variable = false;
  Word value = 0;  ///< A constant, or a variable's number.
};

struct Branch {
  /// These two targets return that value from the routine.
  static constexpr Address return_false = 0;
  static constexpr Address return_true = 1;

  bool when = true;
  Address target = 0;
  Address next = 0;  ///< Just after the branch's own bytes.
};

/// Where `jump` goes with this offset, from the address after it.
constexpr Address jump_target(Address next, Word offset) { return next + as_signed(offset) - 2; }

struct Instruction {
  static constexpr int most_operands = 8;

  const Opcode* opcode = nullptr;  ///< Null if the bytes are no opcode of this version.
  Address address = 0;
  Address tail = 0;  ///< Just after the operands: the result's variable, the branch or the text.
  Address next = 0;
  int operand_count = 0;
  std::array<Operand, most_operands> operands{};
  std::optional<Byte> result;
  std::optional<Branch> branch;

  /// Where it goes, if it is a jump by a constant.
  std::optional<Address> constant_jump() const {
    if (!opcode->has(trait::jumps) || operands[0].is_variable) return std::nullopt;
    return jump_target(next, operands[0].value);
  }
};

Instruction parse_instruction(const Memory& memory, Address address);
Branch parse_branch(const Memory& memory, Address address);

struct RoutineHeader {
  static constexpr int most_locals = 15;

  int local_count = 0;
  std::array<Word, most_locals> initial_values{};
  Address first_instruction = 0;
};

/// Empty if no routine can start there.
std::optional<RoutineHeader> parse_routine_header(const Memory& memory, Address address);

}  // namespace twinlamp::zmachine
