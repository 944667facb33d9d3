#include "twinlamp/zmachine/code/decoding.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <span>

namespace twinlamp::zmachine {
namespace {

/// The longest real routines have a few thousand. The rest of a longer one is decoded as another.
constexpr std::size_t most_instructions = 8192;

constexpr std::array meanings{
#define FAST(name, form, number, first, last, traits, meaning) Meaning::meaning,
#define SLOW(...) Meaning::slow,
#include "twinlamp/zmachine/code/opcodes.inc"
#undef SLOW
#undef FAST
};

/// Where the instruction may go, other than straight on. Addresses 0 and 1 stand for returns.
std::optional<Address> target_of(const Instruction& instruction) {
  if (instruction.branch) return instruction.branch->target;
  const std::optional<Address> jump = instruction.constant_jump();
  return jump > Branch::return_true ? jump : std::nullopt;
}

bool goes_straight_on(const Instruction& instruction) {
  return !instruction.opcode->has(trait::ends);
}

Meaning meaning_of(const Instruction& instruction) {
  const bool is_link = !instruction.branch && target_of(instruction);
  return is_link ? Meaning::jump : meanings[instruction.opcode->index()];
}

Operation operation_for(const Memory& memory, const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  Operation operation{.meaning = meaning_of(instruction),
                      .opcode = static_cast<Byte>(opcode.index()),
                      .branches_when = !instruction.branch || instruction.branch->when,
                      .address = instruction.address,
                      .tail = instruction.tail,
                      .next = instruction.next};
  std::span<const Operand> operands(instruction.operands.data(), instruction.operand_count);
  if (opcode.has(trait::modifies | trait::inspects)) {
    const Operand named = instruction.operands[0];
    const auto number = static_cast<Byte>(named.value);
    operation.is_indirect = named.is_variable;
    operation.variable = named.is_variable || opcode.has(trait::inspects)
                             ? locate(memory, number)
                             : *locate_for_writing(memory, number);
    if (!operands.empty()) operands = operands.subspan(1);
  }
  for (const Operand operand : operands)
    operation.operands[operation.operand_count++] = locate(memory, operand);
  if (opcode.has(trait::pops)) operation.operands[0] = {0, Storage::stack};
  if (instruction.result) operation.result = *locate_for_writing(memory, *instruction.result);
  if (opcode.has(trait::pushes)) operation.result.storage = Storage::stack;
  return operation;
}

Operation way_to(Address address, const Instruction& from) {
  return {
      .meaning = Meaning::elsewhere, .address = address, .is_way_back = address <= from.address};
}

Operation return_after(const Instruction& instruction, bool value) {
  return {.meaning = value ? Meaning::return_true : Meaning::return_false,
          .is_continuation = true,
          .address = instruction.address};
}

/// Joins instructions, which are in order of address, into a routine.
void link(const Memory& memory, std::span<const Instruction> instructions, Routine& routine) {
  std::vector<Operation>& operations = routine.operations;
  operations.clear();
  // A slow opcode that ends its run of code, such as `quit`, still leaves the machine at the next.
  const auto needs_way_on = [&](const Instruction& instruction) {
    if (!goes_straight_on(instruction)) return meaning_of(instruction) == Meaning::slow;
    return &instruction == &instructions.back() || (&instruction)[1].address != instruction.next;
  };
  // Operations point at each other, so there must be room for all of them from the start.
  std::size_t most = 0;
  for (const Instruction& instruction : instructions)
    most += 1 + (needs_way_on(instruction) ? 1 : 0) + (target_of(instruction) ? 1 : 0);
  operations.reserve(most);
  for (const Instruction& instruction : instructions) {
    operations.push_back(operation_for(memory, instruction));
    if (!needs_way_on(instruction)) continue;
    const bool is_print_ret =
        !goes_straight_on(instruction) && instruction.opcode->has(trait::has_text);
    operations.push_back(is_print_ret ? return_after(instruction, true)
                                      : way_to(instruction.next, instruction));
  }

  // Only an instruction's own operation has a `next`.
  std::vector<Operation*> own;
  own.reserve(instructions.size());
  for (Operation& operation : operations) {
    if (operation.next != 0) own.push_back(&operation);
  }
  for (std::size_t i = 0; i < instructions.size(); ++i) {
    const std::optional<Address> target = target_of(instructions[i]);
    if (!target) continue;
    const auto found = std::ranges::lower_bound(instructions, *target, {}, &Instruction::address);
    if (*target <= Branch::return_true) {
      own[i]->target = &operations.emplace_back(return_after(instructions[i], *target != 0));
    } else if (found != instructions.end() && found->address == *target &&
               is_static_code(memory, *target)) {
      own[i]->target = own[found - instructions.begin()];
    } else {
      own[i]->target = &operations.emplace_back(way_to(*target, instructions[i]));
    }
  }

  for (Operation& operation : operations) {
    operation.routine = &routine;
    routine.makes_calls |= operation.meaning == Meaning::call;
    routine.returns |= operation.meaning == Meaning::ret ||
                       operation.meaning == Meaning::return_true ||
                       operation.meaning == Meaning::return_false;
  }
}

/// In order of address. Those that cannot run are left out, to fault only if they are reached.
std::vector<Instruction> reachable_from(const Memory& memory, Address start) {
  std::vector<Instruction> found;
  // Taking the lowest address first finds nearly all of them in order.
  std::priority_queue<Address, std::vector<Address>, std::greater<>> wanted;
  wanted.push(start);
  while (!wanted.empty() && found.size() < most_instructions) {
    const Address address = wanted.top();
    wanted.pop();
    const auto place = found.empty() || found.back().address < address
                           ? found.end()
                           : std::ranges::lower_bound(found, address, {}, &Instruction::address);
    if ((place != found.end() && place->address == address) || !is_static_code(memory, address))
      continue;
    const Instruction instruction = parse_instruction(memory, address);
    if (why_unrunnable(memory, instruction) != nullptr) continue;
    found.insert(place, instruction);
    if (goes_straight_on(instruction)) wanted.push(instruction.next);
    if (const auto target = target_of(instruction)) wanted.push(*target);
  }
  return found;
}

}  // namespace

const char* why_unrunnable(const Memory& memory, const Instruction& instruction) {
  if (instruction.address >= memory.story().bytes().size())
    return "it ran past the end of the story";
  if (instruction.opcode == nullptr) return "that is no opcode of this version";
  const Operand first = instruction.operands[0];
  if (instruction.opcode->has(trait::modifies) && !first.is_variable &&
      !locate_for_writing(memory, static_cast<Byte>(first.value)))
    return unwritable_global;
  return locate_for_writing(memory, instruction.result.value_or(0)) ? nullptr : unwritable_global;
}

bool is_static_code(const Memory& memory, Address address) {
  return address >= memory.dynamic_size() && address < memory.story().bytes().size();
}

void decode_routine(const Memory& memory, Address start, Routine& routine) {
  link(memory, reachable_from(memory, start), routine);
  const auto first = std::ranges::find_if(routine.operations, [&](const Operation& operation) {
    return operation.address == start && operation.next != 0;
  });
  if (first != routine.operations.end()) routine.first = &*first;
}

void decode_alone(const Memory& memory, const Instruction& instruction, Routine& routine) {
  link(memory, {&instruction, 1}, routine);
  routine.first = routine.operations.data();
}

Locals initial_locals_of(const RoutineHeader& header) {
  Locals locals{};
  std::ranges::copy(header.initial_values, locals.begin());
  locals.back() = word(header.local_count);
  return locals;
}

}  // namespace twinlamp::zmachine
