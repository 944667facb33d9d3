#include "twinlamp/zmachine/code/decoded_code.hpp"

#include <algorithm>
#include <new>

#include "twinlamp/zmachine/code/decoding.hpp"

namespace twinlamp::zmachine {
namespace {

/// Routines may overlap, so a damaged story could make operations without end. Past this many, new
/// code is decoded each time that it runs.
constexpr std::size_t most_operations = 500'000;

template <class Value>
std::atomic<Value>* zeroed_table(std::size_t size) {
  void* table = std::calloc(size, sizeof(std::atomic<Value>));
  if (table == nullptr) throw std::bad_alloc();
  return static_cast<std::atomic<Value>*>(table);
}

}  // namespace

DecodedCode::DecodedCode(const Memory& memory)
    : memory_(memory),
      last_slot_(static_cast<Address>(memory.story().bytes().size() / bytes_for_each_slot)),
      by_packed_address_(zeroed_table<const Routine*>(0x10000), &std::free),
      by_address_(zeroed_table<const Operation*>(last_slot_ + 1), &std::free) {
  Routine& nothing = routines_.emplace_back();
  nothing.first = &nothing.operations.emplace_back(
      Operation{.meaning = Meaning::return_false, .is_continuation = true, .routine = &nothing});
  by_packed_address_[0] = &nothing;
}

const Routine* DecodedCode::add_routine(Word packed) {
  const Address address = memory_.story().routine_address(packed);
  if (!is_static_code(memory_, address)) return nullptr;
  const std::optional<RoutineHeader> header = parse_routine_header(memory_, address);
  if (!header) return nullptr;
  const std::scoped_lock lock(mutex_);
  if (const Routine* known = by_packed_address_[packed]) return known;
  Routine* routine = decode_from(header->first_instruction);
  if (routine == nullptr) return nullptr;
  routine->initial_locals = initial_locals_of(*header);
  return by_packed_address_[packed] = routine;
}

const Operation* DecodedCode::find_operation(Address address) {
  if (!is_static_code(memory_, address)) return nullptr;
  const std::scoped_lock lock(mutex_);
  // It is nearly always in the routine that starts nearest before it. If a saved game has carried
  // on from the middle of that routine, there may be a few starts to look back past.
  auto after = by_start_.upper_bound(address);
  for (int tries = 0; tries < 8 && after != by_start_.begin(); ++tries) {
    for (const Operation& operation : (--after)->second->operations) {
      if (operation.address == address && operation.next != 0)
        return slot_for(address) = &operation;
    }
  }
  const Routine* rest = decode_from(address);
  return rest == nullptr ? nullptr : slot_for(address) = rest->first;
}

Routine* DecodedCode::decode_from(Address start) {
  if (operation_count_ >= most_operations) return nullptr;
  Routine& routine = routines_.emplace_back();
  decode_routine(memory_, start, routine);
  if (routine.first == nullptr) {
    routines_.pop_back();
    return nullptr;
  }
  operation_count_ += routine.operations.size();
  by_start_[start] = &routine;
  for (const Operation& operation : routine.operations) {
    if (operation.meaning == Meaning::call && (&operation)[1].next != 0)
      slot_for(operation.next).store(&operation + 1, std::memory_order_release);
  }
  return &routine;
}

std::vector<const Routine*> DecodedCode::routines() const {
  const std::scoped_lock lock(mutex_);
  std::vector<const Routine*> all;
  all.reserve(routines_.size());
  for (const Routine& routine : routines_) all.push_back(&routine);
  return all;
}

}  // namespace twinlamp::zmachine
