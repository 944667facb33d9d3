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

Operation way_to(Address address, Address from) {
  return {.meaning = Meaning::elsewhere, .address = address, .is_way_back = address <= from};
}

/// The second half of the instruction at that address.
Operation return_after(Address instruction, bool value) {
  return {.meaning = value ? Meaning::return_true : Meaning::return_false,
          .is_continuation = true,
          .address = instruction};
}

/// Makes the instructions at these addresses, which are in order, into the routine.
void decode_all(const Memory& memory, std::span<const Address> addresses, Address start,
                Routine& routine) {
  struct Branching {
    std::size_t operation;
    std::size_t target;  ///< An address at first, and then an operation's number.
  };
  std::vector<Branching> branches;
  std::vector<std::size_t> numbers;  // Of each instruction's operation.
  std::vector<Operation>& operations = routine.operations;
  operations.clear();
  operations.reserve(addresses.size() + addresses.size() / 4 + 2);

  for (const Address& address : addresses) {
    const Instruction instruction = parse_instruction(memory, address);
    if (const auto target = target_of(instruction))
      branches.push_back({operations.size(), *target});
    numbers.push_back(operations.size());
    operations.push_back(operation_for(memory, instruction));
    const bool is_followed = &address != &addresses.back() && (&address)[1] == instruction.next;
    if (goes_straight_on(instruction)) {
      if (!is_followed) operations.push_back(way_to(instruction.next, address));
    } else if (instruction.opcode->has(trait::has_text)) {
      operations.push_back(return_after(address, true));
    } else if (meaning_of(instruction) == Meaning::slow) {
      // One such as `quit` still leaves the machine at the next address.
      operations.push_back(way_to(instruction.next, address));
    }
  }

  for (auto& [operation, target] : branches) {
    const auto to = static_cast<Address>(target);
    const Address from = operations[operation].address;
    const auto found = std::ranges::lower_bound(addresses, to);
    if (found != addresses.end() && *found == to && is_static_code(memory, to)) {
      target = numbers[found - addresses.begin()];
    } else {
      target = operations.size();
      operations.push_back(to <= Branch::return_true ? return_after(from, to != 0)
                                                     : way_to(to, from));
    }
  }

  // The operations will not move again, and so can now point at each other.
  for (const auto& [operation, target] : branches)
    operations[operation].target = &operations[target];
  routine.first =
      &operations[numbers[std::ranges::lower_bound(addresses, start) - addresses.begin()]];
  for (Operation& operation : operations) {
    operation.routine = &routine;
    routine.makes_calls |= operation.meaning == Meaning::call;
    routine.returns |= operation.meaning == Meaning::ret ||
                       operation.meaning == Meaning::return_true ||
                       operation.meaning == Meaning::return_false;
  }
}

/// The instructions' addresses, in order. Those that cannot run are left out, to fault only if they
/// are reached.
std::vector<Address> reachable_from(const Memory& memory, Address start) {
  std::vector<Address> found;
  // Following the lowest address first finds nearly all of them in order.
  std::priority_queue<Address, std::vector<Address>, std::greater<>> wanted;
  for (wanted.push(start); !wanted.empty();) {
    Address address = wanted.top();
    wanted.pop();
    while (found.size() < most_instructions && is_static_code(memory, address)) {
      const bool is_last = found.empty() || found.back() < address;
      const auto place = is_last ? found.end() : std::ranges::lower_bound(found, address);
      if (!is_last && *place == address) break;
      const Instruction instruction = parse_instruction(memory, address);
      if (why_unrunnable(memory, instruction) != nullptr) break;
      found.insert(place, address);
      if (const auto target = target_of(instruction)) wanted.push(*target);
      if (!goes_straight_on(instruction)) break;
      address = instruction.next;
    }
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
  const std::vector<Address> addresses = reachable_from(memory, start);
  if (!addresses.empty()) decode_all(memory, addresses, start, routine);
}

void decode_alone(const Memory& memory, Address address, Routine& routine) {
  decode_all(memory, {&address, 1}, address, routine);
}

Locals initial_locals_of(const RoutineHeader& header) {
  Locals locals{};
  std::ranges::copy(header.initial_values, locals.begin());
  locals.back() = word(header.local_count);
  return locals;
}

}  // namespace twinlamp::zmachine
