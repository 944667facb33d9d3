#include "twinlamp/zmachine/story/memory.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace twinlamp::zmachine {
namespace {

// Room for the longest object name and the longest property after the last address.
constexpr Address margin = 1024;

}  // namespace

Memory::Memory(const Story& story)
    : story_(&story),
      low_(low_size + margin),
      version_(story.version()),
      dynamic_size_(story.dynamic_size()),
      globals_(story.header_word(header::globals)),
      ordinary_start_(std::clamp(std::min<Address>(globals_, story.header_word(header::objects)),
                                 header::size, dynamic_size_)) {
  std::copy_n(story.bytes().begin(), std::min<std::size_t>(story.bytes().size(), low_size),
              low_.begin());
}

void Memory::check_write(Address address, Byte value) {
  if (address >= dynamic_size_) {
    throw Fault(fmt::format("it wrote to ${:04X}, outside dynamic memory", address));
  }
  if (address >= header::size && low_[address] != value) ++text_tables_revision_;
}

void Memory::replace_dynamic(std::span<const Byte> bytes) {
  if (!std::equal(&low_[header::size], &low_[ordinary_start_], bytes.data() + header::size)) {
    ++text_tables_revision_;
  }
  std::ranges::copy(bytes, low_.begin());
}

void Memory::set_flags2(Word bits, bool on) {
  set_word(header::flags2, zmachine::word(on ? flags2() | bits : flags2() & ~bits));
}

Address Memory::extension_address(header::Extension field) const {
  const Address table = version_ >= 5 ? story_->header_word(header::extension) : 0;
  const auto index = static_cast<Address>(field);
  return table != 0 && index <= word(table) ? table + 2 * index : 0;
}

Word Memory::extension(header::Extension field) const {
  const Address address = extension_address(field);
  return address == 0 ? 0 : word(address);
}

void Memory::set_extension(header::Extension field, Word value) {
  const Address address = extension_address(field);
  if (address != 0 && address + 2 <= dynamic_size_) set_word(address, value);
}

}  // namespace twinlamp::zmachine
