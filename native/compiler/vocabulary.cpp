#include "twinlamp/native/compiler/vocabulary.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include <fmt/core.h>

#include "twinlamp/native/compiler/compilation.hpp"
#include "twinlamp/native/world/tokens.hpp"

namespace twinlamp::native {
namespace {

void add_bearer(Compilation& compilation, EntityId entity, Word word, std::vector<Word>& words) {
  constexpr std::size_t most_words = 200;
  World& world = compilation.world;
  if (words.size() >= most_words) {
    return compilation.mistakes.add(world[entity].place,
                                    fmt::format("it has over {} nouns or adjectives", most_words));
  }
  if (world.initial[index_of(world.cell(entity, world.hooks.direction))]) {
    teach(world, word, Use::direction).value = entity;
  } else if (!world[entity].answers_to(word)) {
    teach(world, word, Use::noun).bearers.push_back(entity);
  }
  if (!std::ranges::count(words, word)) words.push_back(word);
}

// The words of a name, but for its articles.
std::vector<Word> words_of_name(World& world, std::string_view name) {
  std::vector<Word> words;
  const std::vector<Token> tokens = tokenise(name);
  for (const Token& token : tokens) {
    if (token.typed == "." && !words.empty()) teach(world, words.back(), Use::abbreviation);
    const bool is_quotation = token.kind == Token::Kind::quotation;
    if (token.kind != Token::Kind::word && !is_quotation) continue;
    for (const Token& part : is_quotation ? tokenise(unquoted(token.typed)) : std::vector{token}) {
      const Word word = word_of(world, part.typed);
      if (part.kind != Token::Kind::word) continue;
      if (tokens.size() == 1 || !is_used_as(world, word, Use::noise)) words.push_back(word);
    }
  }
  return words;
}

bool is_noun_first(Compilation& compilation) {
  const Node* settings = compilation.root.find("words");
  return settings && compilation.flag(settings->find("noun_first"));
}

}  // namespace

Word word_of(World& world, std::string_view typed) { return world.words.intern(folded(typed)); }

Meaning& teach(World& world, Word word, Use use) {
  Meaning& meaning = world.grammar.meanings[word];
  meaning.uses |= bit_of(use);
  return meaning;
}

bool is_used_as(const World& world, Word word, Use use) {
  const auto found = world.grammar.meanings.find(word);
  return found != world.grammar.meanings.end() && found->second.has(use);
}

void build_small_words(Compilation& compilation) {
  World& world = compilation.world;
  for (const Node& entry : compilation.section("words")) {
    const auto* list = std::ranges::find(word_lists, entry.key, &WordList::name);
    if (list != std::end(word_lists)) {
      std::int32_t count = 0;
      for (const Node* word : compilation.scalars(&entry)) {
        Meaning& meaning = teach(world, word_of(world, word->text), list->use);
        if (list->use == Use::number) meaning.value = Value::number(count++);
      }
    } else if (entry.key == "pronouns") {
      for (const Node& pronoun : compilation.entries(&entry)) {
        teach(world, word_of(world, pronoun.key), Use::pronoun).referent =
            compilation.draft(Draft::Form::formula, pronoun, "pronoun " + pronoun.key);
      }
    } else if (!has_key(word_keys, entry.key)) {
      compilation.mistakes.unknown(entry.key_place(), "key", entry.key, word_keys, word_lists);
    }
  }
}

void add_name(Compilation& compilation, EntityId id, std::string_view name) {
  World& world = compilation.world;
  Entity& entity = world.entities[index_of(id)];
  const bool noun_first = is_noun_first(compilation);
  const bool is_own_name = entity.nouns.empty();
  const std::vector<Word> words = words_of_name(world, name);
  const auto joins = [&](std::size_t i) {
    return i > 0 && i + 1 < words.size() &&
           (is_used_as(world, words[i], Use::link) || is_used_as(world, words[i], Use::glue));
  };
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (joins(i)) {
      world.grammar.links.insert({words[i - 1], words[i], words[i + 1]});
      continue;
    }
    const bool is_noun = noun_first ? i == 0 : i + 1 == words.size() || joins(i + 1);
    add_bearer(compilation, id, words[i], is_noun ? entity.nouns : entity.adjectives);
    if (is_own_name) entity.name.push_back(words[i]);
  }
}

void add_plural(Compilation& compilation, EntityId id, std::string_view name) {
  World& world = compilation.world;
  const std::vector<Word> words = words_of_name(world, name);
  if (words.empty()) return;
  add_name(compilation, id, name);
  teach(world, is_noun_first(compilation) ? words.front() : words.back(), Use::plural);
}

std::string plural_of_name(Compilation& compilation, std::string_view name,
                           const std::vector<std::string>& plurals) {
  World& world = compilation.world;
  std::vector<Token> words = tokenise(name);
  if (words.empty()) return {};
  // What follows "of" or "with" stays as it is.
  words.erase(std::find_if(words.begin() + 1, words.end(),
                           [&](const Token& token) {
                             const Word word = word_of(world, token.typed);
                             return is_used_as(world, word, Use::glue) ||
                                    is_used_as(world, word, Use::link);
                           }),
              words.end());
  const Token* noun = is_noun_first(compilation) ? &words.front() : &words.back();
  std::string plural(name);
  for (auto word = words.rbegin(); word != words.rend(); ++word) {
    // A noun may change after its first letter, as "mouse" does. Other words only gain an ending.
    const std::string single = folded(word->typed);
    std::ptrdiff_t most_shared = &*word == noun ? 0 : std::ssize(single) - 1;
    std::string best;
    for (const std::string& phrase : plurals) {
      for (const Token& form : tokenise(phrase)) {
        const std::string several = folded(form.typed);
        const auto shared = std::ranges::mismatch(single, several).in1 - single.begin();
        if (shared <= most_shared || (&*word != noun && noun != &words.front())) continue;
        most_shared = shared;
        best = form.typed;
      }
    }
    if (best.empty() && &*word == noun) return {};
    if (!best.empty()) plural.replace(word->typed.data() - name.data(), word->typed.size(), best);
  }
  return plural;
}

void add_adjectives(Compilation& compilation, EntityId id, std::string_view words) {
  World& world = compilation.world;
  for (const Word word : words_of_name(world, words)) {
    add_bearer(compilation, id, word, world.entities[index_of(id)].adjectives);
  }
}

}  // namespace twinlamp::native
