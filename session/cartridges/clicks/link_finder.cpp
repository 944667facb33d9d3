#include "twinlamp/session/cartridges/clicks/link_finder.hpp"

#include <algorithm>
#include <span>

#include "twinlamp/native/world/tokens.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::clicks {
namespace {

struct ProseWord {
  std::size_t start = 0;
  std::size_t end = 0;
  native::Word word{};
  bool follows_closely = false;  ///< No comma or the like parts it from the word before.
};

bool is_used_as(const native::World& world, native::Word word, native::Use use) {
  const auto found = world.grammar.meanings.find(word);
  return found != world.grammar.meanings.end() && found->second.has(use);
}

std::vector<ProseWord> prose_words(const native::World& world, std::string_view paragraph) {
  std::vector<ProseWord> words;
  for (std::string_view text : words_in(paragraph)) {
    native::Word word = world.words.find(native::folded(text));
    if (!exists(word) && text.ends_with("'s")) {
      text.remove_suffix(2);
      word = world.words.find(native::folded(text));
    }
    const auto start = static_cast<std::size_t>(text.data() - paragraph.data());
    const std::string_view gap =
        words.empty() ? "" : paragraph.substr(words.back().end, start - words.back().end);
    const bool is_close = gap == " " || (gap == ". " && is_used_as(world, words.back().word,
                                                                   native::Use::abbreviation));
    words.push_back({start, start + text.size(), word, is_close});
  }
  return words;
}

/// How many of the words, from the first, name the thing. One of them must be its noun.
std::size_t length_of_name(const native::World& world, const native::Entity& thing,
                           std::span<const ProseWord> words) {
  std::size_t length = 0;
  bool has_noun = false;
  for (std::size_t i = 0; i < words.size() && (i == 0 || words[i].follows_closely); ++i) {
    const bool joins =
        i > 0 && i + 1 < words.size() &&
        world.grammar.links.contains({words[i - 1].word, words[i].word, words[i + 1].word});
    if (joins) continue;
    if (!thing.answers_to(words[i].word)) break;
    has_noun = has_noun || std::ranges::count(thing.nouns, words[i].word) != 0;
    if (has_noun) length = i + 1;
  }
  return length;
}

}  // namespace

std::vector<Link> LinkFinder::operator()(std::string_view paragraph) const {
  for (const Choice& answer : answers) {
    const std::string_view line = trimmed(paragraph);
    const std::size_t number = line.find(answer.command);
    // In "2. Ask about the key", little but the number stands beside the label.
    if (number < 2 && line.ends_with(answer.label) && line.size() < answer.label.size() + 8) {
      return {{static_cast<std::size_t>(line.data() - paragraph.data()), line.size(), 0,
               answer.command}};
    }
  }
  std::vector<Link> links;
  const std::vector<ProseWord> words = prose_words(*world, paragraph);
  for (std::size_t i = 0; i < words.size();) {
    // Of two things that fit equally, the one that has the word in its own name is meant.
    std::pair<std::size_t, bool> best_fit{0, true};
    Link link{.offset = words[i].start};
    for (const native::EntityId thing : things) {
      const native::Entity& entity = (*world)[thing];
      const std::pair fit(length_of_name(*world, entity, std::span(words).subspan(i)),
                          std::ranges::count(entity.name, words[i].word) != 0);
      if (fit <= best_fit) continue;
      best_fit = fit;
      link.thing = static_cast<int>(thing);
    }
    for (const auto& [way, command] : exits) {
      if (link.thing == 0 && std::ranges::count((*world)[way].name, words[i].word) != 0)
        link.command = command;
    }
    i += std::max<std::size_t>(best_fit.first, 1);
    link.length = words[i - 1].end - link.offset;
    if (link.thing != 0 || !link.command.empty()) links.push_back(std::move(link));
  }
  return links;
}

}  // namespace twinlamp::clicks
