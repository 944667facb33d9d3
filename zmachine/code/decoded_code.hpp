// All of a story's static code that has been reached so far, decoded a routine at a time. Any
// number of threads may use it at once, and finding what is decoded already takes no lock.
#pragma once

#include <atomic>
#include <cstdlib>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "twinlamp/zmachine/code/operation.hpp"

namespace twinlamp::zmachine {

/// All that it gives out lasts as long as it does.
class DecodedCode {
 public:
  /// The memory must outlive this, and never change.
  explicit DecodedCode(const Memory& memory);

  /// Null if there is no routine there that can be kept. Address 0 is one that returns false.
  const Routine* routine(Word packed) {
    const Routine* known = by_packed_address_[packed].load(std::memory_order_acquire);
    return known != nullptr ? known : add_routine(packed);
  }

  /// Null if the instruction there cannot be kept, or cannot run.
  const Operation* operation(Address address) {
    const Operation* known = slot_for(address).load(std::memory_order_acquire);
    return known != nullptr && known->address == address ? known : find_operation(address);
  }

  /// For compiled code: the routine at each packed address, or null if it is not decoded yet.
  const std::atomic<const Routine*>* routine_table() const { return by_packed_address_.get(); }

  std::vector<const Routine*> routines() const;

 private:
  /// These tables are large and sparse. Made by `calloc`, their unused pages cost nothing.
  template <class Value>
  using SparseTable = std::unique_ptr<std::atomic<Value>[], decltype(&std::free)>;

  /// The addresses that are looked up are those after calls, which are at least this far apart.
  static constexpr Address bytes_for_each_slot = 2;

  std::atomic<const Operation*>& slot_for(Address address) const {
    return by_address_[std::min(address / bytes_for_each_slot, last_slot_)];
  }
  const Routine* add_routine(Word packed);
  const Operation* find_operation(Address address);
  Routine* decode_from(Address start);

  const Memory& memory_;
  Address last_slot_;
  SparseTable<const Routine*> by_packed_address_;
  SparseTable<const Operation*> by_address_;

  mutable std::mutex mutex_;
  std::deque<Routine> routines_;
  std::map<Address, const Routine*> by_start_;
  std::size_t operation_count_ = 0;
};

}  // namespace twinlamp::zmachine
