#include "twinlamp/session/transcripts/commands/wording.hpp"

#include <algorithm>
#include <array>

#include "twinlamp/session/interface/compass.hpp"
#include "twinlamp/session/text/hashing.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/commands/usual_english.hpp"

namespace twinlamp::commands {
namespace {

template <class Visit>
constexpr void for_each_stem(std::string_view text, Visit visit) {
  constexpr int longest = 6;
  Stem stem = 0;
  int length = 0;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const unsigned lower = byte | 0x20U;
    if (byte >= 0x80 || (lower >= 'a' && lower <= 'z') || (byte >= '0' && byte <= '9')) {
      if (length++ < longest) stem = stem << 8 | lower;
    } else if (length > 0) {
      visit(std::exchange(stem, 0));
      length = 0;
    }
  }
  if (length > 0) visit(stem);
}

constexpr auto small_stems = [] {
  std::array<Stem, small_words.size()> stems{};
  for (std::size_t i = 0; i < stems.size(); ++i) {
    for_each_stem(small_words[i], [&](Stem stem) { stems[i] = stem; });
  }
  return stems;
}();

bool is_small_word(std::string_view word) { return std::ranges::count(small_words, word) != 0; }

/// Without what follows the noun, as in "door to the cellar".
std::vector<std::string> words_of_name(const std::string& name) {
  constexpr std::array<std::string_view, 7> links{"to", "with", "in", "on", "from", "for", "at"};
  std::vector<std::string> words;
  for (const std::string_view word : words_in(name)) {
    if (!words.empty() && std::ranges::count(links, word) != 0) break;
    if (!is_small_word(word)) words.emplace_back(word);
  }
  return words;
}

}  // namespace

std::vector<Stem> stems_in(std::string_view text) {
  std::vector<Stem> stems;
  for_each_stem(text, [&](Stem stem) { stems.push_back(stem); });
  return stems;
}

std::uint64_t reply_pattern(std::string_view reply, std::span<const Stem> first,
                            std::span<const Stem> second) {
  constexpr std::size_t longest = 400;
  std::uint64_t pattern = 0;
  for_each_stem(reply.substr(0, longest), [&](Stem stem) {
    const auto has_it = [stem](std::span<const Stem> stems) {
      return std::ranges::find(stems, stem) != stems.end();
    };
    if (!has_it(first) && !has_it(second) && !has_it(small_stems)) pattern = mix(pattern, stem);
  });
  return pattern;
}

bool is_one_word(std::string_view text) {
  const std::vector<std::string_view> words = words_in(text);
  return !words.empty() && words.front() == text;
}

bool is_outside_the_game(const std::string& verb) {
  return Vocabulary::is_out_of_game(verb) || std::ranges::count(verbs_outside_the_game, verb) != 0;
}

Wording::Wording(const Cartridge& cartridge)
    : cartridge_(cartridge),
      vocabulary_(cartridge.vocabulary()),
      nouns_(vocabulary_.nouns.begin(), vocabulary_.nouns.end()) {
  // A port that borrows a story's dictionary does not say which words are cut off.
  if (vocabulary_.cut_off.empty()) {
    for (const auto* words : {&vocabulary_.verbs, &vocabulary_.nouns, &vocabulary_.directions,
                              &vocabulary_.prepositions}) {
      for (const std::string& word : *words) {
        if (cartridge.knows(word + "zq")) vocabulary_.cut_off.insert(word);
      }
    }
  }
  for (const std::string_view pattern : usual_patterns) {
    for (const std::string_view word : words_in(pattern)) usual_words_.emplace(word);
  }
  for (const std::string_view verb : verbs_outside_the_game) usual_words_.emplace(verb);
  for (const Direction& direction : directions) usual_words_.emplace(direction.name);
  for (const std::string& word : usual_words_) spellings_.add(word);
  spellings_.add(vocabulary_, cartridge.passages());
}

bool Wording::knows(std::string_view text) const {
  return std::ranges::all_of(words_in(text),
                             [&](std::string_view word) { return cartridge_.knows(word); });
}

bool Wording::is_noun(std::string_view word) const {
  if (is_small_word(word) || find_direction(word) != nullptr ||
      std::ranges::count(names_for_the_player, word) != 0 ||
      std::ranges::count(number_words, word) != 0) {
    return false;
  }
  // A parser of the game's own may not mark its words.
  const bool has_marks = !vocabulary_.verbs.empty();
  if (is_among(word, vocabulary_.prepositions)) return false;
  return has_marks ? nouns_.contains(vocabulary_.entry_for(word)) : cartridge_.knows(word);
}

std::string Wording::whole(const std::string& entry) const {
  return spellings_.complete(entry, vocabulary_,
                             [&](const std::string& form) { return usual_words_.contains(form); });
}

bool Wording::is_among(std::string_view word, const std::vector<std::string>& entries) const {
  return std::ranges::count(entries, vocabulary_.entry_for(word)) != 0;
}

Naming Wording::naming_of(const models::Thing& thing) const {
  constexpr std::size_t most_phrases = 6;
  const std::string name = lower_case(thing.name);
  Naming naming{.stems = stems_in(name), .is_guess = thing.nouns.empty()};
  std::erase_if(naming.stems, [](Stem stem) { return std::ranges::count(small_stems, stem) != 0; });
  naming.is_player =
      std::ranges::count(names_for_the_player, name) != 0 || is_among("myself", thing.nouns);
  for (const std::string& word : thing.mentions.words) {
    std::string topic = whole(word);
    if (!words_in(topic).empty() && topic[0] != '#' && !is_small_word(topic) &&
        std::ranges::count(number_words, topic) == 0 && !is_outside_the_game(topic))
      naming.topics.push_back(std::move(topic));
  }

  std::vector<std::string> nouns;
  std::vector<std::string> adjectives;
  for (const std::string& word : words_of_name(name)) {
    const bool is_guessed = naming.is_guess && cartridge_.knows(word);
    if (is_guessed || is_among(word, thing.nouns)) nouns.insert(nouns.begin(), word);
    if (is_guessed || is_among(word, thing.adjectives)) adjectives.push_back(word);
  }
  naming.is_internal =
      (!name.empty() && nouns.empty()) || std::ranges::any_of(thing.nouns, find_direction);
  for (auto [entries, words] :
       {std::pair(&thing.nouns, &nouns), {&thing.adjectives, &adjectives}}) {
    for (const std::string& entry : *entries) {
      const std::vector<Stem> stems = stems_in(entry);
      naming.stems.insert(naming.stems.end(), stems.begin(), stems.end());
      const auto is_it = [&](const std::string& word) {
        return vocabulary_.entry_for(word) == entry;
      };
      if (!stems.empty() && entry.find_first_of(",.") == std::string::npos &&
          !is_small_word(entry) && std::ranges::none_of(*words, is_it))
        words->push_back(whole(entry));
    }
  }
  if (nouns.empty()) return naming;
  naming.noun = nouns.front();
  std::erase(adjectives, naming.noun);
  adjectives.resize(std::min(adjectives.size(), most_phrases / 2));
  for (const std::string& adjective : adjectives)
    naming.phrases.push_back(adjective + ' ' + naming.noun);
  naming.phrases.insert(naming.phrases.end(), nouns.begin(), nouns.end());
  naming.phrases.resize(std::min(naming.phrases.size(), most_phrases));
  return naming;
}

}  // namespace twinlamp::commands
