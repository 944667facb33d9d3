#include "twinlamp/zmachine/objects/object_table.hpp"

#include <algorithm>

namespace twinlamp::zmachine {

ObjectTable::ObjectTable(Memory& memory)
    : memory_(memory.low()),
      small_(memory.version() <= 3),
      entry_size_(small_ ? 9 : 14),
      attribute_count_(small_ ? 32 : 48),
      property_count_(small_ ? 31 : 63),
      defaults_(memory.story().header_word(header::objects)),
      first_entry_(memory_ + defaults_ + 2 * property_count()) {
  // Nothing states how many objects there are. The entries stop where the first property table
  // after them starts, or else where dynamic memory does.
  Address limit = memory.dynamic_size();
  Address end = defaults_ + 2 * property_count() + entry_size_;
  for (; end <= limit && (!small_ || count_ < 255); end += entry_size_) {
    const Address table = property_table(++count_);
    if (table >= end) limit = std::min(limit, table);
  }
  index_.resize((count_ + 1U) * row_size);
  while (indexed_ < count_ && index_properties(memory, indexed_ + 1)) ++indexed_;
}

/// Notes where each of the object's properties is, and has memory watch the bytes that say so.
/// False if they cannot all be watched, and so the index cannot be trusted for this object.
bool ObjectTable::index_properties(Memory& memory, Word object) {
  const auto pointer = static_cast<Address>(entry(object) - memory_) + entry_size_ - 2;
  const Address table = property_table(object);
  bool watched = memory.watch_layout(pointer) && memory.watch_layout(pointer + 1) &&
                 memory.watch_layout(table);
  // A search stops at the first number that is not above the one wanted.
  int lowest = property_count_ + 1;
  for (Address at = table + 1 + 2 * memory_[table]; watched && lowest > 0;) {
    const Property property = property_at(at);
    watched = memory.watch_layout(at) && memory.watch_layout(property.data - 1);
    if (property.number < lowest && property.number > 0) {
      index_[object * row_size + property.number] = {word(property.data), property.length == 1};
    }
    lowest = std::min(lowest, property.number);
    at = property.end();
  }
  return watched;
}

ObjectTable::Found ObjectTable::find_property(Word object, Word number) const {
  if (is_indexed(memory_, object, number)) return indexed_property(object, number);
  Property property = first_property(object);
  while (property.number > number) property = next_property(property);
  if (number == 0 || property.number != number) return {};
  return {word(property.data), property.length == 1};
}

void ObjectTable::set_link(Word object, Link which, Word target) {
  const int index = static_cast<int>(which);
  if (small_) {
    entry(object)[4 + index] = static_cast<Byte>(target);
  } else {
    store_word(entry(object) + 6 + 2 * index, target);
  }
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
