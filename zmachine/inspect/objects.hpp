// A story's objects as they stand before play, and the names that Inform keeps for their parts.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "twinlamp/zmachine/inspect/story_view.hpp"

namespace twinlamp::zmachine {

struct PropertyRecord {
  int number = 0;
  std::span<const Byte> data;  ///< Within the view's memory.

  /// The data as 16-bit values. A single byte is one value.
  std::vector<Word> values() const;
};

struct ObjectRecord {
  Word number = 0;
  Address name_address = 0;
  std::string name;
  Word parent = 0;
  Word sibling = 0;
  Word child = 0;
  std::vector<int> attributes;
  std::vector<PropertyRecord> properties;

  bool has(int attribute) const;
  /// Null if the object lacks it.
  const PropertyRecord* property(int wanted) const;
};

class ObjectList {
 public:
  /// The view must outlive this.
  explicit ObjectList(const StoryView& view);

  const std::vector<ObjectRecord>& all() const { return objects_; }
  /// Null if there is no such object.
  const ObjectRecord* find(int number) const;

  struct Placed {
    const ObjectRecord* object = nullptr;
    int depth = 0;
  };
  /// Every object once, each before what it holds, even where the story's links are damaged.
  std::vector<Placed> in_tree_order() const;

  Word default_value(int property) const { return defaults_.at(property - 1); }
  int property_count() const { return static_cast<int>(defaults_.size()); }

  /// By number. Only Inform 6 keeps them.
  const std::map<int, std::string>& attribute_names() const { return attribute_names_; }
  const std::map<int, std::string>& property_names() const { return property_names_; }
  const std::map<int, std::string>& action_names() const { return action_names_; }

 private:
  void read_names(const StoryView& view, Address after_properties);

  std::vector<ObjectRecord> objects_;
  std::vector<Word> defaults_;
  std::map<int, std::string> attribute_names_;
  std::map<int, std::string> property_names_;
  std::map<int, std::string> action_names_;
};

}  // namespace twinlamp::zmachine
