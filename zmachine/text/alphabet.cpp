#include "twinlamp/zmachine/text/alphabet.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp::zmachine {
namespace {

constexpr std::string_view default_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ  0123456789.,!?_#'\"/\\-:()";

/// Version 1 has a Z-character of its own for the newline, which leaves room here for '<'.
constexpr std::string_view version1_punctuation = " 0123456789.,!?_#'\"/\\<-:()";

/// Limits on one abbreviation, together with any that it wrongly holds in its turn.
constexpr int deepest_abbreviation = 8;
constexpr Address longest_abbreviation = 1024;

constexpr Word last_word = 0x8000;
constexpr int first_early_shift = 2;  ///< In versions 1 and 2, where 4 and 5 are shift locks.
constexpr int first_shift = 4;
constexpr std::uint64_t nine_paddings = 0b00101'00101'00101'00101'00101'00101'00101'00101'00101;
constexpr int first_letter = 6;
constexpr int punctuation_row = 2;

/// What the next Z-character is, given those before it.
enum class Expect { letter, abbreviation, high_bits, low_bits };

/// Whether the word there is in static memory or the text tables.
bool is_in_constant_memory(const Memory& memory, Address address) {
  return address >= header::size && !memory.is_ordinary(address) &&
         !memory.is_ordinary(address + 1);
}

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
  if (memory.version() == 1) std::ranges::copy(version1_punctuation, &letters_[escape]);
  for (int i = 3 * row_size - 1; i >= 0; --i) {
    if (i != escape) positions_[static_cast<Byte>(letters_[i])] = static_cast<Byte>(i + 1);
  }
}

Alphabet::Findings Alphabet::decode(Address address, Zscii& text, Address most_words) const {
  Findings findings;
  decode_words(address, text, most_words, 0, findings);
  return findings;
}

// A shift changes the row of the alphabet for one letter. In versions 1 and 2 a shift lock also
// changes `usual_row`, and both count on from that row: 2 or 4 by one, and 3 or 5 by two (3.2.2).
void Alphabet::decode_words(Address address, Zscii& text, Address& words_left, int depth,
                            Findings& findings) const {
  const Memory& memory = *memory_;
  const int version = memory.version();
  bool& is_constant = depth == 0 ? findings.constant_words : findings.constant_abbreviations;
  Expect expect = Expect::letter;
  int usual_row = 0;
  int row = 0;
  int held = 0;
  for (Word packed = 0;
       (packed & last_word) == 0 && words_left > 0 && address < memory.story().bytes().size();
       address += 2) {
    --words_left;
    packed = memory.word(address);
    is_constant &= is_in_constant_memory(memory, address);
    for (int shift = 10; shift >= 0; shift -= 5) {
      const int z = packed >> shift & 31;
      const int this_row = std::exchange(row, usual_row);
      switch (std::exchange(expect, Expect::letter)) {
        case Expect::letter:
          if (z == first_letter && this_row == punctuation_row) {
            expect = Expect::high_bits;
          } else if (z >= first_letter) {
            text += letters_[this_row * row_size + z - first_letter];
          } else if (z == 0) {
            text += ' ';
          } else if (z >= (version <= 2 ? first_early_shift : first_shift)) {
            row = (usual_row + 1 + z % 2) % 3;
            if (version <= 2 && z >= first_shift) usual_row = row;
          } else if (version == 1) {
            text += static_cast<char>(zscii::newline);
          } else {
            expect = Expect::abbreviation;
            held = z - 1;
          }
          break;
        case Expect::abbreviation: {
          const Address entry =
              memory.story().header_word(header::abbreviations) + 2 * (32 * held + z);
          findings.constant_abbreviations &= is_in_constant_memory(memory, entry);
          findings.nested_abbreviation |= depth > 0;
          Address allowance = longest_abbreviation;
          if (depth < deepest_abbreviation) {
            decode_words(2 * memory.word(entry), text, depth == 0 ? allowance : words_left,
                         depth + 1, findings);
          }
          break;
        }
        case Expect::high_bits:
          expect = Expect::low_bits;
          held = z << 5;
          break;
        case Expect::low_bits: text += held > 255 ? '?' : static_cast<char>(held | z); break;
      }
    }
  }
}

int Alphabet::row_of(char code) const {
  const int position = positions_[static_cast<Byte>(code)];
  return position == 0 ? punctuation_row : (position - 1) / row_size;
}

EncodedWord Alphabet::encode(std::string_view codes) const {
  const int wanted = encoded_word_size(memory_->version()) / 2 * 3;
  // The Z-characters gather here, five bits each. The last letter may add three too many.
  std::uint64_t gathered = 0;
  int count = 0;
  const auto add = [&](int z) {
    gathered = gathered << 5 | z;
    ++count;
  };
  // Most words are all in the first row, where a letter is one Z-character.
  for (const Byte code : codes.substr(0, wanted)) {
    const int position = positions_[code];
    if (position == 0 || position > row_size || code == ' ') break;
    add(first_letter + position - 1);
  }
  int usual_row = 0;
  for (std::size_t i = count; i < codes.size() && count < wanted; ++i) {
    const Byte code = codes[i];
    if (code == ' ') {
      add(0);
      continue;
    }
    if (const int row = row_of(codes[i]); row != usual_row) {
      // Versions 1 and 2 lock the shift if the next letter is in the same row (3.7.1).
      const bool early = memory_->version() <= 2;
      const bool locks = early && i + 1 < codes.size() && row_of(codes[i + 1]) == row;
      add((early && !locks ? first_early_shift : first_shift) + (row - usual_row + 2) % 3);
      if (locks) usual_row = row;
    }
    if (positions_[code] != 0) {
      add(first_letter + (positions_[code] - 1) % row_size);
    } else {
      for (const int z : {first_letter, code >> 5, code & 31}) add(z);
    }
  }
  const int missing = wanted - count;
  gathered = missing < 0 ? gathered >> 5 * -missing
                         : gathered << 5 * missing | nine_paddings >> 5 * (9 - missing);
  // Three go in each word, which leaves its top bit free.
  constexpr std::uint64_t three = 0x7FFF;
  return (gathered & three << 30) << 2 | (gathered & three << 15) << 1 | (gathered & three) |
         last_word;
}

}  // namespace twinlamp::zmachine
