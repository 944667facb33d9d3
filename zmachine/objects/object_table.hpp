// The object tree, with its attributes and properties (section 12).
#pragma once

#include <array>
#include <memory>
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

/// Where the properties of the first objects are, for as long as the story leaves the layout alone.
/// Nearly all stories do. Each table has a row for each object, and a column for each property.
struct PropertyIndex {
  unsigned object_count = 0;
  unsigned row_size = 0;
  std::vector<Word> data;  ///< The property's address, or 0 if the object lacks it.
  /// The property's value is the word at this address, with this mask applied. For one that the
  /// object lacks, that is the default. For one of a single byte, the word ends with that byte.
  std::vector<Word> value_addresses;
  std::vector<Word> value_masks;
  /// A property's length, by the byte before its data.
  std::array<Byte, 256> lengths{};
};

/// Every function that takes an object needs one that `contains` accepts, and every one that takes
/// an attribute needs one below `attribute_count`.
class ObjectTable {
 public:
  /// The memory must outlive this, and be as the story starts.
  explicit ObjectTable(Memory& memory);
  /// The same table in a copy of its memory. This is much quicker, since they share the index.
  ObjectTable(const ObjectTable& original, Memory& copy) : ObjectTable(original) {
    memory_ = copy.low();
  }

  Word count() const { return count_; }
  bool contains(Word object) const { return word(object - 1) < count_; }
  Word attribute_count() const { return attribute_count_; }
  Word property_count() const { return property_count_; }

  // These three take any type of number, so that compiled code can be made from them too.

  /// The address of the object's entry.
  auto entry(auto object) const { return object * entry_size_ + (first_entry_ - entry_size_); }
  /// The address of the byte that holds the attribute, and its bit in that byte.
  auto attribute_address(auto object, auto number) const { return entry(object) + (number >> 3U); }
  static auto attribute_bit(auto number) { return 0x80U >> (number & 7U); }

  /// A link is a byte up to version 3, and then a word.
  bool has_small_links() const { return small_; }
  unsigned link_offset(Link which) const {
    const auto index = static_cast<unsigned>(which);
    return small_ ? 4 + index : 6 + 2 * index;
  }
  Word link(Word object, Link which) const {
    const Byte* at = memory_ + entry(object) + link_offset(which);
    return small_ ? *at : load_word(at);
  }

  bool attribute(Word object, Word number) const {
    return (memory_[attribute_address(object, number)] & attribute_bit(number)) != 0;
  }

  void set_attribute(Word object, Word number, bool on) {
    if (attribute(object, number) != on)
      memory_[attribute_address(object, number)] ^= static_cast<Byte>(attribute_bit(number));
  }

  /// A byte that counts the words of the object's name, then the name, then the properties.
  Word property_table(Word object) const {
    return load_word(memory_ + entry(object) + entry_size_ - 2);
  }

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

  const PropertyIndex& index() const { return *index_; }

  /// The length of the property whose data is at this address.
  int property_length(Address data) const { return index_->lengths[memory_[data - 1]]; }

  /// `number` is from 1 to `property_count`.
  Word default_value(Word number) const { return load_word(memory_ + default_address(number)); }

  void remove(Word object);
  void insert(Word object, Word parent);

 private:
  Address default_address(int number) const { return defaults_ + 2 * (number - 1); }

  void set_link(Word object, Link which, Word target);

  bool add_to_index(PropertyIndex& index, Memory& memory, Word object) const;

  Byte* memory_;
  bool small_;  ///< Up to version 3: at most 255 objects, with a byte for each link.
  unsigned entry_size_;
  Word attribute_count_;
  Word property_count_;
  Address defaults_;
  Address first_entry_;
  Word count_ = 0;
  std::shared_ptr<const PropertyIndex> index_;
};

}  // namespace twinlamp::zmachine
