#include "twinlamp/zmachine/processor/code_cache.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/zmachine/processor/handlers.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"
#include "twinlamp/zmachine/processor/variables.hpp"

namespace twinlamp::zmachine {
namespace {

/// Blocks may overlap, so a hostile story could make them without end. No real one comes near.
constexpr std::size_t most_chunks = 1024;

constexpr int visits_before_tracing = 8;

Routine from_header(const RoutineHeader& header) {
  Routine routine{.first_instruction = header.first_instruction};
  std::ranges::copy(header.initial_values, routine.initial_locals.begin());
  routine.initial_locals[local_count_index] = word(header.local_count);
  return routine;
}

}  // namespace

CodeCache::CodeCache(Memory& memory, Starts& starts, bool caching)
    : memory_(&memory), starts_(&starts), caching_(caching) {
  for (const Address value : {Branch::return_false, Branch::return_true}) {
    returns_[value].handler = return_handler(value != 0);
  }
  routines_[0].entry = &returns_[Branch::return_false];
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
    return !is_writable(*memory_, instruction.result.value_or(0));
  const Operand variable = instruction.operands[0];
  return variable.is_variable || !is_writable(*memory_, static_cast<Byte>(variable.value));
}

const Operation* CodeCache::entry(Address address) {
  const Operation*& known = entries_[address];
  if (known == nullptr) link_lazily(known, address);
  return known;
}

Stub& CodeCache::link_lazily(const Operation*& link, Address target) {
  Stub& stub = stubs_.emplace_back(Stub{
      leading_to(target, is_cacheable(target) ? handler::decode : handler::decode_afresh), &link});
  stub.operation.stub = &stub;
  link = &stub.operation;
  return stub;
}

Stub::Destination& CodeCache::destination(Address address) {
  // Compilers often branch to a jump, which can be passed over.
  const Instruction first = parse_instruction(*memory_, address);
  if (!needs_scratch(first)) address = first.constant_jump().value_or(address);
  return destinations_.try_emplace(address, Stub::Destination{address}).first->second;
}

const Operation* CodeCache::visit(Stub& stub) {
  if (stub.destination == nullptr) stub.destination = &destination(stub.operation.address);
  auto& [address, block, visits, branch_bias] = *stub.destination;
  if (visits == 0 || visits == visits_before_tracing) {
    block = is_cacheable(address)
                ? decode_block(*stub.destination)
                : &stubs_.emplace_back(Stub{leading_to(address, handler::decode_afresh)}).operation;
  }
  if (visits < visits_before_tracing && branch_bias != nullptr) ++*branch_bias;
  visits = std::min(visits, visits_before_tracing) + 1;
  if (stub.branch_bias != nullptr) {
    *stub.branch_bias -= 2;
  } else if (visits > visits_before_tracing) {
    *stub.link = block;
  }
  return block;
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

const Operation* CodeCache::call_made(Address return_address, std::optional<Byte> result,
                                      int argument_count) {
  const std::uint64_t key =
      std::uint64_t{return_address} << 16 | argument_count << 9 | (result ? *result + 1 : 0);
  const auto [found, is_new] = calls_made_.try_emplace(key);
  Operation* const call = found->second.data();
  if (!is_new) return call;
  call->argument_count = argument_count & 7;
  if (result && is_writable(*memory_, *result))
    call->set_result(locate_for_writing(*memory_, *result));
  Operation& onwards = *add_delivery(call, return_address) =
      leading_to(return_address, jump_handler());
  link_lazily(onwards.target, return_address);
  return call;
}

}  // namespace twinlamp::zmachine
