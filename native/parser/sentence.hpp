// A player's line, with the meaning of each word looked up.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/world/tokens.hpp"
#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native {

/// A word, quotation or punctuation mark of the line.
struct Term {
  Token::Kind kind = Token::Kind::word;
  std::string_view typed;
  Word word{};  ///< The world's word: "lantern" if "lant" was typed.
  const Meaning* meaning = nullptr;
  std::optional<std::int32_t> number;

  bool has(Use use) const { return meaning && meaning->has(use); }
  bool is_unknown() const { return kind == Token::Kind::word && !meaning && !number; }
  bool joins() const { return kind == Token::Kind::comma || has(Use::conjunction); }
  bool ends_sentence() const { return kind == Token::Kind::stop || has(Use::then); }
  bool is_only(Use use) const {
    return meaning && (meaning->uses & ~bit_of(Use::main_verb)) == bit_of(use);
  }
  bool is_minor_verb() const { return meaning && meaning->is_minor_verb(); }
  bool starts_command() const { return has(Use::verb) || has(Use::direction) || has(Use::again); }
};

/// The terms from `begin` up to, but not including, `end`.
struct TermRange {
  std::size_t begin = 0;
  std::size_t end = 0;
  bool empty() const { return begin == end; }
};

class TypedLine {
 public:
  /// The text must outlive this.
  TypedLine(const World& world, std::string_view text);

  const Term& operator[](std::size_t index) const { return terms_[index]; }
  std::size_t size() const { return terms_.size(); }

  /// The first sentence at or after a term, which is empty if there is none.
  TermRange sentence_from(std::size_t at) const;
  /// The first term of the range that is not a word to ignore, such as "the".
  std::size_t past_noise(TermRange span) const;
  /// Where the command starts after words such as "I want to", or else where the sentence does.
  std::size_t past_openers(TermRange sentence) const;
  /// Whether the term is inside a name, as "and" is in "salt and pepper pot".
  bool is_link(std::size_t at) const;
  /// Whether a command could start at the term: it is the first, or follows a stop, comma or "and".
  bool follows_break(std::size_t at) const;
  /// From now on, takes the term for a noun that nothing answers to.
  void read_as_noun(std::size_t at);
  /// The text as it was typed.
  std::string_view text(TermRange span) const;

 private:
  const World& world_;
  std::vector<Term> terms_;
};

}  // namespace twinlamp::native
