#include "twinlamp/zmachine/story/memory.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace twinlamp::zmachine {

Memory::Memory(const Story& story)
    : story_(&story),
      low_(layout_changed + 1),
      watch_map_(std::make_shared<std::vector<Byte>>(low_size)),
      watches_(watch_map_->data()),
      version_(story.version()),
      dynamic_size_(story.dynamic_size()),
      globals_(story.header_word(header::globals)),
      layout_start_(dynamic_size_) {
  std::copy_n(story.bytes().begin(), std::min<std::size_t>(story.bytes().size(), low_size),
              low_.begin());
  ordinary_start_ = end_of_text_tables();
  std::fill_n(watches_, ordinary_start_, watched_byte | watched_word);
  watches_[dynamic_size_ - 1] |= watched_word;
  std::fill(watches_ + dynamic_size_, watches_ + low_size, watched_byte | watched_word);
}

// Most compilers put the text tables straight after the header. Dialog keeps its heap there
// instead, and to watch that would slow nearly every write.
Address Memory::end_of_text_tables() const {
  const Address end = std::clamp(std::min<Address>(globals_, story_->header_word(header::objects)),
                                 header::size, dynamic_size_);
  const std::array tables{
      story_->header_word(header::abbreviations), story_->header_word(header::alphabet),
      story_->header_word(header::extension), extension(header::Extension::unicode_table)};
  const auto lies_there = [&](Address table) { return table >= header::size && table < end; };
  return std::ranges::any_of(tables, lies_there) ? end : header::size;
}

bool Memory::watch_layout(Address address) {
  if (address >= dynamic_size_) return true;
  if (address < ordinary_start_) return false;
  if (watch_map_.use_count() > 1) {
    watch_map_ = std::make_shared<std::vector<Byte>>(*watch_map_);
    watches_ = watch_map_->data();
  }
  watches_[address - 1] |= watched_word;
  watches_[address] = watched_byte | watched_word;
  layout_start_ = std::min(layout_start_, address);
  layout_end_ = std::max(layout_end_, address + 1);
  return true;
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
  // With `std::ranges::copy`, g++ 12 may copy a byte at a time.
  std::copy_n(bytes.data(), bytes.size(), low_.data());
  const Byte* original = story_->bytes().data();
  const Byte* watches = watches_;
  const auto change_at = [&](std::size_t i) {
    return static_cast<Byte>((bytes[i] ^ original[i]) & -(watches[i] & watched_byte));
  };
  // A loop of a fixed length is vectorised, so the layout is compared in blocks.
  constexpr std::size_t block = 128;
  Byte changed = 0;
  std::size_t at = layout_start_;
  for (; at + block <= layout_end_; at += block) {
    for (std::size_t i = 0; i < block; ++i) changed |= change_at(at + i);
  }
  for (; at < layout_end_; ++at) changed |= change_at(at);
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
