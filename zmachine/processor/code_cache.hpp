// Decodes instructions into operations, a block at a time, when they are first reached. Only code
// at or above the base of static memory is kept, since it never changes. Code below it is decoded
// into a scratch slot each time, and runs on the same handlers.
#pragma once

#include <array>
#include <deque>
#include <memory>
#include <unordered_map>
#include <vector>

#include "twinlamp/zmachine/processor/operation.hpp"

namespace twinlamp::zmachine {

/// Every operation that it gives out lasts as long as it does, but for the scratch slot's.
class CodeCache {
 public:
  /// The memory must outlive this. Without `caching`, all code goes through the scratch slot.
  CodeCache(const Memory& memory, bool caching);

  /// The operation that runs the code at an address.
  const Operation* entry(Address address);
  /// The same for a branch's target, which may be a return.
  const Operation* branch_entry(Address target);
  bool is_branch_return(const Operation* operation) const {
    return operation == &returns_[0] || operation == &returns_[1];
  }
  /// The entry that a stub stands in for. The stub is not reached again.
  const Operation* resolve(const Operation& stub);

  /// Null if there is no routine there that can be cached. Address 0 is one that returns false.
  const Routine* routine(Word packed);
  /// Throws `Fault` if there is no routine there.
  Routine uncached_routine(Word packed);

  /// Throws `Fault` if the instruction cannot run.
  const Operation* decode_into_scratch(const Instruction& instruction);
  /// An operation that does the same as the one after a call, and outlasts the scratch slot.
  const Operation* lasting(const Operation* next) const {
    return next == &scratch_[1] ? next->target : next;
  }

  Location locate(Byte variable) const;
  /// False for a global outside dynamic memory.
  bool is_writable(Byte variable) const;
  /// Throws `Fault` unless the variable is writable.
  Location locate_for_writing(Byte variable) const;
  /// The variable that `locate` gave this for.
  Byte variable_at(Location location) const;

 private:
  static constexpr std::size_t longest_block = 48;
  using Chunk = std::array<Operation, 512>;

  bool is_cacheable(Address address) const;
  bool needs_scratch(const Instruction& instruction) const;
  const Operation* decode_block(Address address);
  void decode(const Instruction& instruction, Operation& operation, SlowInstruction* scratch);
  bool decode_fast(const Instruction& instruction, Operation& operation, bool in_scratch);
  Location locate(Operand operand) const;
  void link_lazily(const Operation*& link, Address target);

  const Memory* memory_;
  bool caching_;
  std::unordered_map<Address, const Operation*> entries_;
  std::unordered_map<Word, Routine> routines_;
  std::vector<std::unique_ptr<Chunk>> chunks_;
  std::size_t chunk_used_ = std::tuple_size_v<Chunk>;
  std::deque<Operation> stubs_;
  std::deque<SlowInstruction> slow_instructions_;
  std::array<Operation, 2> returns_;  ///< Where a branch goes to return false, and true.
  std::array<Operation, 2> scratch_;  ///< An instruction, and a jump to the one after.
  SlowInstruction slow_scratch_;
};

}  // namespace twinlamp::zmachine
