#include "twinlamp/zmachine/text/dictionary.hpp"

#include <algorithm>
#include <cstdlib>

namespace twinlamp::zmachine {
namespace {

std::string_view codes_at(const Memory& memory, Address address, std::size_t length) {
  return {reinterpret_cast<const char*>(memory.low() + address), length};
}

bool is_letter(Byte code) { return (code >= 'a' && code <= 'z') || code >= zscii::first_extra; }

}  // namespace

Dictionary::Dictionary(const Memory& memory, Word address)
    : memory_(&memory),
      start_(address != 0 ? address : memory.story().header_word(header::dictionary)) {
  separators_ = codes_at(memory, start_ + 1, memory.byte(start_));
  ends_word_[' '] = true;
  for (const Byte code : separators_) ends_word_[code] = true;
  const Address sizes = start_ + 1 + memory.byte(start_);
  const int count = as_signed(memory.word(sizes + 1));
  entries_ = sizes + 3;
  entry_size_ = memory.byte(sizes);
  size_ = std::abs(count);
  sorted_ = count >= 0;
}

inline EncodedWord Dictionary::word_at(int index) const {
  const Byte* at = memory_->low() + entry(index);
  const EncodedWord first = EncodedWord{load_word(at)} << 16 | load_word(at + 2);
  return memory_->version() <= 3 ? first : first << 16 | load_word(at + 4);
}

Word Dictionary::find(EncodedWord wanted) const {
  if (found_ == nullptr) return search(wanted);
  std::atomic<std::uint64_t>& slot =
      (*found_)[word(wanted * 0x9E3779B97F4A7C15 >> 48) % found_->size()];
  const std::uint64_t known = slot.load(std::memory_order_relaxed);
  if (known >> 16 == wanted) return word(known & 0xFFFF);
  const Word entry = search(wanted);
  slot.store(wanted << 16 | entry, std::memory_order_relaxed);
  return entry;
}

Word Dictionary::search(EncodedWord wanted) const {
  int index = 0;
  if (sorted_) {
    // A binary search with no branch on the comparison, which no processor could predict.
    for (int left = size_; left > 1; left -= left / 2) {
      index += left / 2 * static_cast<int>(word_at(index + left / 2) <= wanted);
    }
  } else {
    while (index < size_ && word_at(index) != wanted) ++index;
  }
  return index < size_ && word_at(index) == wanted ? entry(index) : 0;
}

[[gnu::flatten]] std::string_view tokenise(Memory& memory, const Alphabet& alphabet,
                                           const Dictionary& dictionary, Word text_buffer,
                                           Word parse_buffer, bool keep_unknown) {
  const bool counted = memory.version() >= 5;
  const Address first = counted ? 2 : 1;
  std::string_view line =
      codes_at(memory, text_buffer + first, counted ? memory.byte(text_buffer + 1) : 255);
  if (!counted) line = line.substr(0, line.find('\0'));

  const Byte most = memory.byte(parse_buffer);
  Byte count = 0;
  std::string_view unknown;
  for (std::size_t start = 0, end = 0; start < line.size() && count < most; start = end) {
    end = start + 1;
    if (line[start] == ' ') continue;
    if (!dictionary.ends_word(line[start])) {
      while (end < line.size() && !dictionary.ends_word(line[end])) ++end;
    }
    const std::string_view codes = line.substr(start, end - start);
    const Word entry = dictionary.find(alphabet.encode(codes));
    if (entry == 0 && unknown.empty() && std::ranges::any_of(codes, is_letter)) unknown = codes;
    const Address slot = parse_buffer + 2 + 4 * count++;
    if (entry == 0 && keep_unknown) continue;
    memory.set_word(slot, entry);
    memory.set_byte(slot + 2, static_cast<Byte>(end - start));
    memory.set_byte(slot + 3, static_cast<Byte>(first + start));
  }
  memory.set_byte(parse_buffer + 1, count);
  return unknown;
}

}  // namespace twinlamp::zmachine
