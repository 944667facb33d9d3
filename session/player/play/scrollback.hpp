// What the player has read, as unwrapped paragraphs. The last is always open: it holds the prompt,
// and new text goes on from it.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/reply.hpp"
#include "twinlamp/session/player/saves/records.hpp"

namespace twinlamp {

class Scrollback {
 public:
  static constexpr std::size_t most_paragraphs = 20'000;

  explicit Scrollback(std::vector<Paragraph> paragraphs = {});

  /// A paragraph keeps its number when older ones are dropped.
  std::size_t first() const { return first_; }
  std::size_t last() const { return first_ + paragraphs_.size() - 1; }
  const Paragraph& operator[](std::size_t number) const { return paragraphs_[number - first_]; }
  const Paragraph& prompt() const { return paragraphs_.back(); }

  /// The paragraph that the player last typed in, or the first.
  std::size_t last_typed() const;
  /// The paragraph in which the player last typed this, or the last.
  std::size_t where_typed(std::string_view input) const;
  /// The newest `count` paragraphs.
  std::vector<Paragraph> tail(std::size_t count) const;

  /// Adds the reply's text, and first makes room for it.
  void append(const Reply& reply);
  /// Adds what the player typed at the prompt.
  void echo(std::string_view typed);
  /// Removes this text from the end of the prompt, if it is there, so that it can be edited.
  void take_back(std::string_view text);
  /// Ends the open paragraph, and opens this one.
  void open(Paragraph paragraph = {});
  /// Like `open`, but takes the place of a prompt that is empty.
  void set_prompt(Paragraph paragraph);
  void drop_prompt() { paragraphs_.back() = {}; }
  /// Forgets the paragraph of this number and all after it, and opens `prompt` in its place.
  void cut_back(std::size_t number, Paragraph prompt);
  /// Adds Twinlamp's own words, above the prompt.
  void notify(std::string_view text);

 private:
  void append_run(std::string_view text, const Style& style);

  std::deque<Paragraph> paragraphs_;
  std::size_t first_ = 0;
};

}  // namespace twinlamp
