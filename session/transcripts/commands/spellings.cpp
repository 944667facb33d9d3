#include "twinlamp/session/transcripts/commands/spellings.hpp"

#include <tuple>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::commands {

void Spellings::add(const Vocabulary& vocabulary, const std::vector<Passage>& passages) {
  for (const Passage& passage : passages) {
    const std::string text = lower_case(passage.text);
    for (const std::string_view word : words_in(text)) printed_.emplace(word);
  }
  all_.insert(printed_.begin(), printed_.end());
  for (const auto* list :
       {&vocabulary.verbs, &vocabulary.nouns, &vocabulary.directions, &vocabulary.prepositions}) {
    all_.insert(list->begin(), list->end());
  }
}

std::string Spellings::complete(const std::string& entry, const Vocabulary& vocabulary,
                                const std::function<bool(const std::string&)>& is_preferred) const {
  const auto rank = [&](const std::string& form) {
    return std::tuple(is_preferred(form), printed_.contains(form), -std::ssize(form));
  };
  std::string chosen = entry;
  for (const std::string& form : vocabulary.completions(entry, all_)) {
    if (rank(form) > rank(chosen)) chosen = form;
  }
  return chosen;
}

}  // namespace twinlamp::commands
