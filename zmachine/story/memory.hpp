// One machine's memory: its own copy of the first 64 KB, and the shared story above that.
//
// Most writes are a plain store. But some bytes are "watched", because writing them needs more:
//
// - Static memory, where a write is a fault.
// - The header, where a story sets bits to ask for things such as a transcript.
// - The text tables (abbreviations and alphabets), if they lie between the header and the objects.
//   Strings are decoded once and kept, so a change here has to discard them.
// - The "layout": the bytes that say where each object's properties are. `ObjectTable` keeps an
//   index of those, which is no use once they change.
//
// For example, `put_prop` changes only a property's value, and is a plain store. A `storeb` to the
// size byte just before that value is watched, and sets the flag that turns the index off.
//
// Which bytes are watched depends only on the story, so copies of a memory share one map of them.
#pragma once

#include <memory>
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
    if (address >= dynamic_size_ || (watches_[address] & watched_byte) != 0)
      check_write(address, value);
    low_[address] = value;
  }
  void set_word(Address address, Word value) {
    set_byte(address, static_cast<Byte>(value >> 8));
    set_byte(address + 1, static_cast<Byte>(value));
  }

  /// Changes a word of static memory, before any code has been decoded.
  void patch(Word address, Word value) { store_word(&low_[address], value); }

  /// Whether the byte is dynamic, and above the header and the text tables.
  bool is_ordinary(Address address) const {
    return address >= ordinary_start_ && address < dynamic_size_;
  }

  /// A byte for each 16-bit address. These bits say whether writing a byte there, or a word, must
  /// go through `set_byte`.
  const Byte* watches() const { return watches_; }
  static constexpr unsigned watched_byte = 1;
  static constexpr unsigned watched_word = 2;

  /// Marks a byte that says where an object's properties are. False if it cannot be watched.
  bool watch_layout(Address address);
  /// The byte at this offset from `low()` is 0 while the layout is sure to be as the story has it.
  static constexpr Address layout_changed = 0x10400;

  /// The memory between the header and the ordinary part, where most compilers keep the
  /// abbreviations and alphabets. It is empty in a story that keeps them elsewhere.
  std::span<const Byte> text_tables() const {
    return dynamic().first(ordinary_start_).subspan(header::size);
  }
  /// Changes whenever the text tables do, so decoded text stays right until this changes.
  unsigned text_tables_revision() const { return text_tables_revision_; }

  /// The first 64 KB and then a margin of zeros. No 16-bit address needs checking, even with the
  /// length of an object's name and of a property added to it.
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
  static_assert(layout_changed >= low_size + 1024, "room for a name and a property at the end");

  Address end_of_text_tables() const;
  void check_write(Address address, Byte value);
  Address extension_address(header::Extension field) const;

  const Story* story_;
  std::vector<Byte> low_;
  std::shared_ptr<std::vector<Byte>> watch_map_;
  Byte* watches_;
  int version_;
  Address dynamic_size_;
  Address globals_;
  Address ordinary_start_ = 0;
  unsigned text_tables_revision_ = 0;
  Address layout_start_;
  Address layout_end_ = 0;
};

}  // namespace twinlamp::zmachine
