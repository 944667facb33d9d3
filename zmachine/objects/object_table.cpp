#include "twinlamp/zmachine/objects/object_table.hpp"

#include <algorithm>

namespace twinlamp::zmachine {
namespace {

int length_from_size_byte(int size, bool small) {
  if (small) return (size >> 5) + 1;
  if ((size & 0x80) == 0) return (size >> 6) + 1;
  return ((size - 1) & 63) + 1;  // A length of 0 stands for 64 (12.4.2.1.1).
}

}  // namespace

ObjectTable::ObjectTable(Memory& memory)
    : memory_(memory.low()),
      small_(memory.version() <= 3),
      entry_size_(small_ ? 9 : 14),
      attribute_count_(small_ ? 32 : 48),
      property_count_(small_ ? 31 : 63),
      defaults_(memory.story().header_word(header::objects)),
      first_entry_(defaults_ + 2 * property_count()) {
  // Nothing states how many objects there are. The entries stop where the first property table
  // after them starts, or else where dynamic memory does.
  Address limit = memory.dynamic_size();
  Address end = defaults_ + 2 * property_count() + entry_size_;
  for (; end <= limit && (!small_ || count_ < 255); end += entry_size_) {
    const Address table = property_table(++count_);
    if (table >= end) limit = std::min(limit, table);
  }

  const auto index = std::make_shared<PropertyIndex>();
  index_ = index;
  for (int size = 0; size < 256; ++size)
    index->lengths[size] = static_cast<Byte>(length_from_size_byte(size, small_));
  index->row_size = property_count_ + 1;
  const std::size_t size = (count_ + 1U) * index->row_size;
  index->data.resize(size);
  index->value_addresses.resize(size);
  index->value_masks.resize(size, 0xFFFF);
  while (index->object_count < count_ &&
         add_to_index(*index, memory, word(index->object_count + 1)))
    ++index->object_count;
}

/// Notes where each of the object's properties is, and has memory watch the bytes that say so.
/// False if they cannot all be watched, and so the index cannot be trusted for this object.
bool ObjectTable::add_to_index(PropertyIndex& index, Memory& memory, Word object) const {
  const std::size_t row = object * index.row_size;
  for (int number = 1; number <= property_count_; ++number)
    index.value_addresses[row + number] = word(default_address(number));
  const Address pointer = entry(object) + entry_size_ - 2;
  const Address table = property_table(object);
  bool watched = memory.watch_layout(pointer) && memory.watch_layout(pointer + 1) &&
                 memory.watch_layout(table);
  // A search stops at the first number that is not above the one wanted.
  int lowest = property_count_ + 1;
  for (Address at = table + 1 + 2 * memory_[table]; watched && lowest > 0;) {
    const Property property = property_at(at);
    watched = property.data <= 0xFFFF && memory.watch_layout(at) &&
              memory.watch_layout(property.data - 1);
    if (property.number < lowest && property.number > 0) {
      const std::size_t cell = row + property.number;
      index.data[cell] = word(property.data);
      index.value_addresses[cell] = word(property.data - (property.length == 1 ? 1 : 0));
      index.value_masks[cell] = property.length == 1 ? 0xFF : 0xFFFF;
    }
    lowest = std::min(lowest, property.number);
    at = property.end();
  }
  return watched;
}

ObjectTable::Found ObjectTable::find_property(Word object, Word number) const {
  Property property = first_property(object);
  while (property.number > number) property = next_property(property);
  if (number == 0 || property.number != number) return {};
  return {word(property.data), property.length == 1};
}

void ObjectTable::set_link(Word object, Link which, Word target) {
  Byte* at = memory_ + entry(object) + link_offset(which);
  if (!small_) return store_word(at, target);
  *at = static_cast<Byte>(target);
}

void ObjectTable::remove(Word object) {
  Word holder = link(object, Link::parent);
  Link which = Link::child;
  // A story can damage its tree, so the walk ends at a bad link or after passing every object.
  for (int walked = 0; contains(holder) && walked <= count_; ++walked) {
    if (link(holder, which) == object) {
      set_link(holder, which, link(object, Link::sibling));
      break;
    }
    holder = link(holder, which);
    which = Link::sibling;
  }
  set_link(object, Link::parent, 0);
  set_link(object, Link::sibling, 0);
}

void ObjectTable::insert(Word object, Word parent) {
  remove(object);
  set_link(object, Link::parent, parent);
  set_link(object, Link::sibling, link(parent, Link::child));
  set_link(parent, Link::child, object);
}

}  // namespace twinlamp::zmachine
