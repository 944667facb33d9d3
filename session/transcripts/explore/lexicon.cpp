#include "twinlamp/session/transcripts/explore/lexicon.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_set>

#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/commands/spellings.hpp"

namespace twinlamp::exploring {
namespace {

using WordList = std::vector<std::string> Vocabulary::*;

constexpr std::array<std::string_view, 7> small_words{"a", "an", "and", "but", "of", "the", "then"};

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

/// Leaves out punctuation, words such as "the", and verbs such as SAVE.
bool is_worth_typing(const std::string& word) {
  const std::vector<std::string_view> words = words_in(word);
  return !words.empty() && words.front().data() == word.data() &&
         !Vocabulary::is_out_of_game(word) &&
         std::ranges::find(small_words, word) == small_words.end();
}

}  // namespace

Lexicon::Lexicon(const Both<const Cartridge*>& cartridges,
                 const Both<std::vector<Passage>>& passages)
    : vocabularies_{cartridges[0]->vocabulary(), cartridges[1]->vocabulary()} {
  commands::Spellings spellings;
  for (const std::size_t side : {0, 1}) spellings.add(vocabularies_[side], passages[side]);
  const auto gather = [&](WordList list, Part part) {
    std::set<std::string> typed;
    for (const std::size_t side : {0, 1}) {
      const auto is_shared = [&](const std::string& form) {
        return cartridges[1 - side]->knows(form);
      };
      for (const std::string& word : vocabularies_[side].*list) {
        if (!is_worth_typing(word)) continue;
        typed.insert(spellings.complete(word, vocabularies_[side], is_shared));
        entries_[side][word] |= part;
      }
    }
    (words_.*list).assign(typed.begin(), typed.end());
  };
  gather(&Vocabulary::verbs, verb);
  gather(&Vocabulary::nouns, noun);
  gather(&Vocabulary::directions, direction);
  gather(&Vocabulary::prepositions, preposition);
  for (const std::string& word : spellings.all()) known_.emplace(word, parts_of(word));
}

unsigned Lexicon::parts_of(const std::string& word) const {
  if (const auto known = known_.find(word); known != known_.end()) return known->second;
  unsigned parts = 0;
  for (const std::size_t side : {0, 1}) {
    const auto entry = entries_[side].find(std::string(vocabularies_[side].entry_for(word)));
    if (entry != entries_[side].end()) parts |= entry->second;
  }
  return parts;
}

std::vector<std::string> Lexicon::things_in(std::string_view text) const {
  std::vector<std::string> things;
  const std::string lower = lower_case(text);
  const char* last_end = nullptr;
  for (const std::string_view view : words_in(lower)) {
    const std::string word(view);
    if ((parts_of(word) & (noun | direction | preposition)) != noun) continue;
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
