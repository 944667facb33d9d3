// A dictionary in memory, and the splitting of a typed line into its words (section 13).
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "twinlamp/zmachine/story/memory.hpp"
#include "twinlamp/zmachine/text/alphabet.hpp"

namespace twinlamp::zmachine {

class Dictionary {
 public:
  /// An address of 0 means the story's own dictionary. The memory must outlive this.
  explicit Dictionary(const Memory& memory, Word address = 0);

  int size() const { return size_; }
  int entry_size() const { return entry_size_; }
  Word entry(int index) const { return word(entries_ + index * entry_size_); }
  /// The characters that are words by themselves.
  std::string_view separators() const { return separators_; }

  /// The address of the word's entry, or 0.
  Word find(EncodedWord wanted) const;

  /// Has `find` keep its answers, if the dictionary is in static memory. False if it is not.
  bool remember_words();

 private:
  Word search(EncodedWord wanted) const;
  EncodedWord word_at(int index) const;

  const Memory* memory_;
  std::string_view separators_;
  Address entries_ = 0;
  int entry_size_ = 0;
  int size_ = 0;
  bool sorted_ = true;
  Address start_;
  mutable std::vector<std::pair<EncodedWord, Word>> remembered_;
};

/// Fills the parse buffer from the text buffer. With `keep_unknown`, the slot of a word that is not
/// in the dictionary is left as it was. Gives the first such word that has a letter in it, if any.
std::string_view tokenise(Memory& memory, const Alphabet& alphabet, const Dictionary& dictionary,
                          Word text_buffer, Word parse_buffer, bool keep_unknown = false);

}  // namespace twinlamp::zmachine
