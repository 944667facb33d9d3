// A story file, opened for reading and not for play. Nothing under inspect/ runs any of its code.
#pragma once

#include <string>
#include <string_view>

#include "twinlamp/zmachine/story/memory.hpp"
#include "twinlamp/zmachine/text/alphabet.hpp"
#include "twinlamp/zmachine/text/zscii.hpp"

namespace twinlamp::zmachine {

class StoryView {
 public:
  /// The story must outlive this.
  explicit StoryView(const Story& story) : memory_(story), alphabet_(memory_), letters_(memory_) {}
  StoryView(const StoryView&) = delete;
  StoryView& operator=(const StoryView&) = delete;

  const Story& story() const { return memory_.story(); }
  const Memory& memory() const { return memory_; }

  /// The string at that address, in UTF-8.
  std::string text(Address address, Address most_words = 0x8000) const;

  /// A typed line as the story would have it, and print it back.
  std::string as_typed(std::string_view line, std::size_t longest) const {
    return letters_.to_unicode(letters_.typed(line).substr(0, longest));
  }

  /// As much of a typed word as the dictionary can hold. Words that agree in this are one word.
  EncodedWord encode(std::string_view typed) const {
    return alphabet_.encode(letters_.typed(typed));
  }

  /// What the compiler signed itself as, such as "6.31" or "ZAPF". Infocom's left no mark.
  std::string compiler() const;
  bool is_inform6() const { return story().is_by_inform6(); }

 private:
  Memory memory_;
  Alphabet alphabet_;
  CharacterSet letters_;
};

}  // namespace twinlamp::zmachine
