#include "twinlamp/zmachine/story/memory.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace twinlamp::zmachine {

Memory::Memory(const Story& story)
    : story_(&story),
      low_(layout_changed + 1),
      version_(story.version()),
      dynamic_size_(story.dynamic_size()),
      globals_(story.header_word(header::globals)),
      ordinary_start_(std::clamp(std::min<Address>(globals_, story.header_word(header::objects)),
                                 header::size, dynamic_size_)),
      layout_start_(dynamic_size_) {
  std::copy_n(story.bytes().begin(), std::min<std::size_t>(story.bytes().size(), low_size),
              low_.begin());
  std::fill_n(&low_[watch_map], ordinary_start_, 0xFF);
  std::fill(low_.begin() + watch_map + dynamic_size_, low_.end() - 1, 0xFF);
}

bool Memory::watch_layout(Address address) {
  if (address >= dynamic_size_) return true;
  if (address < ordinary_start_) return false;
  low_[watch_map + address] = 0xFF;
  layout_start_ = std::min(layout_start_, address);
  layout_end_ = std::max(layout_end_, address + 1);
  return true;
}

void Memory::allow_unwatched_word(Address address) {
  if (!is_watched<2>(low(), address)) return;
  layout_is_exposed_ = true;
  low_[layout_changed] = 1;
}

void Memory::check_write(Address address, Byte value) {
  if (address >= dynamic_size_) {
    throw Fault(fmt::format("it wrote to ${:04X}, outside dynamic memory", address));
  }
  if (address < header::size || low_[address] == value) return;
  if (address < ordinary_start_) {
    ++text_tables_revision_;
  } else {
    low_[layout_changed] = 1;
  }
}

void Memory::replace_dynamic(std::span<const Byte> bytes) {
  if (!std::equal(&low_[header::size], &low_[ordinary_start_], bytes.data() + header::size)) {
    ++text_tables_revision_;
  }
  std::ranges::copy(bytes, low_.begin());
  const Byte* original = story_->bytes().data();
  const Byte* watched = &low_[watch_map];
  Byte changed = layout_is_exposed_ ? 1 : 0;
  for (std::size_t i = layout_start_; i < layout_end_; ++i) {
    changed |= static_cast<Byte>((bytes[i] ^ original[i]) & watched[i]);
  }
  low_[layout_changed] = changed;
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
