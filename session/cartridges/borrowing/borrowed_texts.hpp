// The story's strings, as named texts of a world.
#pragma once

#include <set>

#include "twinlamp/session/cartridges/borrowing/source_story.hpp"

namespace twinlamp::porting {

class BorrowedTexts {
 public:
  BorrowedTexts(const SourceStory& source, native::Mistakes& mistakes)
      : source_(source), mistakes_(mistakes) {}

  /// Defines an entry of the table of strings.
  void name(const native::Node& entry);

  /// A text that prints the string at that address, which must be one.
  native::Node text_at(zmachine::Address address);

  /// The world's `texts`.
  native::Node finish() { return std::move(texts_); }

 private:
  native::Node verbatim(zmachine::Address address) const;
  std::optional<zmachine::Address> address_in(std::string_view piece, const native::Node& within);
  native::Node assembled(const native::Node& pieces);

  const SourceStory& source_;
  native::Mistakes& mistakes_;
  native::Node texts_ = native::Node::mapping();
  std::set<zmachine::Address> defined_;
  std::map<std::string, native::SourceLocation> labels_;
};

}  // namespace twinlamp::porting
