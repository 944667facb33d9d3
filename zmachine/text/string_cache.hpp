// One machine's view of a story's text, ready to print. A string that cannot change is decoded only
// once, by whichever of the story's machines first prints it.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "twinlamp/zmachine/text/shared_text.hpp"

namespace twinlamp::zmachine {

class StringCache {
 public:
  /// The memory must outlive this. `shared` is for this one story.
  StringCache(const Memory& memory, std::shared_ptr<SharedText> shared);

  const Alphabet& alphabet() {
    keep_up_to_date();
    return alphabet_;
  }
  const CharacterSet& characters() {
    keep_up_to_date();
    return decoded_->tables().characters;
  }

  // Each result is valid until the next call.

  /// An address of 0 means the story's own dictionary.
  const Dictionary& dictionary(Word address = 0);

  const Text& string_at(Address address) {
    keep_up_to_date();
    const DecodedStrings::Entry* known = decoded_->find(address);
    return known != nullptr ? known->text : decode_string(address);
  }
  /// A byte that counts the string's words, and then the string: an object's name.
  const Text& counted_string_at(Word address);
  const Text& from_codes(std::string_view codes);

 private:
  void keep_up_to_date() {
    if (revision_ != memory_->text_tables_revision()) [[unlikely]]
      read_tables();
  }
  void read_tables();
  const Text& decode_string(Address address);
  const Text& convert_scratch(bool has_nested_abbreviation);

  const Memory* memory_;
  std::shared_ptr<SharedText> shared_;
  /// Of the tables that were last read. They are first read when they are needed, since a machine
  /// that is only made to be restored would read them in vain.
  unsigned revision_;
  Alphabet alphabet_;
  std::shared_ptr<DecodedStrings> decoded_;
  Dictionary own_dictionary_;
  std::optional<Dictionary> other_dictionary_;
  Text scratch_;
};

}  // namespace twinlamp::zmachine
