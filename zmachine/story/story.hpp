// A story file whose header has been checked. It never changes, and machines share it.
#pragma once

#include <span>
#include <string>

#include "twinlamp/zmachine/story/units.hpp"

namespace twinlamp::zmachine {

/// What tells one story from another, in a saved game as on the shelf.
struct StoryIdentity {
  Word release = 0;
  std::string serial;  ///< Six bytes, usually a date.
  Word checksum = 0;
  bool operator==(const StoryIdentity&) const = default;

  /// "release 119, serial 880429", with anything unprintable in the serial replaced.
  std::string describe() const;
  /// "119-880429-BF44".
  std::string key() const;
};

class Story {
 public:
  /// Throws `FormatError` unless the bytes are a whole story of version 1 to 8.
  explicit Story(std::string file);

  std::span<const Byte> bytes() const {
    return {reinterpret_cast<const Byte*>(file_.data()), file_.size()};
  }
  int version() const { return bytes().front(); }
  const StoryIdentity& identity() const { return identity_; }
  Word header_word(Address field) const { return load_word(&bytes()[field]); }

  /// Memory below this address can be written.
  Address dynamic_size() const;
  /// The length that the header states, which leaves out any padding.
  Address length() const { return length_; }
  bool checksum_matches() const;
  /// Whether Inform 6 compiled it, as it does Inform 7's stories too.
  bool is_by_inform6() const;
  bool is_by_dialog() const;

  Address routine_address(Word packed) const { return packed * scale_ + routines_offset_; }
  Address string_address(Word packed) const { return packed * scale_ + strings_offset_; }

 private:
  Word sum() const;

  std::string file_;
  StoryIdentity identity_;
  Address length_ = 0;
  Address scale_ = 0;
  Address routines_offset_ = 0;
  Address strings_offset_ = 0;
};

}  // namespace twinlamp::zmachine
