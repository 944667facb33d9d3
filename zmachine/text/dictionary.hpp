// A dictionary in memory, and the splitting of a typed line into its words (section 13).
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <string_view>

#include "twinlamp/zmachine/story/memory.hpp"
#include "twinlamp/zmachine/text/alphabet.hpp"

namespace twinlamp::zmachine {

/// Answers that `Dictionary::find` has given, by a hash of the word. Each is the word's 48 bits and
/// then its entry's 16, so that threads can share them with no lock.
using FoundWords = std::array<std::atomic<std::uint64_t>, 1024>;

class Dictionary {
 public:
  /// An address of 0 means the story's own dictionary. The memory must outlive this.
  explicit Dictionary(const Memory& memory, Word address = 0);

  Address address() const { return start_; }
  int size() const { return size_; }
  int entry_size() const { return entry_size_; }
  Word entry(int index) const { return word(entries_ + index * entry_size_); }
  /// The characters that are words by themselves.
  std::string_view separators() const { return separators_; }
  /// Whether it is a separator or the space.
  bool ends_word(char code) const { return ends_word_[static_cast<Byte>(code)]; }

  /// The address of the word's entry, or 0.
  Word find(EncodedWord wanted) const;

  /// Whether it is all in static memory, and so cannot change.
  bool is_static() const {
    return start_ >= memory_->dynamic_size() && entries_ + size_ * entry_size_ <= 0x10000;
  }
  /// Has `find` keep its answers there. They must outlive this, which must be static.
  void remember_in(FoundWords& words) { found_ = &words; }

 private:
  Word search(EncodedWord wanted) const;
  EncodedWord word_at(int index) const;

  const Memory* memory_;
  std::string_view separators_;
  std::array<bool, 256> ends_word_{};
  Address entries_ = 0;
  int entry_size_ = 0;
  int size_ = 0;
  bool sorted_ = true;
  Address start_;
  FoundWords* found_ = nullptr;
};

/// Fills the parse buffer from the text buffer. With `keep_unknown`, the slot of a word that is not
/// in the dictionary is left as it was. Gives the first such word that has a letter in it, if any.
std::string_view tokenise(Memory& memory, const Alphabet& alphabet, const Dictionary& dictionary,
                          Word text_buffer, Word parse_buffer, bool keep_unknown = false);

}  // namespace twinlamp::zmachine
