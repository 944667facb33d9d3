#include "twinlamp/session/cartridges/borrowing/borrowed_texts.hpp"

#include <fmt/core.h>

#include "twinlamp/session/text/scanning.hpp"

namespace twinlamp::porting {

using native::Node;
using zmachine::Address;

void BorrowedTexts::name(const Node& entry) {
  const auto [first, is_new] = labels_.emplace(entry.key, entry.key_place());
  if (!is_new) {
    return mistakes_.add(entry.key_place(), fmt::format("duplicate key \"{}\"; the first is at {}",
                                                        entry.key, to_string(first->second)));
  }
  Node text = assembled(entry);
  text.key_line = entry.key_line;
  text.key_column = entry.key_column;
  texts_.set(entry.key, std::move(text));
}

Node BorrowedTexts::text_at(Address address) {
  const std::string id = fmt::format("string_{:05x}", address);
  if (defined_.insert(address).second) texts_.set(id, verbatim(address));
  return Node::quoted("{" + id + "}");
}

Node BorrowedTexts::verbatim(Address address) const {
  Node text = Node::mapping();
  text.set("verbatim", Node::quoted(source_.view.text(address)));
  text.set("passage", Node::plain(std::to_string(address)));
  return text;
}

std::optional<Address> BorrowedTexts::address_in(std::string_view piece, const Node& within) {
  const auto address = whole_number<Address>(piece.substr(1), 16);
  if (address && source_.has_string(*address)) return address;
  mistakes_.add(within.place_of(piece.data() - within.text.data()),
                fmt::format("no string of the story starts at {}", piece));
  return std::nullopt;
}

/// A scalar is pieces with spaces between: addresses, expressions, and punctuation. Lists and
/// mappings, which make varying texts, keep their shape.
Node BorrowedTexts::assembled(const Node& pieces) {
  Node text = pieces.is_scalar() ? Node::quoted("") : Node{.shape = pieces.shape};
  for (const Node& item : pieces.items) text.set(item.key, assembled(item));
  for (std::string_view rest = pieces.text; !rest.empty();) {
    const std::string_view piece = take_until(rest, ' ');
    if (piece.empty()) continue;
    if (piece.front() >= 'a' && piece.front() <= 'z') {
      text.text += fmt::format("{{{}}}", piece);
    } else if (piece.front() != '$') {
      text.text += piece;
    } else if (const auto address = address_in(piece, pieces); address && piece == pieces.text) {
      text = verbatim(*address);
    } else if (address) {
      text.text += text_at(*address).text;
    }
  }
  text.place = pieces.place;
  return text;
}

}  // namespace twinlamp::porting
