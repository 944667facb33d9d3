#include "twinlamp/zmachine/machine/undo_history.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace twinlamp::zmachine {
namespace {

constexpr std::size_t block_size = 256;

/// The blocks' numbers. The last block may be short, and is taken as changed to save comparing it.
std::vector<Byte> changed_blocks(std::span<const Byte> memory, std::span<const Byte> base) {
  std::array<Byte, 0x10000 / block_size> numbers{};
  std::size_t count = 0;
  const std::size_t last = (memory.size() - 1) / block_size;
  for (std::size_t number = 0; number < last; ++number) {
    const std::size_t start = number * block_size;
    numbers[count] = static_cast<Byte>(number);
    count += std::memcmp(&memory[start], &base[start], block_size) != 0 ? 1 : 0;
  }
  numbers[count++] = static_cast<Byte>(last);
  return {numbers.begin(), numbers.begin() + count};
}

/// Calls `action` with the address and the size of each run of neighbouring blocks.
void for_each_run(std::span<const Byte> blocks, std::size_t memory_size, auto action) {
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    const std::size_t start = blocks[i] * block_size;
    while (i + 1 < blocks.size() && blocks[i + 1] == blocks[i] + 1) ++i;
    action(start, std::min((blocks[i] + 1U) * block_size, memory_size) - start);
  }
}

}  // namespace

StateOfPlay UndoHistory::Level::state() const {
  StateOfPlay whole{first->bytes, stack, address};
  const Byte* next = bytes.data();
  for_each_run(changed, whole.memory.size(), [&](std::size_t start, std::size_t size) {
    std::copy_n(next, size, &whole.memory[start]);
    next += size;
  });
  return whole;
}

void UndoHistory::push(std::span<const Byte> memory, SavedStack stack, Address address) {
  if (newer_ && newer_->count == fewest_levels) older_ = std::exchange(newer_, nullptr);
  const auto level = std::make_shared<Level>();
  if (newer_) {
    level->first = newer_->first;
    level->count = newer_->count + 1;
    level->changed = changed_blocks(memory, level->first->bytes);
    level->bytes.reserve(level->changed.size() * block_size);
    for_each_run(level->changed, memory.size(), [&](std::size_t start, std::size_t size) {
      level->bytes.insert(level->bytes.end(), memory.begin() + start,
                          memory.begin() + start + size);
    });
  } else {
    level->bytes.assign(memory.begin(), memory.end());
  }
  level->stack = std::move(stack);
  level->address = address;
  level->previous = std::exchange(newer_, level);
}

std::optional<StateOfPlay> UndoHistory::pop() {
  if (!newer_) newer_ = std::exchange(older_, nullptr);
  if (!newer_) return std::nullopt;
  const std::shared_ptr<const Level> top = newer_;
  newer_ = top->previous;
  return top->state();
}

void UndoHistory::for_each_oldest_first(const std::function<void(StateOfPlay)>& action) const {
  std::vector<const Level*> levels;
  for (const Level* level : {newer_.get(), older_.get()}) {
    for (; level != nullptr; level = level->previous.get()) levels.push_back(level);
  }
  for (; !levels.empty(); levels.pop_back()) action(levels.back()->state());
}

}  // namespace twinlamp::zmachine
