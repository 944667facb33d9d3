#include "twinlamp/session/explore/lexicon.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using WordList = std::vector<std::string> Vocabulary::*;

/// These act on the interpreter and not on the game.
constexpr std::array<std::string_view, 13> left_alone{
    "q",       "quit", "recording", "replay",    "restar",     "restart", "restor",
    "restore", "save", "script",    "transcrip", "transcript", "undo"};

constexpr std::array<std::string_view, 3> articles{"a", "an", "the"};

/// Every word that a cartridge prints or knows, and which of them it takes for one another.
class Spellings {
 public:
  Spellings(const Both<Vocabulary>& vocabularies, const Both<std::vector<Passage>>& passages) {
    for (const std::size_t side : {0, 1}) {
      for (const WordList list : {&Vocabulary::verbs, &Vocabulary::nouns, &Vocabulary::directions,
                                  &Vocabulary::prepositions}) {
        known_.insert((vocabularies[side].*list).begin(), (vocabularies[side].*list).end());
      }
      for (const Passage& passage : passages[side]) {
        for (const std::string_view word : words_in(passage.text)) all_.insert(lower_case(word));
      }
    }
    printed_ = all_;
    all_.insert(known_.begin(), known_.end());
  }

  /// The longer words that the cartridge takes for this one, because it reads no further.
  std::vector<std::string> longer(const std::string& word, const Cartridge& cartridge) const {
    std::vector<std::string> forms;
    if (!cartridge.knows(word + "zq")) return forms;
    for (auto form = all_.upper_bound(word); form != all_.end() && form->starts_with(word);
         ++form) {
      forms.push_back(*form);
    }
    return forms;
  }

  /// The form to type: one that the other side knows too, and one seen in print, if possible.
  std::string best(const std::string& word, const std::vector<std::string>& longer_forms,
                   const Cartridge& other) const {
    const auto merit = [&](const std::string& form) {
      return std::tuple(other.knows(form), printed_.contains(form), -std::ssize(form));
    };
    std::string chosen = word;
    for (const std::string& form : longer_forms) {
      if (merit(form) > merit(chosen)) chosen = form;
    }
    return chosen;
  }

 private:
  std::set<std::string> known_;
  std::set<std::string> printed_;
  std::set<std::string> all_;
};

bool is_typed(const std::string& word) {
  const std::vector<std::string_view> words = words_in(word);
  return !words.empty() && words.front().data() == word.data() &&
         std::ranges::find(left_alone, word) == left_alone.end() &&
         std::ranges::find(articles, word) == articles.end();
}

}  // namespace

Lexicon::Lexicon(const Both<const Cartridge*>& cartridges,
                 const Both<std::vector<Passage>>& passages) {
  const Both<Vocabulary> vocabularies{cartridges[0]->vocabulary(), cartridges[1]->vocabulary()};
  const Spellings spellings(vocabularies, passages);
  const auto gather = [&](WordList list, WordSet& recognised) {
    std::set<std::string> typed;
    for (const std::size_t side : {0, 1}) {
      for (const std::string& word : vocabularies[side].*list) {
        if (!is_typed(word)) continue;
        const std::vector<std::string> forms = spellings.longer(word, *cartridges[side]);
        typed.insert(spellings.best(word, forms, *cartridges[1 - side]));
        recognised.insert(word);
        recognised.insert(forms.begin(), forms.end());
      }
    }
    (words_.*list).assign(typed.begin(), typed.end());
  };
  gather(&Vocabulary::verbs, verbs_);
  gather(&Vocabulary::nouns, nouns_);
  gather(&Vocabulary::directions, directions_);
  gather(&Vocabulary::prepositions, prepositions_);
}

std::vector<std::string> Lexicon::things_in(std::string_view text) const {
  std::vector<std::string> things;
  const std::string lower = lower_case(text);
  const char* last_end = nullptr;
  for (const std::string_view view : words_in(lower)) {
    const std::string word(view);
    if (!is_noun(word) || is_direction(word) || is_preposition(word)) continue;
    if (last_end && *last_end == ' ' && last_end + 1 == view.data()) {
      things.back() += ' ' + word;
    } else {
      things.push_back(word);
    }
    last_end = view.data() + view.size();
  }
  return things;
}

}  // namespace twinlamp
