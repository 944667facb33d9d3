// Reading and writing big-endian numbers and runs of bytes, with every read checked.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "twinlamp/zmachine/story/units.hpp"

namespace twinlamp::zmachine {

class ByteReader {
 public:
  /// `subject` opens the message when the bytes run out: "the Blorb", say.
  ByteReader(std::string_view bytes, std::string_view subject) : rest_(bytes), subject_(subject) {}

  bool done() const { return rest_.empty(); }

  std::string_view bytes(std::size_t count) {
    if (count > rest_.size()) throw damaged("it is cut short");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::uint32_t number(int size) {
    std::uint32_t value = 0;
    for (const Byte part : bytes(size)) value = value << 8 | part;
    return value;
  }

  Byte byte() { return static_cast<Byte>(number(1)); }
  Word word() { return static_cast<Word>(number(2)); }

  FormatError damaged(std::string_view cause) const {
    return FormatError(std::string(subject_).append(" is damaged: ").append(cause));
  }

 private:
  std::string_view rest_;
  std::string_view subject_;
};

inline void append_number(std::string& bytes, std::size_t value, int size) {
  while (size-- > 0) bytes += static_cast<char>(value >> 8 * size);
}

}  // namespace twinlamp::zmachine
