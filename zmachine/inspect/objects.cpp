#include "twinlamp/zmachine/inspect/objects.hpp"

#include <algorithm>

#include "twinlamp/zmachine/objects/object_table.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr Address last_low_address = 0xFFFF;

bool is_identifier(std::string_view text) {
  constexpr std::size_t longest = 64;
  return !text.empty() && text.size() <= longest &&
         std::ranges::none_of(text, [](char letter) { return letter == ' ' || letter == '\n'; });
}

}  // namespace

std::vector<Word> PropertyRecord::values() const {
  if (data.size() == 1) return {data.front()};
  std::vector<Word> found;
  for (std::size_t at = 0; at + 1 < data.size(); at += 2) found.push_back(load_word(&data[at]));
  return found;
}

bool ObjectRecord::has(int attribute) const {
  return std::ranges::binary_search(attributes, attribute);
}

const PropertyRecord* ObjectRecord::property(int wanted) const {
  const auto found = std::ranges::find(properties, wanted, &PropertyRecord::number);
  return found == properties.end() ? nullptr : &*found;
}

ObjectList::ObjectList(const StoryView& view) {
  Memory scratch = view.memory();  // The table is made for play, so it asks to write.
  const ObjectTable table(scratch);
  for (Word number = 1; number <= table.property_count(); ++number) {
    defaults_.push_back(table.default_value(number));
  }
  Address after_properties = 0;
  for (Word number = 1; table.contains(number); ++number) {
    const Address heading = table.property_table(number);
    ObjectRecord object{.number = number,
                        .name_address = heading + 1,
                        .name = view.text(heading + 1, scratch.byte(heading)),
                        .parent = table.link(number, Link::parent),
                        .sibling = table.link(number, Link::sibling),
                        .child = table.link(number, Link::child)};
    for (Word attribute = 0; attribute < table.attribute_count(); ++attribute) {
      if (table.attribute(number, attribute)) object.attributes.push_back(attribute);
    }
    Property property = table.first_property(number);
    for (; property.number != 0 && property.end() < last_low_address &&
           std::ssize(object.properties) < table.property_count();
         property = table.next_property(property)) {
      const auto length = static_cast<std::size_t>(property.length);
      object.properties.push_back({property.number, {view.memory().low() + property.data, length}});
    }
    after_properties = std::max(after_properties, property.data);
    objects_.push_back(std::move(object));
  }
  if (view.is_inform6()) read_names(view, after_properties);
}

// Inform follows the property tables with a list of its classes, and then with the names of the
// properties (counted), the attributes and the actions.
void ObjectList::read_names(const StoryView& view, Address after_properties) {
  const Memory& memory = view.memory();
  Address at = after_properties;
  // The four classes that every program has are objects 1 to 4.
  const auto opens_classes = [&] { return memory.word(at) == 1 && memory.word(at + 2) == 2; };
  while (at < memory.dynamic_size() && !opens_classes()) ++at;
  while (at < memory.dynamic_size() && memory.word(at) != 0) at += 2;
  at += 2;

  const auto read = [&](std::map<int, std::string>& names, int first, int end) {
    for (int number = first; number < end && at < memory.dynamic_size(); ++number, at += 2) {
      if (memory.word(at) == 0) continue;
      constexpr Address longest_words = 32;
      std::string name = view.text(view.story().string_address(memory.word(at)), longest_words);
      if (is_identifier(name)) names[number] = std::move(name);
    }
  };
  const int properties = memory.word(at);
  at += 2;
  constexpr int attributes = 48;
  constexpr int most_actions = 1024;
  read(property_names_, 1, properties);
  read(attribute_names_, 0, attributes);
  read(action_names_, 0, most_actions);
}

const ObjectRecord* ObjectList::find(int number) const {
  return number >= 1 && number <= std::ssize(objects_) ? &objects_[number - 1] : nullptr;
}

std::vector<ObjectList::Placed> ObjectList::in_tree_order() const {
  std::vector<Placed> order;
  std::vector<bool> placed(objects_.size() + 1);
  const auto place_from = [&](const ObjectRecord& root) {
    for (std::vector<Placed> waiting{{&root, 0}}; !waiting.empty();) {
      const auto [object, depth] = waiting.back();
      waiting.pop_back();
      if (object == nullptr || placed[object->number]) continue;
      placed[object->number] = true;
      order.push_back({object, depth});
      if (depth > 0) waiting.push_back({find(object->sibling), depth});
      waiting.push_back({find(object->child), depth + 1});
    }
  };
  for (const ObjectRecord& object : objects_) {
    if (object.parent == 0) place_from(object);
  }
  for (const ObjectRecord& object : objects_) place_from(object);
  return order;
}

}  // namespace twinlamp::zmachine
