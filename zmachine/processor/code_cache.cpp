#include "twinlamp/zmachine/processor/code_cache.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/zmachine/processor/handlers.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"

namespace twinlamp::zmachine {
namespace {

/// Blocks may overlap, so a hostile story could make them without end. No real one comes near.
constexpr std::size_t most_chunks = 1024;

Operation leading_to(Address address, Handler handler) {
  Operation operation{.handler = handler};
  operation.address = address & 0xFFFFFF;
  return operation;
}

Routine from_header(const RoutineHeader& header) {
  Routine routine{.local_count = static_cast<Byte>(header.local_count)};
  std::ranges::copy(header.initial_values, routine.initial_values.begin());
  return routine;
}

bool is_constant_jump(const Instruction& instruction) {
  return instruction.opcode->has(trait::jumps) && !instruction.operands[0].is_variable;
}

}  // namespace

CodeCache::CodeCache(const Memory& memory, bool caching) : memory_(&memory), caching_(caching) {
  for (const Address value : {Branch::return_false, Branch::return_true}) {
    returns_[value].handler = return_handler(value != 0);
  }
  routines_[0].entry = &returns_[Branch::return_false];
}

Location CodeCache::locate(Byte variable) const {
  if (variable == 0) return {0, Place::stack};
  if (variable < first_global) return {word(variable - 1), Place::local};
  return {memory_->global_address(variable - first_global), Place::global};
}

Location CodeCache::locate(Operand operand) const {
  return operand.is_variable ? locate(static_cast<Byte>(operand.value))
                             : Location{operand.value, Place::constant};
}

bool CodeCache::is_writable(Byte variable) const {
  return variable < first_global || (memory_->is_ordinary(locate(variable).index) &&
                                     memory_->is_ordinary(locate(variable).index + 1));
}

Location CodeCache::locate_for_writing(Byte variable) const {
  if (!is_writable(variable)) throw Fault("it set a global variable outside dynamic memory");
  return locate(variable);
}

Byte CodeCache::variable_at(Location location) const {
  if (location.place == Place::stack) return 0;
  if (location.place == Place::local) return static_cast<Byte>(location.index + 1);
  return static_cast<Byte>(word(location.index - memory_->global_address(0)) / 2 + first_global);
}

bool CodeCache::is_cacheable(Address address) const {
  return caching_ && address >= memory_->dynamic_size() &&
         address < memory_->story().bytes().size() && chunks_.size() < most_chunks;
}

/// An instruction that will fault must do so only if it runs, and one that computes which variable
/// to modify cannot be decoded before then.
bool CodeCache::needs_scratch(const Instruction& instruction) const {
  if (instruction.opcode == nullptr || !is_cacheable(instruction.address)) return true;
  if (!instruction.opcode->has(trait::modifies))
    return !is_writable(instruction.result.value_or(0));
  const Operand variable = instruction.operands[0];
  return variable.is_variable || !is_writable(static_cast<Byte>(variable.value));
}

const Operation* CodeCache::entry(Address address) {
  const Operation*& known = entries_[address];
  if (known == nullptr) {
    known = is_cacheable(address)
                ? decode_block(address)
                : &stubs_.emplace_back(leading_to(address, handler::decode_afresh));
  }
  return known;
}

const Operation* CodeCache::branch_entry(Address target) {
  return target < returns_.size() ? &returns_[target] : entry(target);
}

const Operation* CodeCache::resolve(const Operation& stub) {
  // Compilers often branch to a jump, which can be passed over.
  const Instruction first = parse_instruction(*memory_, stub.address);
  const bool passes = !needs_scratch(first) && is_constant_jump(first);
  return *stub.link = entry(passes ? first.jump_target(first.operands[0].value) : stub.address);
}

void CodeCache::link_lazily(const Operation*& link, Address target) {
  Operation& stub = stubs_.emplace_back(leading_to(target, handler::decode));
  stub.link = &link;
  link = &stub;
}

const Routine* CodeCache::routine(Word packed) {
  if (const auto known = routines_.find(packed); known != routines_.end()) return &known->second;
  const Address address = memory_->story().routine_address(packed);
  const std::optional<RoutineHeader> header = parse_routine_header(*memory_, address);
  if (!header || !is_cacheable(address)) return nullptr;
  Routine& routine = routines_[packed] = from_header(*header);
  link_lazily(routine.entry, header->first_instruction);
  return &routine;
}

Routine CodeCache::uncached_routine(Word packed) {
  const Address address = memory_->story().routine_address(packed);
  const std::optional<RoutineHeader> header = parse_routine_header(*memory_, address);
  if (!header) throw Fault(fmt::format("it called ${:X}, where there is no routine", address));
  Routine routine = from_header(*header);
  routine.entry = entry(header->first_instruction);
  return routine;
}

// A block runs on past branches and calls, and follows a forward jump instead of holding it.
const Operation* CodeCache::decode_block(Address address) {
  if (chunk_used_ + longest_block >= std::tuple_size_v<Chunk>) {
    chunks_.push_back(std::make_unique<Chunk>());
    chunk_used_ = 0;
  }
  Operation* const first = &(*chunks_.back())[chunk_used_];
  Operation* next = first;
  const auto finish = [&] {
    fuse({first, next});
    chunk_used_ += next - first;
    return first;
  };
  // A return address is read from the operation after a call, so a jump there must stay.
  bool after_call = true;
  while (next < first + longest_block) {
    const Instruction instruction = parse_instruction(*memory_, address);
    if (needs_scratch(instruction)) {
      *next++ = leading_to(address, handler::decode_afresh);
      return finish();
    }
    if (is_constant_jump(instruction) && !after_call) {
      const Address target = instruction.jump_target(instruction.operands[0].value);
      if (std::exchange(address, target) >= target) break;
      continue;
    }
    decode(instruction, *next++, nullptr);
    if (instruction.opcode->has(trait::ends)) return finish();
    after_call = instruction.opcode->has(trait::calls);
    address = instruction.next;
  }
  *next = leading_to(address, jump_handler());
  link_lazily(next++->target, address);
  return finish();
}

const Operation* CodeCache::decode_into_scratch(const Instruction& instruction) {
  if (instruction.address >= memory_->story().bytes().size()) {
    throw Fault("it ran past the end of the story");
  }
  if (instruction.opcode == nullptr) throw Fault("that is no opcode of this version");
  decode(instruction, scratch_[0], &slow_scratch_);
  scratch_[1] = leading_to(instruction.next, jump_handler());
  scratch_[1].target = entry(instruction.next);
  return scratch_.data();
}

void CodeCache::decode(const Instruction& instruction, Operation& operation,
                       SlowInstruction* scratch) {
  operation = leading_to(instruction.address, handler::slow);
  if (instruction.result) operation.result = locate_for_writing(*instruction.result);
  SlowMeaning* meaning = slow_meaning(*instruction.opcode);
  if (is_constant_jump(instruction) && scratch == nullptr) {
    operation.handler = jump_handler();
    return link_lazily(operation.target, instruction.jump_target(instruction.operands[0].value));
  }
  if (meaning == nullptr && decode_fast(instruction, operation, scratch != nullptr)) return;

  SlowInstruction& record = scratch != nullptr ? *scratch : slow_instructions_.emplace_back();
  record = {instruction, meaning != nullptr ? meaning : slow::call};
  std::ranges::transform(instruction.operands, record.operands.begin(),
                         [&](Operand operand) { return locate(operand); });
  operation.slow = &record;
}

/// False for a call that must be slow. A fast one resumes at the next operation, and the scratch
/// slot will have been reused by then.
bool CodeCache::decode_fast(const Instruction& instruction, Operation& operation, bool in_scratch) {
  const Opcode& opcode = *instruction.opcode;
  const Operand* operand = instruction.operands.data();
  if (opcode.has(trait::calls)) {
    if (in_scratch || instruction.operand_count > Operation::most_operands) return false;
    operation.routine = operand->is_variable ? nullptr : routine(operand->value);
  } else if (opcode.has(trait::modifies)) {
    operation.result = locate_for_writing(static_cast<Byte>(operand++->value));
  }
  Byte places = 0;
  for (int i = 0; i < Operation::most_operands; ++i) {
    const Location location = locate(operand[i]);
    operation.operands[i] = location.index;
    places |= static_cast<Byte>(static_cast<int>(location.place) << 2 * i);
  }
  operation.operand_places = places;
  if (const auto& branch = instruction.branch) {
    if (in_scratch || branch->target < returns_.size()) {
      operation.target = branch_entry(branch->target);
    } else {
      link_lazily(operation.target, branch->target);
    }
  }
  operation.handler = fast_handler(instruction, operation);
  return true;
}

}  // namespace twinlamp::zmachine
