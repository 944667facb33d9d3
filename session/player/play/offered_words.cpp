#include "twinlamp/session/player/play/offered_words.hpp"

#include <algorithm>

#include "twinlamp/native/definition/spelling.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr std::string_view everyday_words =
    "north south east west northeast northwest southeast southwest up down look examine take "
    "inventory drop open close read enter exit put give go wait again unlock lock search attack "
    "climb push pull move turn throw talk ask tell say show eat drink wear remove light extinguish "
    "listen smell touch taste break burn fill pour switch insert follow answer inside outside "
    "score diagnose verbose brief superbrief save restore restart quit";

void add_once(std::vector<std::string>& words, const std::string& word) {
  if (std::ranges::find(words, word) == words.end()) words.push_back(word);
}

}  // namespace

bool was_asked_for_text(const Playthrough& game) {
  if (game.moments().empty()) return false;
  const Moment& before = game.moments().back();
  const Scrollback& scrollback = game.scrollback();
  // A parser that has missed a word gives the same prompt again.
  if (trimmed(before.prompt.prose.text) != trimmed(scrollback.prompt().prose.text)) return true;
  std::string request = before.prompt.prose.text;
  for (std::size_t number = std::min(before.paragraph.value_or(0), scrollback.last());
       words_in(request).empty() && number-- > scrollback.first();) {
    const Paragraph& paragraph = scrollback[number];
    if (!paragraph.notice && paragraph.typed_from == std::string::npos)
      request = paragraph.prose.text;
  }
  request = lower_case(request);
  const std::size_t last_sentence = request.rfind(". ", request.find_last_not_of(". >"));
  if (last_sentence != std::string::npos) request.erase(0, last_sentence);
  return std::ranges::any_of(words_in(request), [](std::string_view word) {
    return word == "name" || word == "call" || word == "called" || word == "password";
  });
}

void OfferedWords::read_vocabulary(const Cartridge& cartridge) {
  for (const std::string_view word : words_in(everyday_words)) {
    if (cartridge.knows(word)) everyday_.emplace_back(word);
  }
  vocabulary_ = cartridge.vocabulary();
  const auto add_whole = [&](std::vector<std::string>& to, const std::vector<std::string>& words) {
    for (const std::string& word : words) {
      if (words_in(word) == std::vector<std::string_view>{word} &&
          !vocabulary_.cut_off.contains(word)) {
        add_once(to, word);
      }
    }
  };
  verbs_ = everyday_;
  add_whole(verbs_, vocabulary_.directions);
  add_whole(verbs_, vocabulary_.verbs);
  add_whole(prepositions_, vocabulary_.prepositions);
  std::ranges::sort(vocabulary_.nouns);
  has_vocabulary_ = true;
}

void OfferedWords::read(const Playthrough& game) {
  const Cartridge& cartridge = game.cartridge();
  if (!has_vocabulary_) read_vocabulary(cartridge);
  const auto is_thing = [&](std::string_view word) {
    return std::ranges::binary_search(vocabulary_.nouns, vocabulary_.entry_for(word));
  };
  const Scrollback& scrollback = game.scrollback();
  for (unread_ = std::max(unread_, scrollback.first()); unread_ < scrollback.last(); ++unread_) {
    const Paragraph& paragraph = scrollback[unread_];
    if (paragraph.notice || paragraph.prose.text.empty()) continue;
    // What the player typed may be cut short, or a slip that the story let pass.
    const std::string text = lower_case(paragraph.prose.text.substr(0, paragraph.typed_from));
    for (const std::string_view word : words_in(text)) {
      auto found = seen_.find(word);
      if (found == seen_.end()) {
        const bool known = cartridge.knows(word);
        found = seen_.emplace(word, Sighting{0, known, known && is_thing(word)}).first;
      }
      found->second.paragraph = unread_;
    }
  }
}

std::vector<std::string> OfferedWords::latest_first(std::vector<std::string> words) const {
  std::ranges::stable_sort(words, std::greater(), [this](const std::string& word) {
    return seen_.find(word)->second.paragraph;
  });
  return words;
}

std::vector<std::string> OfferedWords::completions(std::string_view prefix) const {
  const std::string start = lower_case(prefix);
  std::vector<std::string> known;
  std::vector<std::string> unknown;
  for (auto at = seen_.lower_bound(start); at != seen_.end() && at->first.starts_with(start);
       ++at) {
    (at->second.known ? known : unknown).push_back(at->first);
  }
  known = latest_first(std::move(known));
  for (const std::string& word : everyday_) {
    if (word.starts_with(start)) add_once(known, word);
  }
  return known.empty() ? latest_first(std::move(unknown)) : known;
}

std::optional<std::string> OfferedWords::nearest(std::string_view unknown) const {
  const std::u32string typed = to_characters(lower_case(unknown));
  if (typed.size() < 3 || typed.size() > 30) return std::nullopt;
  std::size_t best_distance = typed.size() < 6 ? 2 : 3;
  std::optional<std::string> best;
  // Each letter that the slip lacks takes an edit, which rules out most words at a glance.
  const auto letters_apart = [&](const std::string& word) {
    return static_cast<std::size_t>(std::ranges::count_if(word, [&](char letter) {
      return letter >= 'a' && letter <= 'z' && typed.find(letter) == typed.npos;
    }));
  };
  const auto consider = [&](const std::string& word) {
    if (word.size() + best_distance <= typed.size() || letters_apart(word) >= best_distance) return;
    const std::u32string characters = to_characters(word);
    const std::size_t gap =
        std::max(typed.size(), characters.size()) - std::min(typed.size(), characters.size());
    if (gap >= best_distance || characters.size() < 2) return;
    if (const std::size_t distance = native::edit_distance(typed, characters);
        distance != 0 && distance < best_distance) {
      best_distance = distance;
      best = word;
    }
  };
  // Of words that are as near, the earlier is the likelier.
  std::ranges::for_each(everyday_, consider);
  for (const auto& [word, sighting] : seen_) {
    if (sighting.known) consider(word);
  }
  return best;
}

std::vector<std::string> OfferedWords::things(std::size_t count) const {
  std::vector<std::string> things;
  for (const auto& [word, sighting] : seen_) {
    if (sighting.thing) things.push_back(word);
  }
  things = latest_first(std::move(things));
  things.resize(std::min(count, things.size()));
  return things;
}

}  // namespace twinlamp
