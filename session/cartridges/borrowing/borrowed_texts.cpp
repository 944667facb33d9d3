#include "twinlamp/session/cartridges/borrowing/borrowed_texts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/zmachine/inspect/string_fingerprint.hpp"

namespace twinlamp::porting {

using native::Node;
using zmachine::Address;

namespace {

bool is_expression(std::string_view piece) { return piece.front() >= 'a' && piece.front() <= 'z'; }

}  // namespace

BorrowedTexts::BorrowedTexts(const SourceStory& source, native::Mistakes& mistakes)
    : source_(source), mistakes_(mistakes) {
  for (const zmachine::StringRecord& string : source.code.strings) {
    const std::string& text = decoded_[string.address] = source.view.text(string.address);
    by_fingerprint_.emplace(zmachine::string_fingerprint(text), string.address);
  }
}

void BorrowedTexts::name(const Node& entry) {
  if (has(entry)) return define(entry, assembled(entry));
  mistakes_.add(entry.key_place(), fmt::format("the story lacks the string \"{}\": it has no {}",
                                               bare_name(entry.key), lacking_in(entry)));
}

void BorrowedTexts::name_as_lacking(const Node& entry) {
  Node text = Node::quoted(fmt::format("[{}]", bare_name(entry.key)));
  for (const std::string_view piece : best_row(entry.text)) {
    if (is_expression(piece)) text.text += fmt::format(" {{{}}}", piece);
  }
  text.place = entry.place;
  define(entry, std::move(text));
}

void BorrowedTexts::define(const Node& entry, Node text) {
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
  text.set("verbatim", Node::quoted(decoded_.at(address)));
  text.set("passage", Node::plain(std::to_string(address)));
  return text;
}

/// The first fingerprint that is of none of the story's strings, or empty.
std::string_view BorrowedTexts::lacking_in(const Row& row) const {
  const auto lacking = std::ranges::find_if(row, [&](std::string_view piece) {
    return zmachine::is_string_fingerprint(piece) && !by_fingerprint_.contains(std::string(piece));
  });
  return lacking != row.end() ? *lacking : "";
}

std::string_view BorrowedTexts::lacking_in(const Node& pieces) const {
  for (const Node& item : pieces.items) {
    if (const std::string_view lacking = lacking_in(item); !lacking.empty()) return lacking;
  }
  return lacking_in(best_row(pieces.text));
}

/// Of rows with "or" between them, the pieces of the first that the story has, or else of the last.
BorrowedTexts::Row BorrowedTexts::best_row(std::string_view rows) const {
  Row row;
  while (!rows.empty()) {
    const std::string_view piece = take_until(rows, ' ');
    if (piece == "or") {
      if (lacking_in(row).empty()) break;
      row.clear();
    } else if (!piece.empty()) {
      row.push_back(piece);
    }
  }
  return row;
}

std::optional<Address> BorrowedTexts::address_in(std::string_view piece, const Node& within) {
  if (piece.front() == '~') return by_fingerprint_.at(std::string(piece));
  const auto address = whole_number<Address>(piece.substr(1), 16);
  if (address && source_.has_string(*address)) return address;
  mistakes_.add(within.place_of(piece.data() - within.text.data()),
                fmt::format("no string of the story starts at {}", piece));
  return std::nullopt;
}

/// A scalar is pieces with spaces between: strings, expressions, and punctuation. Lists and
/// mappings, which make varying texts, keep their shape.
Node BorrowedTexts::assembled(const Node& pieces) {
  Node text = pieces.is_scalar() ? Node::quoted("") : Node{.shape = pieces.shape};
  for (const Node& item : pieces.items) text.set(item.key, assembled(item));
  const Row row = best_row(pieces.text);
  for (const std::string_view piece : row) {
    if (is_expression(piece)) {
      text.text += fmt::format("{{{}}}", piece);
    } else if (piece.front() != '$' && !zmachine::is_string_fingerprint(piece)) {
      text.text += piece;
    } else if (const auto address = address_in(piece, pieces); address && row.size() == 1) {
      text = verbatim(*address);
    } else if (address) {
      text.text += text_at(*address).text;
    }
  }
  text.place = pieces.place;
  return text;
}

}  // namespace twinlamp::porting
