// The Z-machine's units of data, and its two kinds of error.
#pragma once

#include <cstdint>
#include <stdexcept>

namespace twinlamp::zmachine {

using Byte = std::uint8_t;
using Word = std::uint16_t;
using Address = std::uint32_t;

/// Arithmetic wraps at 16 bits.
template <class Integer>
constexpr Word word(Integer value) {
  return static_cast<Word>(value);
}

constexpr int as_signed(Word value) { return static_cast<std::int16_t>(value); }

/// Memory holds the high byte of a word first.
inline Word load_word(const Byte* at) { return word(at[0] << 8 | at[1]); }

inline void store_word(Byte* at, Word value) {
  at[0] = static_cast<Byte>(value >> 8);
  at[1] = static_cast<Byte>(value);
}

/// A story, Blorb, save or snapshot cannot be used. The message gives the cause but not the file.
class FormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The story did something that no interpreter can carry on from.
class Fault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace twinlamp::zmachine
