#include "twinlamp/zmachine/text/alphabet.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp::zmachine {
namespace {

constexpr std::string_view default_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ  0123456789.,!?_#'\"/\\-:()";

constexpr Word last_word = 0x8000;
constexpr int first_shift = 4;
constexpr int padding = 5;
constexpr int first_letter = 6;
constexpr int punctuation_row = 2;

/// What the next Z-character is, given those before it.
enum class Expect { letter, abbreviation, high_bits, low_bits };

}  // namespace

Address end_of_string(const Memory& memory, Address address) {
  while (address < memory.story().bytes().size() && (memory.word(address) & last_word) == 0) {
    address += 2;
  }
  return address + 2;
}

Alphabet::Alphabet(const Memory& memory) : memory_(&memory) {
  const Address table = memory.version() >= 5 ? memory.story().header_word(header::alphabet) : 0;
  for (Address i = 0; i < letters_.size(); ++i) {
    letters_[i] = table == 0 ? default_letters[i] : static_cast<char>(memory.byte(table + i));
  }
  // Whatever a story's table says, the last row opens with the escape and the newline (3.5.5.1).
  constexpr int escape = punctuation_row * row_size;
  letters_[escape + 1] = zscii::newline;
  for (int i = 3 * row_size - 1; i >= 0; --i) {
    if (i != escape) places_[static_cast<Byte>(letters_[i])] = static_cast<Byte>(i + 1);
  }
}

Alphabet::Constancy Alphabet::decode(Address address, Zscii& text, Address most_words) const {
  return decode_words<true>(address, text, most_words);
}

template <bool may_abbreviate>
Alphabet::Constancy Alphabet::decode_words(Address address, Zscii& text, Address most_words) const {
  const Memory& memory = *memory_;
  const Address end = std::min<Address>(address + 2 * most_words,
                                        static_cast<Address>(memory.story().bytes().size()));
  Constancy constant;
  Expect expect = Expect::letter;
  int row = 0;
  int held = 0;
  for (Word packed = 0; (packed & last_word) == 0 && address < end; address += 2) {
    packed = memory.word(address);
    constant.words &= !memory.is_ordinary(address);
    for (int shift = 10; shift >= 0; shift -= 5) {
      const int z = packed >> shift & 31;
      const int this_row = std::exchange(row, 0);
      switch (std::exchange(expect, Expect::letter)) {
        case Expect::letter:
          if (z == first_letter && this_row == punctuation_row) {
            expect = Expect::high_bits;
          } else if (z >= first_letter) {
            text += letters_[this_row * row_size + z - first_letter];
          } else if (z >= first_shift) {
            row = z - first_shift + 1;
          } else if (z == 0) {
            text += ' ';
          } else {
            expect = Expect::abbreviation;
            held = z - 1;
          }
          break;
        case Expect::abbreviation:
          // One abbreviation inside another is illegal (3.3.1), and prints nothing.
          if constexpr (may_abbreviate) {
            constexpr Address longest = 1024;
            const Address entry =
                memory.story().header_word(header::abbreviations) + 2 * (32 * held + z);
            constant.abbreviations &=
                decode_words<false>(2 * memory.word(entry), text, longest).words &&
                !memory.is_ordinary(entry);
          }
          break;
        case Expect::high_bits:
          expect = Expect::low_bits;
          held = z << 5;
          break;
        case Expect::low_bits: text += held > 255 ? '?' : static_cast<char>(held | z); break;
      }
    }
  }
  return constant;
}

EncodedWord Alphabet::encode(std::string_view codes) const {
  const int wanted = encoded_word_size(memory_->version()) / 2 * 3;
  EncodedWord encoded = 0;
  int count = 0;
  const auto add = [&](int z) {
    if (count < wanted) encoded = encoded << (count++ % 3 == 0 ? 6 : 5) | z;
  };
  for (const Byte code : codes.substr(0, wanted)) {
    const int place = places_[code] - 1;
    if (code == ' ') {
      add(0);
    } else if (place < 0) {
      for (const int z : {first_shift + 1, first_letter, code >> 5, code & 31}) add(z);
    } else {
      if (place >= row_size) add(first_shift + place / row_size - 1);
      add(first_letter + place % row_size);
    }
  }
  while (count < wanted) add(padding);
  return encoded | last_word;
}

}  // namespace twinlamp::zmachine
