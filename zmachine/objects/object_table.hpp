// The object tree, with its attributes and properties (section 12). What the processor does
// often is inline.
#pragma once

#include <vector>

#include "twinlamp/zmachine/story/memory.hpp"

namespace twinlamp::zmachine {

enum class Link { parent, sibling, child };

struct Property {
  int number = 0;  ///< 0 marks the end of an object's list.
  int length = 0;
  Address data = 0;

  Address end() const { return data + length; }
};

/// Every function that takes an object needs one that `contains` accepts, and every one that takes
/// an attribute needs one below `attribute_count`.
class ObjectTable {
 public:
  /// The memory must outlive this, and be as the story starts.
  explicit ObjectTable(Memory& memory);

  Word count() const { return count_; }
  bool contains(Word object) const { return word(object - 1) < count_; }
  Word attribute_count() const { return attribute_count_; }
  Word property_count() const { return property_count_; }

  Word link(Word object, Link which) const {
    const int index = static_cast<int>(which);
    return small_ ? entry(object)[4 + index] : load_word(entry(object) + 6 + 2 * index);
  }

  bool attribute(Word object, Word number) const {
    return (entry(object)[number / 8] & 0x80 >> number % 8) != 0;
  }

  void set_attribute(Word object, Word number, bool on) {
    Byte& bits = entry(object)[number / 8];
    const int bit = 0x80 >> number % 8;
    bits = static_cast<Byte>(on ? bits | bit : bits & ~bit);
  }

  /// A byte that counts the words of the object's name, then the name, then the properties.
  Word property_table(Word object) const { return load_word(entry(object) + entry_size_ - 2); }

  Property first_property(Word object) const {
    const Address table = property_table(object);
    return property_at(table + 1 + 2 * memory_[table]);
  }

  Property next_property(const Property& property) const { return property_at(property.end()); }

  /// The property whose size byte is at this address.
  Property property_at(Address address) const {
    const Byte size = memory_[address];
    const Address data = address + (!small_ && (size & 0x80) != 0 ? 2 : 1);
    return {size & property_count_, property_length(data), data};
  }

  /// Where a property is, which is all 0 if the object lacks it.
  struct Found {
    Word data = 0;
    bool is_byte = false;
  };

  Found find_property(Word object, Word number) const;

  /// Whether `indexed_property` can answer, which it can only for an object and a property that
  /// may exist. It takes `Memory::low`.
  bool is_indexed(const Byte* low, Word object, Word number) const {
    return word(object - 1) < indexed_ && word(number - 1) < property_count_ &&
           Memory::layout_is_original(low);
  }
  Found indexed_property(Word object, Word number) const {
    return index_[object * row_size + number];
  }

  /// The length of the property whose data is at this address.
  int property_length(Address data) const {
    const Byte size = memory_[data - 1];
    if (small_) return (size >> 5) + 1;
    if ((size & 0x80) == 0) return (size >> 6) + 1;
    return ((size - 1) & 63) + 1;  // A length of 0 stands for 64 (12.4.2.1.1).
  }

  /// `number` is from 1 to `property_count`.
  Word default_value(Word number) const {
    return load_word(memory_ + defaults_ + 2 * (number - 1));
  }

  void remove(Word object);
  void insert(Word object, Word parent);

 private:
  Byte* entry(Word object) const { return first_entry_ + (object - 1) * entry_size_; }

  void set_link(Word object, Link which, Word target);

  bool index_properties(Memory& memory, Word object);

  static constexpr std::size_t row_size = 64;

  Byte* memory_;
  bool small_;  ///< Up to version 3: at most 255 objects, with a byte for each link.
  int entry_size_;
  Word attribute_count_;
  Word property_count_;
  Address defaults_;
  Byte* first_entry_;
  Word count_ = 0;
  /// What `find_property` gives for each of the first `indexed_` objects, a row each, for as long
  /// as the story leaves the layout of its properties alone. Nearly all do.
  std::vector<Found> index_;
  Word indexed_ = 0;
};

}  // namespace twinlamp::zmachine
