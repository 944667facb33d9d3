#include "twinlamp/session/explore/lexicon.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::exploring {
namespace {

using WordList = std::vector<std::string> Vocabulary::*;

/// These act on the interpreter and not on the game.
constexpr std::array<std::string_view, 13> left_alone{
    "q",       "quit", "recording", "replay",    "restar",     "restart", "restor",
    "restore", "save", "script",    "transcrip", "transcript", "undo"};

constexpr std::array<std::string_view, 7> small_words{"a", "an", "and", "but", "of", "the", "then"};

/// Every word that either cartridge prints or knows.
class Spellings {
 public:
  Spellings(const Both<Vocabulary>& vocabularies, const Both<std::vector<Passage>>& passages) {
    std::set<std::string> known;
    for (const std::size_t side : {0, 1}) {
      for (const WordList list : {&Vocabulary::verbs, &Vocabulary::nouns, &Vocabulary::directions,
                                  &Vocabulary::prepositions}) {
        known.insert((vocabularies[side].*list).begin(), (vocabularies[side].*list).end());
      }
      for (const Passage& passage : passages[side]) {
        for (const std::string_view word : words_in(passage.text)) all_.insert(lower_case(word));
      }
    }
    printed_ = all_;
    all_.merge(known);
  }

  /// The form of a stump to type: one that the other side knows, and one seen in print, if any is.
  std::string complete(const std::string& stump, const Cartridge& other) const {
    const auto merit = [&](const std::string& form) {
      return std::tuple(other.knows(form), printed_.contains(form), -std::ssize(form));
    };
    std::string chosen = stump;
    for (auto form = all_.upper_bound(stump); form != all_.end() && form->starts_with(stump);
         ++form) {
      if (merit(*form) > merit(chosen)) chosen = *form;
    }
    return chosen;
  }

 private:
  std::set<std::string> printed_;
  std::set<std::string> all_;
};

/// The names of everything inside any object that is called `room`.
std::string names_within(const std::vector<GameObject>& objects, const std::string& room) {
  constexpr int deepest = 4;
  std::unordered_set<int> holders;
  for (const GameObject& object : objects) {
    if (!room.empty() && object.name == room) holders.insert(object.number);
  }
  std::string names;
  for (int depth = 0; depth < deepest && !holders.empty(); ++depth) {
    std::unordered_set<int> inside;
    for (const GameObject& object : objects) {
      if (!holders.contains(object.parent)) continue;
      inside.insert(object.number);
      names += object.name + '\n';
    }
    holders = std::move(inside);
  }
  return names;
}

bool is_typed(const std::string& word) {
  const std::vector<std::string_view> words = words_in(word);
  return !words.empty() && words.front().data() == word.data() &&
         std::ranges::find(left_alone, word) == left_alone.end() &&
         std::ranges::find(small_words, word) == small_words.end();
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
        const bool is_stump = cartridges[side]->may_be_stump(word);
        typed.insert(is_stump ? spellings.complete(word, *cartridges[1 - side]) : word);
        (is_stump ? recognised.stumps : recognised.whole).insert(word);
        if (is_stump) recognised.stump_sizes.insert(word.size());
      }
    }
    (words_.*list).assign(typed.begin(), typed.end());
  };
  gather(&Vocabulary::verbs, verbs_);
  gather(&Vocabulary::nouns, nouns_);
  gather(&Vocabulary::directions, directions_);
  gather(&Vocabulary::prepositions, prepositions_);
}

bool Lexicon::WordSet::contains(const std::string& word) const {
  return whole.contains(word) || std::ranges::any_of(stump_sizes, [&](std::size_t size) {
           return size <= word.size() && stumps.contains(word.substr(0, size));
         });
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

std::vector<std::string> Lexicon::things_around(const Session& session) const {
  return things_in(names_within(session.objects(), session.status().room));
}

bool was_understood(const Reply& reply, std::optional<int> moves_before, std::optional<int> moves) {
  return !reply.find<Missed>() && (!moves || moves != moves_before);
}

}  // namespace twinlamp::exploring
