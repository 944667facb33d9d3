// Reads the mappings and numbers of the `borrow` key, and reports those that are written wrongly.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "twinlamp/native/definition/mistakes.hpp"

namespace twinlamp::porting {

using KeyReader = std::function<void(const native::Node&)>;

inline std::span<const native::Node> entries_of(const native::Node& node,
                                                native::Mistakes& mistakes) {
  const bool is_mapping = mistakes.expect(node, native::Node::Shape::mapping);
  return is_mapping ? node.items : std::span<const native::Node>();
}

/// Hands each entry of a mapping to the reader for its key.
inline void read_keys(const native::Node& node, native::Mistakes& mistakes,
                      const std::map<std::string, KeyReader>& readers) {
  for (const native::Node& entry : entries_of(node, mistakes)) {
    if (const auto reader = readers.find(entry.key); reader != readers.end()) {
      reader->second(entry);
    } else {
      mistakes.unknown(entry.key_place(), "key", entry.key, readers);
    }
  }
}

/// Negative, after a mistake, unless the text is a whole number.
inline int number_in(const std::string& text, const native::SourceLocation& place,
                     native::Mistakes& mistakes) {
  const int number = native::Node::plain(text).number().value_or(-1);
  if (number < 0) mistakes.add(place, "expected a whole number");
  return number;
}

}  // namespace twinlamp::porting
