#include "twinlamp/session/player/shelf/browsing.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <tuple>
#include <utility>

#include <fmt/core.h>
#include <utf8proc.h>

#include "twinlamp/session/cartridges/story/story_release.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

/// Lower-case words without accents or apostrophes, and with one space between them.
std::string folded(std::string_view text) {
  const std::string valid = printable(text);
  constexpr int options = UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK;
  utf8proc_uint8_t* mapped = nullptr;
  if (!is_plain(valid)) {
    utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid),
                 &mapped, static_cast<utf8proc_option_t>(options));
  }
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  const std::string plain = mapped ? reinterpret_cast<const char*>(mapped) : lower_case(valid);
  std::string words;
  for (std::size_t at = 0; at < plain.size();) {
    const std::size_t start = at;
    const char32_t character = next_character(plain, at);
    if (is_letter_or_digit(character)) {
      words.append(plain, start, at - start);
    } else if (character != U'\'' && character != U'’' && !words.empty() && words.back() != ' ') {
      words += ' ';
    }
  }
  if (words.ends_with(' ')) words.pop_back();
  return words;
}

std::string_view without_article(std::string_view words) {
  for (const std::string_view article : {"the ", "a ", "an "}) {
    if (words.starts_with(article)) return words.substr(article.size());
  }
  return words;
}

/// Each number gets its length in front, so that "part 2" comes before "part 10".
std::string title_key(std::string_view title) {
  constexpr std::string_view digits = "0123456789";
  const std::string words = folded(title);
  std::string key;
  for (std::string_view rest = without_article(words); !rest.empty();) {
    const std::size_t count = std::min(rest.find_first_not_of(digits), rest.size());
    if (count > 0) key += digits[std::min<std::size_t>(count, 9)];
    key += rest.substr(0, std::max<std::size_t>(count, 1));
    rest.remove_prefix(std::max<std::size_t>(count, 1));
  }
  return key;
}

std::string author_key(std::string_view authors) {
  const std::string first =
      folded(authors.substr(0, std::min(authors.find_first_of(",&("), authors.find(" and "))));
  std::string_view name = first;
  for (const std::string_view suffix : {" jr", " sr"}) {
    if (name.ends_with(suffix)) name.remove_suffix(suffix.size());
  }
  return name.empty() ? "" : fmt::format("{} {}", name.substr(name.rfind(' ') + 1), name);
}

/// What might tell an entry from others of its title, the plainest first.
std::vector<std::string> marks_of(const ShelfCard& card, bool among_stories) {
  const std::optional<StoryRelease> release = release_of(card.label);
  if (!release || !among_stories) return {card.label.kind};
  return {fmt::format("release {}", release->number),
          fmt::format("release {}/{}", release->number, release->serial), card.label.kind};
}

}  // namespace

void name_editions(std::vector<ShelfEntry>& entries) {
  std::map<std::string, std::vector<ShelfEntry*>> by_title;
  for (ShelfEntry& entry : entries) by_title[folded(entry.card.title())].push_back(&entry);
  for (const auto& [title, editions] : by_title) {
    if (editions.size() == 1) continue;
    const auto stories = std::ranges::count_if(editions, [](const ShelfEntry* entry) {
      return release_of(entry->card.label).has_value();
    });
    std::map<std::string, int> bearers;
    for (const ShelfEntry* entry : editions) {
      for (const std::string& mark : marks_of(entry->card, stories > 1)) ++bearers[mark];
    }
    for (ShelfEntry* entry : editions) {
      const auto marks = marks_of(entry->card, stories > 1);
      const auto own = std::ranges::find(marks, 1, [&](const auto& mark) { return bearers[mark]; });
      entry->edition = own == marks.end() ? "id " + entry->card.id : *own;
    }
  }
}

void put_in_order(std::vector<ShelfEntry>& entries, ShelfOrder order) {
  using SortKey = std::tuple<bool, std::int64_t, bool, std::string, std::string, std::string>;
  std::vector<std::pair<SortKey, std::size_t>> keys;
  for (const ShelfEntry& entry : entries) {
    const bool by_time = order == ShelfOrder::played && entry.progress;
    const std::string author =
        order == ShelfOrder::author ? author_key(entry.card.label.author) : "";
    keys.emplace_back(
        SortKey(!entry.problem.empty(), by_time ? -entry.progress->saved_ms : 0, author.empty(),
                author, title_key(entry.card.title()), title_key(entry.edition)),
        keys.size());
  }
  std::ranges::sort(keys);
  std::vector<ShelfEntry> ordered;
  ordered.reserve(entries.size());
  for (const auto& [key, place] : keys) ordered.push_back(std::move(entries[place]));
  entries = std::move(ordered);
}

ShelfSearch::ShelfSearch(const std::vector<ShelfEntry>& entries) {
  for (const ShelfEntry& entry : entries) {
    const CartridgeLabel& label = entry.card.label;
    const int year = entry.card.year();
    texts_.push_back(folded(fmt::format("{} {} {} {} {} {} {}", entry.card.title(), entry.edition,
                                        label.title, label.author, label.headline,
                                        year == 0 ? "" : std::to_string(year), entry.card.id)));
  }
}

std::vector<std::size_t> ShelfSearch::matches(std::string_view query) const {
  const std::string text = folded(query);
  const std::vector<std::string_view> words = words_in(text);
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < texts_.size(); ++i) {
    const auto is_there = [&](std::string_view word) { return texts_[i].find(word) != word.npos; };
    if (std::ranges::all_of(words, is_there)) places.push_back(i);
  }
  return places;
}

std::size_t ShelfSearch::likeliest(const std::vector<std::size_t>& matches,
                                   std::string_view query) const {
  const std::string words = folded(query);
  for (const std::string& start : {words + ' ', words}) {
    for (std::size_t i = 0; i < matches.size(); ++i) {
      const std::string& text = texts_[matches[i]];
      // A lone "a" is the start of a word, and not an article.
      const bool has_article = words.find(' ') != words.npos && text.starts_with(start);
      if (has_article || without_article(text).starts_with(start)) return i;
    }
  }
  return 0;
}

std::vector<ShelfEntry> matching(std::vector<ShelfEntry> entries, std::string_view query) {
  if (query.empty()) return entries;
  std::vector<ShelfEntry> found;
  for (const std::size_t place : ShelfSearch(entries).matches(query)) {
    found.push_back(std::move(entries[place]));
  }
  return found;
}

}  // namespace twinlamp
