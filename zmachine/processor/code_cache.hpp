// Decodes instructions into operations, a block at a time, when they are first reached. Only code
// at or above the base of static memory is kept, since it never changes. Code below it is decoded
// into a scratch slot each time, and runs on the same handlers.
//
// A first block stops at its first branch, and notes which way that goes. Once it has run a few
// times it is replaced by a trace, which goes on past each branch the way that it usually has.
#pragma once

#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "twinlamp/zmachine/processor/planning.hpp"

namespace twinlamp::zmachine {

/// The way from one block to another, until that is a trace and the link can lead there directly.
struct Stub {
  struct Destination {
    Address address = 0;
    const Operation* block = nullptr;
    int visits = 0;
    /// The count for the branch that ends its first block. Each visit adds 1.
    int* branch_bias = nullptr;
  };

  Operation operation;
  const Operation** link = nullptr;
  Destination* destination = nullptr;
  /// The count for the branch that leads here when it is not taken. Each visit takes 2 away.
  int* branch_bias = nullptr;
};

/// Every operation that it gives out lasts as long as it does, but for the scratch slot's.
class CodeCache {
 public:
  /// The memory, and the table of starts that this fills, must outlive it.
  /// Without `caching`, all code goes through the scratch slot.
  CodeCache(Memory& memory, Starts& starts, bool caching);

  /// The operation that runs the code at an address.
  const Operation* entry(Address address);
  bool is_branch_return(const Operation* operation) const {
    return operation == &returns_[0] || operation == &returns_[1];
  }
  /// The block that a stub stands in for.
  const Operation* visit(Stub& stub);

  /// Null if there is no routine there that can be cached. Address 0 is one that returns false.
  const Routine* routine(Word packed);
  /// Throws `Fault` if there is no routine there.
  Routine uncached_routine(Word packed);
  /// Stands for a call that has been made already, where its own operation is gone or unknown.
  const Operation* call_made(Address return_address, std::optional<Byte> result,
                             int argument_count);

  /// Throws `Fault` if the instruction cannot run.
  const Operation* decode_into_scratch(const Instruction& instruction);
  bool is_scratch(const Operation* operation) const { return operation == scratch_.data(); }

 private:
  /// The instructions of a block, and where it goes on to if they do not end it.
  struct Path {
    std::vector<PlannedOperation> operations;
    std::optional<Address> onwards;
  };

  static constexpr std::size_t longest_block = 32;
  using Chunk = std::array<Operation, 512>;

  // Finding blocks, in code_cache.cpp.
  bool is_cacheable(Address address) const;
  bool needs_scratch(const Instruction& instruction) const;
  Stub::Destination& destination(Address address);
  Stub& link_lazily(const Operation*& link, Address target);

  // Making them, in decoding.cpp.
  const Operation* decode_block(Stub::Destination& destination);
  void follow_path(Address address, bool trace);
  void decode(const PlannedOperation& planned, Operation& operation);
  void link_call(Operation& call);
  static Operation* add_delivery(Operation* call, Address return_address);

  Memory* memory_;
  Starts* starts_;
  std::size_t start_count_ = 0;
  bool caching_;
  std::unordered_map<Address, const Operation*> entries_;
  std::unordered_map<Address, Stub::Destination> destinations_;
  /// How much more often each branch was taken than not.
  std::unordered_map<Address, int> branch_biases_;
  std::unordered_map<Word, Routine> routines_;
  std::unordered_map<std::uint64_t, std::array<Operation, 3>> calls_made_;

  std::vector<std::unique_ptr<Chunk>> chunks_;
  std::size_t chunk_used_ = std::tuple_size_v<Chunk>;
  std::deque<Stub> stubs_;
  std::deque<SlowInstruction> slow_instructions_;
  Path path_;  ///< Kept for its capacity.

  std::array<Operation, 2> returns_;  ///< Where a branch goes to return false, and true.
  std::array<Operation, 2> scratch_;  ///< An instruction, and a jump to the one after.
  SlowInstruction slow_scratch_;
};

}  // namespace twinlamp::zmachine
