// The story's strings, as named texts of a world.
#pragma once

#include <set>
#include <unordered_map>

#include "twinlamp/session/cartridges/borrowing/source_story.hpp"

namespace twinlamp::porting {

class BorrowedTexts {
 public:
  BorrowedTexts(const SourceStory& source, native::Mistakes& mistakes);

  /// Whether the story has the strings for an entry of the table of strings.
  bool has(const native::Node& entry) const { return lacking_in(entry).empty(); }

  /// Defines such an entry. It is a mistake if the story lacks it.
  void name(const native::Node& entry);
  /// Defines it as a text that prints its own name in brackets, and then the row's expressions.
  void name_as_lacking(const native::Node& entry);

  /// A text that prints the string at that address, which must be one.
  native::Node text_at(zmachine::Address address);

  /// The world's `texts`.
  native::Node finish() { return std::move(texts_); }

 private:
  using Row = std::vector<std::string_view>;

  void define(const native::Node& entry, native::Node text);
  native::Node verbatim(zmachine::Address address) const;
  std::string_view lacking_in(const Row& row) const;
  std::string_view lacking_in(const native::Node& pieces) const;
  Row best_row(std::string_view rows) const;
  std::optional<zmachine::Address> address_in(std::string_view piece, const native::Node& within);
  native::Node assembled(const native::Node& pieces);

  const SourceStory& source_;
  native::Mistakes& mistakes_;
  native::Node texts_ = native::Node::mapping();
  std::set<zmachine::Address> defined_;
  std::unordered_map<zmachine::Address, std::string> decoded_;
  std::unordered_map<std::string, zmachine::Address> by_fingerprint_;
};

}  // namespace twinlamp::porting
