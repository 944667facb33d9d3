// One machine's memory: its own copy of the part that a 16-bit address reaches, and the shared
// story above that.
#pragma once

#include <span>
#include <vector>

#include "twinlamp/zmachine/story/header.hpp"
#include "twinlamp/zmachine/story/story.hpp"

namespace twinlamp::zmachine {

class Memory {
 public:
  /// The story must outlive this.
  explicit Memory(const Story& story);

  const Story& story() const { return *story_; }
  int version() const { return version_; }
  Address dynamic_size() const { return dynamic_size_; }

  /// Past the end of the story, memory reads as 0.
  Byte byte(Address address) const {
    if (address < low_size) return low_[address];
    return address < story_->bytes().size() ? story_->bytes()[address] : 0;
  }
  Word word(Address address) const {
    return zmachine::word(byte(address) << 8 | byte(address + 1));
  }

  /// These throw `Fault` outside dynamic memory.
  void set_byte(Address address, Byte value) {
    if (address >= dynamic_size_ || is_watched<1>(low(), address)) check_write(address, value);
    low_[address] = value;
  }
  void set_word(Address address, Word value) {
    set_byte(address, static_cast<Byte>(value >> 8));
    set_byte(address + 1, static_cast<Byte>(value));
  }

  /// Whether the byte is dynamic, and above the header and the text tables.
  bool is_ordinary(Address address) const {
    return address >= ordinary_start_ && address < dynamic_size_;
  }

  /// Whether writing `size` bytes there must go through `set_byte`. It takes `low()`, which the
  /// processor keeps in a register.
  template <int size>
  static bool is_watched(const Byte* low, Address address) {
    const Byte* watched = low + watch_map + address;
    return (watched[0] | watched[size - 1]) != 0;
  }

  /// Marks a byte that says where an object's properties are. False if it cannot be watched.
  bool watch_layout(Address address);
  /// The processor sets globals without looking at the map, and first says so with this. A story
  /// with few globals often keeps other things where the rest would be.
  void allow_unwatched_word(Address address);
  /// Whether every byte of the layout is sure to be as the story has it.
  static bool layout_is_original(const Byte* low) { return low[layout_changed] == 0; }

  /// Changes whenever the memory between the header and the ordinary part does. Compilers keep
  /// the abbreviations and alphabets there, so decoded text stays right until this changes.
  unsigned text_tables_revision() const { return text_tables_revision_; }

  /// The first 64 KB and then a margin of zeros, so that no 16-bit address needs checking, even
  /// with a property list's worth of offset.
  Byte* low() { return low_.data(); }
  const Byte* low() const { return low_.data(); }

  std::span<const Byte> dynamic() const { return {low_.data(), dynamic_size_}; }
  /// `bytes` is as long as dynamic memory.
  void replace_dynamic(std::span<const Byte> bytes);

  Word flags2() const { return load_word(&low_[header::flags2]); }
  void set_flags2(Word bits, bool on);

  /// A word that the table lacks reads as 0, and writing it does nothing (11.1.7).
  Word extension(header::Extension field) const;
  void set_extension(header::Extension field, Word value);

  /// The address of global variable `index`, counted from 0.
  Word global_address(int index) const { return zmachine::word(globals_ + 2 * index); }

 private:
  static constexpr Address low_size = 0x10000;
  /// Room for the longest object name and the longest property after the last address.
  static constexpr Address margin = 1024;
  /// After memory comes a byte for each of its bytes, which is 0xFF if that one is watched.
  static constexpr Address watch_map = low_size + margin;
  /// Last comes one that is not 0 if a byte of the layout has changed.
  static constexpr Address layout_changed = 2 * watch_map;

  void check_write(Address address, Byte value);
  Address extension_address(header::Extension field) const;

  const Story* story_;
  std::vector<Byte> low_;
  int version_;
  Address dynamic_size_;
  Address globals_;
  Address ordinary_start_;
  unsigned text_tables_revision_ = 0;
  Address layout_start_;
  Address layout_end_ = 0;
  bool layout_is_exposed_ = false;
};

}  // namespace twinlamp::zmachine
