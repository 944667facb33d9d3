// Strings as a story packs them, three Z-characters to a word (section 3).
//
// A Z-character has five bits. From 6 up it is a letter in one of the alphabet's three rows: lower
// case, upper case, and punctuation. Those below 6 are the space, abbreviations, and shifts that
// choose the row. So "Hi" is 4 (shift to upper case), 13 and 14.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "twinlamp/zmachine/story/memory.hpp"
#include "twinlamp/zmachine/text/zscii.hpp"

namespace twinlamp::zmachine {

/// A word as a dictionary holds it, four or six bytes read as one big-endian number.
using EncodedWord = std::uint64_t;

/// How many bytes of an `EncodedWord` this version uses.
constexpr int encoded_word_size(int version) { return version <= 3 ? 4 : 6; }

/// Whether the word ends without padding, so that a longer one would be encoded just the same.
constexpr bool fills_entry(EncodedWord word) { return (word & 31) != 5; }

/// The address just after the string at `address`.
Address end_of_string(const Memory& memory, Address address);

class Alphabet {
 public:
  static constexpr int row_size = 26;
  using Letters = std::array<char, 3 * row_size>;

  /// The memory must outlive this.
  explicit Alphabet(const Memory& memory);

  const Letters& letters() const { return letters_; }

  /// What decoding has learnt about a string. A part is constant if it is in static memory or in
  /// the text tables, so that it stays the same until `Memory::text_tables_revision` changes.
  struct Findings {
    bool constant_words = true;
    bool constant_abbreviations = true;
    bool nested_abbreviation = false;  ///< That is forbidden (3.3.1), but is printed all the same.
  };

  /// Appends the string at `address`, reading at most `most_words` of it.
  Findings decode(Address address, Zscii& text, Address most_words = 0x8000) const;

  EncodedWord encode(std::string_view codes) const;

 private:
  /// `depth` is how many abbreviations this string is inside.
  void decode_words(Address address, Zscii& text, Address& words_left, int depth,
                    Findings& findings) const;
  int row_of(char code) const;

  const Memory* memory_;
  Letters letters_{};
  std::array<Byte, 256> positions_{};  ///< Each code's index in `letters_` plus one, or 0.
};

}  // namespace twinlamp::zmachine
