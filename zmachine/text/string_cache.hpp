// A story's text, ready to print. A string that cannot change is decoded only once.
#pragma once

#include <array>
#include <string>
#include <unordered_map>

#include "twinlamp/zmachine/text/alphabet.hpp"
#include "twinlamp/zmachine/text/dictionary.hpp"
#include "twinlamp/zmachine/text/zscii.hpp"

namespace twinlamp::zmachine {

/// The same text in both forms: memory takes ZSCII, and every other stream takes UTF-8.
struct Text {
  Zscii codes;
  std::string utf8;
  bool has_nested_abbreviation = false;
};

class StringCache {
 public:
  /// The memory must outlive this.
  explicit StringCache(const Memory& memory);

  const Alphabet& alphabet();
  const CharacterSet& characters();
  const Dictionary& dictionary();

  // Each result is valid until the next call.

  const Text& string_at(Address address);
  /// A byte that counts the string's words, and then the string: an object's name.
  const Text& counted_string_at(Word address);
  const Text& from_codes(std::string_view codes);

 private:
  /// Names are in dynamic memory, so each is kept with the bytes that it came from.
  struct Name {
    std::string packed;
    Text text;
  };

  void keep_up_to_date();
  const Text& convert_scratch(bool has_nested_abbreviation);

  const Memory* memory_;
  unsigned revision_;
  Alphabet alphabet_;
  CharacterSet characters_;
  Dictionary dictionary_;
  bool dictionary_is_static_;
  std::unordered_map<Address, Text> constants_;
  std::array<std::pair<Address, const Text*>, 256> recent_{};  ///< Tried before `constants_`.
  std::size_t constants_size_ = 0;
  std::unordered_map<Word, Name> names_;
  Text scratch_;
};

}  // namespace twinlamp::zmachine
