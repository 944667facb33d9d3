// The one way to report what is wrong with a world. Mistakes are gathered, so that an author hears
// of them all at once.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/definition/node.hpp"

namespace twinlamp::native {

/// A world or a save cannot be used. For a world, each line is "file:line:column: cause".
class BadWorld : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Mistakes {
 public:
  void add(const SourceLocation& place, std::string cause);

  /// Reports an unknown name with the nearest known one: unknown entity "hal"; did you mean "hall"?
  /// Each of `known` is a range of names, of things with a `name`, or a map with names for keys.
  template <class... Ranges>
  void unknown(const SourceLocation& place, std::string_view sort, std::string_view name,
               const Ranges&... known) {
    std::vector<std::string_view> names;
    if (found_.size() < most_hints) (gather(names, known), ...);
    add_unknown(place, sort, name, names);
  }

  /// Reports a node that is not of that shape. A blank will do for a list or a mapping.
  bool expect(const Node& node, Node::Shape shape);

  /// Every mistake, one to a line, in the order of the files.
  std::string report();
  /// Throws `BadWorld` with the report, if there is any mistake.
  void throw_if_any();

 private:
  static constexpr std::size_t most_hints = 200;

  struct Mistake {
    SourceLocation place;
    std::string cause;
  };

  template <class Range>
  static void gather(std::vector<std::string_view>& names, const Range& known) {
    for (const auto& item : known) {
      if constexpr (requires { item.first; }) {
        names.emplace_back(item.first);
      } else if constexpr (requires { item.name; }) {
        names.emplace_back(item.name);
      } else {
        names.emplace_back(item);
      }
    }
  }

  void add_unknown(const SourceLocation& place, std::string_view sort, std::string_view name,
                   const std::vector<std::string_view>& known);

  std::vector<Mistake> found_;
};

}  // namespace twinlamp::native
