// Makes blocks of operations from instructions.

#include <algorithm>
#include <array>
#include <memory>
#include <tuple>
#include <utility>

#include "twinlamp/zmachine/processor/code_cache.hpp"
#include "twinlamp/zmachine/processor/handlers.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"

namespace twinlamp::zmachine {
namespace {

/// A block never runs backwards, and only a fast operation is sure to go straight on to a return.
bool can_turn_round(const Instruction& instruction) {
  const Address target = instruction.branch->target;
  return target <= Branch::return_true ? is_fast(instruction) : target > instruction.next;
}

PlannedOperation return_from(const Instruction& branch, Address target) {
  static const std::array opcodes{&opcode_named("rfalse"), &opcode_named("rtrue")};
  return {.instruction = {.opcode = opcodes[target], .address = branch.address}, .steps = 0};
}

}  // namespace

// A block runs on past calls, and follows a forward jump instead of holding it.
void CodeCache::follow_path(Address address, bool trace) {
  auto& [operations, onwards] = path_;
  operations.clear();
  onwards.reset();
  // A return address is read from the operation after a call, so a jump there must stay.
  bool after_call = true;
  for (std::size_t length = 0; length < longest_block; ++length) {
    Instruction instruction = parse_instruction(*memory_, address);
    if (needs_scratch(instruction)) break;
    if (const auto target = instruction.constant_jump(); target && !after_call) {
      if (std::exchange(address, *target) >= *target) break;
      continue;
    }
    address = instruction.next;
    after_call = instruction.opcode->has(trait::calls);
    const auto branch_bias = instruction.branch && trace ? branch_biases_.find(instruction.address)
                                                         : branch_biases_.end();
    if (branch_bias != branch_biases_.end() && branch_bias->second > 0 &&
        can_turn_round(instruction)) {
      instruction.branch->when = !instruction.branch->when;
      std::swap(instruction.branch->target, address);
    }
    add_to_run(operations, plan_operation(*memory_, instruction));
    if (instruction.opcode->has(trait::ends)) return;
    if (instruction.branch && !trace) break;
    if (address <= Branch::return_true)
      return operations.push_back(return_from(instruction, address));
  }
  onwards = address;
}

const Operation* CodeCache::decode_block(Stub::Destination& destination) {
  const Address address = destination.address;
  const bool trace = destination.visits != 0;
  follow_path(address, trace);
  const auto& [operations, onwards] = path_;
  if (chunk_used_ + 2 * operations.size() >= std::tuple_size_v<Chunk>) {
    chunks_.push_back(std::make_unique<Chunk>());
    chunk_used_ = 0;
  }
  Operation* const first = &(*chunks_.back())[chunk_used_];
  Operation* next = first;
  int steps = 0;
  for (const PlannedOperation& planned : operations) {
    decode(planned, *next);
    next->steps = static_cast<Byte>(steps += planned.steps);
    const bool calls = planned.instruction.opcode->has(trait::calls);
    if (calls || !is_fast(planned.instruction)) steps = 0;
    next = calls ? add_delivery(next, planned.instruction.next) : next + 1;
  }
  if (operations.empty()) {
    *next++ = leading_to(address, handler::decode_afresh);
  } else if (onwards) {
    *next = leading_to(*onwards, jump_handler());
    next->steps = static_cast<Byte>(steps + 1);
    Stub& stub = link_lazily(next++->target, *onwards);
    if (!trace && operations.back().instruction.branch) {
      stub.branch_bias = destination.branch_bias =
          &branch_biases_[operations.back().instruction.address];
    }
  }
  if (trace) fuse({first, next});
  chunk_used_ += next - first;
  return first;
}

/// Gives where the operation after the call, and after any that delivers its result, goes.
Operation* CodeCache::add_delivery(Operation* call, Address return_address) {
  const Location result = call->result();
  if (result.storage != Storage::local) call->result_index = spare_index;
  if (result.storage != Storage::global && result.storage != Storage::stack) return call + 1;
  call[1] = leading_to(return_address, delivery_handler(result.storage));
  call[1].set_result(result);
  return call + 2;
}

const Operation* CodeCache::decode_into_scratch(const Instruction& instruction) {
  if (instruction.address >= memory_->story().bytes().size()) {
    throw Fault("it ran past the end of the story");
  }
  if (instruction.opcode == nullptr) throw Fault("that is no opcode of this version");
  decode(plan_operation(*memory_, instruction), scratch_[0]);
  scratch_[1] = leading_to(instruction.next, jump_handler());
  scratch_[1].target = entry(instruction.next);
  return scratch_.data();
}

void CodeCache::decode(const PlannedOperation& planned, Operation& operation) {
  const Instruction& instruction = planned.instruction;
  const bool in_scratch = is_scratch(&operation);
  operation = leading_to(instruction.address, slow_handler(instruction.operand_count));
  operation.set_result(planned.result);
  if (const auto target = instruction.constant_jump(); target && !in_scratch) {
    operation.handler = jump_handler();
    link_lazily(operation.target, *target);
    return;
  }
  SlowMeaning* meaning = slow_meaning(*instruction.opcode);
  const bool calls = instruction.opcode->has(trait::calls);
  if (calls) operation.argument_count = std::max(instruction.operand_count - 1, 0) & 7;
  // A fast call returns to the next operation, and the scratch slot will have been reused by then.
  if (calls && (in_scratch || instruction.operand_count > Operation::most_operands))
    meaning = slow::call;

  const Operation** link = &operation.target;
  if (meaning != nullptr) {
    SlowInstruction& record = in_scratch ? slow_scratch_ : slow_instructions_.emplace_back();
    record = {instruction, meaning, planned.operands};
    operation.slow = &record;
    link = &record.branch_target;
  } else {
    for (int i = 0; i < Operation::most_operands; ++i)
      operation.set_operand(i, planned.operands[i]);
    if (calls && planned.operands[0].storage == Storage::constant) link_call(operation);
    operation.handler = fast_handler(planned, operation);
  }
  if (!instruction.branch) return;
  const Address target = instruction.branch->target;
  if (target <= Branch::return_true) {
    *link = &returns_[target];
  } else if (in_scratch) {
    *link = entry(target);
  } else {
    link_lazily(*link, target);
  }
}

/// Leaves the routine to be looked up each time if it cannot be kept.
void CodeCache::link_call(Operation& call) {
  const Routine* called = call.operands[0] != 0 ? routine(call.operands[0]) : nullptr;
  if (called == nullptr) return;
  const std::size_t start =
      std::find(starts_->begin(), starts_->begin() + start_count_, called->initial_locals) -
      starts_->begin();
  if (start == starts_->size()) return;
  (*starts_)[start] = called->initial_locals;
  start_count_ = std::max(start_count_, start + 1);
  call.operands[0] = word(start);
  link_lazily(call.target, called->first_instruction);
}

}  // namespace twinlamp::zmachine
