#include "twinlamp/zmachine/code/instruction.hpp"

#include <algorithm>

#include "twinlamp/zmachine/text/alphabet.hpp"

namespace twinlamp::zmachine {
namespace {

using namespace trait;

constexpr std::array opcodes{
#define FAST(name, form, number, first, last, traits, meaning) \
  Opcode{name, Form::form, number, first, last, traits},
#define SLOW FAST
#include "twinlamp/zmachine/code/opcodes.inc"
#undef SLOW
#undef FAST
};

constexpr int first_reserved = 30;
constexpr Byte extended_prefix = 0xBE;

/// Each opcode's row in opcodes.inc plus one, or 0, by version, form and number.
constexpr auto rows = [] {
  std::array<std::array<std::array<Byte, 32>, 5>, 9> table{};
  for (auto row = static_cast<Byte>(opcodes.size()); row > 0; --row) {
    const Opcode& opcode = opcodes[row - 1];
    for (int version = opcode.first_version; version <= opcode.last_version; ++version) {
      table[version][static_cast<int>(opcode.form)][opcode.number] = row;
    }
  }
  return table;
}();

const Opcode* find_opcode(int version, Form form, int number) {
  const Byte row = rows[version][static_cast<int>(form)][number];
  return row == 0 ? nullptr : &opcodes[row - 1];
}

enum OperandType { large_constant, small_constant, variable, omitted };

/// Reads the opcode, and gives its operands' types, two bits each from the top of a word.
Word parse_opcode(const Memory& memory, Instruction& instruction, Address& at) {
  const int version = memory.version();
  const Byte first = memory.byte(at++);
  if (first < 0x80) {
    instruction.opcode = find_opcode(version, Form::two, first & 31);
    const auto type = [&](int bit) { return (first & bit) != 0 ? variable : small_constant; };
    return word(type(0x40) << 14 | type(0x20) << 12 | 0x0FFF);
  }
  if (first == extended_prefix && version >= 5) {
    const int number = std::min<int>(memory.byte(at++), first_reserved);
    instruction.opcode = find_opcode(version, Form::extended, number);
  } else if (first < 0xC0) {
    const int type = first >> 4 & 3;
    instruction.opcode = find_opcode(version, type == omitted ? Form::zero : Form::one, first & 15);
    return word(type << 14 | 0x3FFF);
  } else {
    instruction.opcode =
        find_opcode(version, first < 0xE0 ? Form::two : Form::variable, first & 31);
  }
  const Byte types = memory.byte(at++);
  const bool more = instruction.opcode != nullptr && instruction.opcode->has(eight_operands);
  return word(types << 8 | (more ? memory.byte(at++) : 0xFF));
}

}  // namespace

std::size_t Opcode::index() const { return this - opcodes.data(); }

Branch parse_branch(const Memory& memory, Address address) {
  const Byte first = memory.byte(address++);
  int offset = first & 0x3F;
  if ((first & 0x40) == 0) {
    offset = offset << 8 | memory.byte(address++);
    if (offset >= 0x2000) offset -= 0x4000;
  }
  const bool returns = offset == 0 || offset == 1;
  return {(first & 0x80) != 0, returns ? offset : address + offset - 2, address};
}

Instruction parse_instruction(const Memory& memory, Address address) {
  Instruction instruction{.address = address};
  Address at = address;
  const Word types = parse_opcode(memory, instruction, at);
  for (int shift = 14; shift >= 0 && (types >> shift & 3) != omitted; shift -= 2) {
    const int type = types >> shift & 3;
    const Word value = type == large_constant ? memory.word(at) : memory.byte(at);
    at += type == large_constant ? 2 : 1;
    instruction.operands[instruction.operand_count++] = {type == variable, value};
  }
  instruction.tail = at;
  if (const Opcode* opcode = instruction.opcode) {
    if (opcode->has(stores)) instruction.result = memory.byte(at++);
    if (opcode->has(branches)) at = instruction.branch.emplace(parse_branch(memory, at)).next;
    if (opcode->has(has_text)) at = end_of_string(memory, at);
  }
  instruction.next = at;
  return instruction;
}

std::optional<RoutineHeader> parse_routine_header(const Memory& memory, Address address) {
  RoutineHeader routine{.local_count = memory.byte(address), .first_instruction = address + 1};
  if (address >= memory.story().bytes().size() || routine.local_count > routine.most_locals) {
    return std::nullopt;
  }
  for (int i = 0; i < routine.local_count && memory.version() <= 4; ++i) {
    routine.initial_values[i] = memory.word(routine.first_instruction);
    routine.first_instruction += 2;
  }
  return routine;
}

}  // namespace twinlamp::zmachine
