// The tree in which a world is written down: scalars, lists and mappings, each of which knows where
// it came from. YAML is read into it, and a program can build the same tree by hand.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace twinlamp::native {

struct SourceLocation {
  std::shared_ptr<const std::string> file;
  int line = 0;  ///< From 1, as the column is. 0 where there is no line.
  int column = 0;

  /// A key by which places sort in the order of their files.
  auto order() const { return std::tuple(file ? std::string_view(*file) : "", line, column); }
};

/// "file:line:column", or as much of that as is known.
std::string to_string(const SourceLocation& place);

/// Where a definition came from. A later layer overrides an earlier one. The standard library is
/// first, then what a port borrows from a story file, then each library that `uses` names, and last
/// the world's own files.
struct Layer {
  std::uint8_t rank = 0;
  bool stock = false;  ///< It is built into the program.

  static const Layer library;
  static const Layer borrowed;
  static const Layer world;

  /// Whether it was read from the author's files, which are translated and checked.
  bool is_authors() const { return !stock && *this != borrowed; }
  /// Between this layer and the next, for the files of a port that only some stories take.
  Layer just_above() const { return {static_cast<std::uint8_t>(rank + 1), stock}; }
  auto operator<=>(const Layer&) const = default;
};

inline constexpr Layer Layer::library{0, true};
inline constexpr Layer Layer::borrowed{1, false};
inline constexpr Layer Layer::world{254, false};

struct Node {
  enum class Shape : std::uint8_t { scalar, list, mapping };

  /// A scalar as YAML has it without quotes, which may be a number, a flag or a name.
  static Node plain(std::string text);
  /// A scalar in quotes, which is always text.
  static Node quoted(std::string text);
  static Node list(std::vector<Node> items = {});
  static Node mapping();

  bool is_scalar() const { return shape == Shape::scalar; }
  bool is_list() const { return shape == Shape::list; }
  bool is_mapping() const { return shape == Shape::mapping; }
  /// Whether there is no value: a key with nothing after it, or with YAML's `null`.
  bool is_blank() const { return is_null || (is_scalar() && !in_quotes && text.empty()); }
  /// Whether it is blank or the word `none`.
  bool is_none() const { return is_blank() || is("none"); }
  /// Whether it is this word, without quotes.
  bool is(std::string_view word) const { return is_scalar() && !in_quotes && text == word; }

  /// For true or false, in any of the three ways that YAML spells each.
  std::optional<bool> flag() const;
  /// Only for a whole number written in the plain way, so that 007 stays a word.
  std::optional<std::int32_t> number() const;

  /// A list's items, where a blank is an empty list and anything else a list of one.
  std::span<const Node> each() const;

  /// The entry of a mapping under that key, or null.
  const Node* find(std::string_view name) const;
  /// The same, but null too if the entry is blank.
  const Node* find_given(std::string_view name) const;

  /// Adds an entry to a mapping, or an item to a list.
  Node& set(std::string name, Node value);
  Node& add(Node item);

  SourceLocation key_place() const { return {place.file, key_line, key_column}; }
  /// Where a byte of a scalar's text is, as nearly as is known.
  SourceLocation place_of(std::size_t offset) const;

  Shape shape = Shape::scalar;
  Layer layer = Layer::world;
  bool in_quotes = false;
  bool is_null = false;  ///< Set by `blank_nulls`.
  bool on_one_line = false;
  bool is_translated = false;  ///< The compiler has put its translation in place of its text.
  int key_line = 0;
  int key_column = 0;
  SourceLocation place;
  std::string key;  ///< Its key, if it is an entry of a mapping.
  std::string text;
  std::vector<Node> items;  ///< A list's items or a mapping's entries, in order.
};

}  // namespace twinlamp::native
