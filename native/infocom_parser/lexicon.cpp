#include "twinlamp/native/infocom_parser/lexicon.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp::native::infocom_parser {

std::string spelling_of(std::span<const TypedWord> tokens) {
  std::string text;
  for (const TypedWord& token : tokens) {
    if (!text.empty()) text += ' ';
    text += token.typed;
  }
  return text;
}

Lexicon::Lexicon(const Syntax& syntax) : syntax_(syntax) {
  for (const Entry& entry : syntax.entries) {
    entries_.emplace(syntax.key(entry.text), &entry);
    if (entry.jobs != 0) words_with_jobs_.push_back(&entry);
  }
}

TypedWord Lexicon::token(std::string_view word) const {
  const auto found = entries_.find(syntax_.key(word));
  return {found == entries_.end() ? &blank_ : found->second, std::string(word)};
}

TypedWords Lexicon::split(std::string_view line) const {
  const auto separates = [&](char letter) {
    return letter == ' ' || syntax_.separators.find(letter) != std::string::npos;
  };
  TypedWords tokens;
  for (std::size_t start = 0, end = 0; start < line.size(); start = end) {
    end = start + 1;
    if (line[start] == ' ') continue;
    while (!separates(line[start]) && end < line.size() && !separates(line[end])) ++end;
    tokens.push_back(token(line.substr(start, end - start)));
  }
  return tokens;
}

TypedWord Lexicon::token_for(unsigned job) const {
  const auto found =
      std::ranges::find_if(words_with_jobs_, [&](auto* entry) { return entry->does(job); });
  return found == words_with_jobs_.end() ? TypedWord{&blank_} : TypedWord{*found, (*found)->text};
}

bool Lexicon::is_verb_for(int verb, unsigned job) const {
  return verb != 0 && std::ranges::any_of(words_with_jobs_, [&](const Entry* entry) {
           return entry->does(job) && entry->verb == verb;
         });
}

std::optional<int> Lexicon::number_in(std::string_view word) {
  constexpr int largest = 1000;
  constexpr int first_morning_hour = 8;
  int hour = 0;
  int number = 0;
  for (const char letter : word) {
    if (letter == ':') {
      hour = std::exchange(number, 0);
    } else if (letter < '0' || letter > '9' || number > 10 * largest) {
      return std::nullopt;
    } else {
      number = 10 * number + (letter - '0');
    }
  }
  if (number > largest || hour > 23) return std::nullopt;
  return number + 60 * (hour > 0 && hour < first_morning_hour ? hour + 12 : hour);
}

}  // namespace twinlamp::native::infocom_parser
