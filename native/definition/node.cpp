#include "twinlamp/native/definition/node.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "twinlamp/native/definition/spelling.hpp"

namespace twinlamp::native {

std::string to_string(const SourceLocation& place) {
  const std::string file = place.file ? *place.file : "world";
  return place.line == 0 ? file : fmt::format("{}:{}:{}", file, place.line, place.column);
}

Node Node::plain(std::string text) { return {.text = std::move(text)}; }

Node Node::quoted(std::string text) { return {.in_quotes = true, .text = std::move(text)}; }

Node Node::list(std::vector<Node> items) {
  return {.shape = Shape::list, .items = std::move(items)};
}

Node Node::mapping() { return {.shape = Shape::mapping}; }

std::optional<bool> Node::flag() const {
  if (is("true") || is("True") || is("TRUE")) return true;
  if (is("false") || is("False") || is("FALSE")) return false;
  return std::nullopt;
}

std::optional<std::int32_t> Node::number() const {
  if (!is_scalar() || in_quotes) return std::nullopt;
  std::int32_t value = 0;
  const auto read = std::from_chars(text.data(), text.data() + text.size(), value);
  if (read.ec != std::errc{} || std::to_string(value) != text) return std::nullopt;
  return value;
}

std::span<const Node> Node::each() const {
  if (is_list()) return items;
  return {this, is_blank() ? 0U : 1U};
}

const Node* Node::find(std::string_view name) const {
  if (!is_mapping()) return nullptr;
  const auto found = std::ranges::find(items, name, &Node::key);
  return found == items.end() ? nullptr : &*found;
}

const Node* Node::find_given(std::string_view name) const {
  const Node* found = find(name);
  return found && !found->is_blank() ? found : nullptr;
}

Node& Node::set(std::string name, Node value) {
  value.key = std::move(name);
  return add(std::move(value));
}

Node& Node::add(Node item) {
  items.push_back(std::move(item));
  return *this;
}

SourceLocation Node::place_of(std::size_t offset) const {
  // This is asked at every word, so counting far along a line would take quadratic time.
  constexpr std::size_t furthest = 500;
  if (!on_one_line || offset > furthest) return place;
  const std::size_t before = characters_in(std::string_view(text).substr(0, offset));
  return {place.file, place.line, place.column + static_cast<int>(before) + (in_quotes ? 1 : 0)};
}

}  // namespace twinlamp::native
