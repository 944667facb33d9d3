// From typed text to the words of a syntax.
#pragma once

#include <optional>
#include <span>

#include "twinlamp/native/infocom_parser/syntax.hpp"

namespace twinlamp::native::infocom_parser {

struct TypedWord {
  const Entry* entry = nullptr;  ///< For an unknown word, `Lexicon::blank`.
  std::string typed;

  const Entry* operator->() const { return entry; }
  bool is_known() const { return !entry->text.empty(); }
};

using TypedWords = std::vector<TypedWord>;

/// The words as they were typed, with a space between each two.
std::string spelling_of(std::span<const TypedWord> tokens);

class Lexicon {
 public:
  /// The syntax must outlive this.
  explicit Lexicon(const Syntax& syntax);

  TypedWord token(std::string_view word) const;
  /// The line must be normalised already.
  TypedWords split(std::string_view line) const;
  /// A word that does the job, or a blank one.
  TypedWord token_for(unsigned job) const;
  const Entry& blank() const { return blank_; }

  /// Whether the word is the verb that has this job, or a synonym of it.
  bool is_verb_for(int verb, unsigned job) const;

  /// A number up to 1000, or a time of day as minutes after midnight. An hour before eight is in
  /// the afternoon, so "2:30" is 870.
  static std::optional<int> number_in(std::string_view word);

 private:
  const Syntax& syntax_;
  Entry blank_;
  std::unordered_map<std::uint64_t, const Entry*> entries_;
  std::vector<const Entry*> words_with_jobs_;  ///< Those that have jobs.
};

}  // namespace twinlamp::native::infocom_parser
