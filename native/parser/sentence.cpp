#include "twinlamp/native/parser/sentence.hpp"

#include <algorithm>

namespace twinlamp::native {
namespace {

constexpr std::size_t shortest_prefix = 3;

// A filler or a minor verb, and nothing else.
bool gives_way(const Meaning& meaning) {
  return meaning.uses == bit_of(Use::filler) || meaning.uses == bit_of(Use::verb);
}

bool is_noun(const Meaning& meaning) { return meaning.has(Use::noun); }

// The one word that starts with the prefix, among those whose meaning `counts`.
Word only_word_starting(const World& world, std::string_view prefix, auto counts) {
  if (prefix.size() < shortest_prefix) return {};
  const std::vector<Word>& words = world.grammar.alphabetical;
  Word only{};
  for (auto at = std::ranges::lower_bound(words, prefix, {},
                                          [&](Word word) { return std::string_view(world[word]); });
       at != words.end() && world[*at].starts_with(prefix); ++at) {
    if (!counts(world.grammar.meanings.at(*at))) continue;
    if (exists(only)) return {};
    only = *at;
  }
  return only;
}

// "lan" is the lantern, though LAND is a verb, and "radio's" is the radio.
Word word_meant_by(const World& world, std::string_view typed) {
  if (typed.ends_with("'s") || typed.ends_with("s'")) {
    const Word owner = world.words.find(typed.substr(0, typed.rfind('\'')));
    const auto found = world.grammar.meanings.find(owner);
    if (found != world.grammar.meanings.end() && is_noun(found->second)) return owner;
  }
  Word word = only_word_starting(world, typed, [](const Meaning& it) { return !gives_way(it); });
  if (!exists(word)) word = only_word_starting(world, typed, is_noun);
  return exists(word) ? word
                      : only_word_starting(world, typed, [](const Meaning&) { return true; });
}

Term look_up(const World& world, const Token& token, bool may_be_verb) {
  static const Meaning noise{.uses = bit_of(Use::noise)};
  Term term{token.kind, token.typed};
  if (token.kind == Token::Kind::stop || token.kind == Token::Kind::quotation) return term;
  const std::string word = folded(token.typed);
  const auto& meanings = world.grammar.meanings;
  term.number = number_in(word);
  auto found = meanings.find(world.words.find(word));
  if (found == meanings.end()) {
    if (!term.number) found = meanings.find(word_meant_by(world, word));
  } else if (!may_be_verb && gives_way(found->second)) {
    // In "take pet", PET is short for the petal.
    const Word noun = only_word_starting(world, word, is_noun);
    if (exists(noun)) found = meanings.find(noun);
  }
  if (found == meanings.end() || !exists(found->first)) return term;
  term.word = found->first;
  term.meaning = found->second.uses == bit_of(Use::filler) ? &noise : &found->second;
  if (term.has(Use::number)) term.number = term.meaning->value.as_number();
  return term;
}

// Whether a full stop between the two terms is inside a name, as in "mrs. pellow" for Mrs Pellow.
// "x brass. light lamp" is two commands even if there is a brass light, since "brass" has a vowel.
bool is_title_of(const World& world, const Term& title, const Term& name) {
  if (!title.has(Use::noun)) return false;
  const bool may_be_command = name.starts_command() && !name.is_minor_verb();
  if (may_be_command && world[title.word].find_first_of("aeiouy") != std::string::npos)
    return false;
  return std::ranges::any_of(title.meaning->bearers, [&](EntityId id) {
    const Entity& entity = world[id];
    return entity.answers_to(name.word) && std::ranges::count(entity.nouns, title.word) == 0;
  });
}

}  // namespace

TypedLine::TypedLine(const World& world, std::string_view text) : world_(world) {
  const std::vector<Token> tokens = tokenise(text);
  terms_.reserve(tokens.size());
  for (const Token& token : tokens) {
    if (token.typed == "." && size() > 0 && terms_.back().has(Use::abbreviation)) continue;
    Term term = look_up(world, token, follows_break(size()));
    // "A bit of" means no more than "a".
    if (term.has(Use::glue) && size() > 0 && terms_.back().has(Use::noise))
      term.meaning = terms_.back().meaning;
    if (size() > 1 && terms_.back().typed == "." && is_title_of(world, terms_[size() - 2], term))
      terms_.pop_back();
    terms_.push_back(term);
  }
}

bool TypedLine::follows_break(std::size_t at) const {
  return at == 0 || terms_[at - 1].ends_sentence() || terms_[at - 1].joins();
}

void TypedLine::read_as_noun(std::size_t at) {
  static const Meaning noun{.uses = bit_of(Use::noun)};
  terms_[at].word = world_.words.find(folded(terms_[at].typed));
  terms_[at].meaning = &noun;
}

TermRange TypedLine::sentence_from(std::size_t at) const {
  while (at < size() && (terms_[at].ends_sentence() || terms_[at].joins())) ++at;
  TermRange sentence{at, at};
  while (sentence.end < size() && !terms_[sentence.end].ends_sentence()) ++sentence.end;
  while (!sentence.empty() && terms_[sentence.end - 1].joins()) --sentence.end;
  return sentence;
}

std::size_t TypedLine::past_noise(TermRange span) const {
  while (!span.empty() && terms_[span.begin].has(Use::noise)) ++span.begin;
  return span.begin;
}

std::size_t TypedLine::past_openers(TermRange sentence) const {
  const Value* openers = lookup(world_.constants, "words_before_command");
  if (openers == nullptr || !openers->is(Sort::list)) return sentence.begin;
  const auto is_opener = [&](const Term& term) {
    const Value word = world_.words.find(folded(term.typed));
    return term.has(Use::noise) || std::ranges::count(world_.lists[openers->index()], word) != 0;
  };
  std::size_t start = sentence.begin;
  for (std::size_t at = start; at < sentence.end; ++at) {
    if (terms_[at].starts_command()) start = at;
    if (!is_opener(terms_[at])) break;
  }
  return start;
}

bool TypedLine::is_link(std::size_t at) const {
  if (!terms_[at].has(Use::glue) && !terms_[at].has(Use::link)) return false;
  const std::size_t next = past_noise({at + 1, size()});
  if (at == 0 || next == size() || !terms_[next].has(Use::noun)) return false;
  if (terms_[at].has(Use::glue))
    return terms_[at - 1].has(Use::noun) || terms_[at - 1].has(Use::all);
  return world_.grammar.links.contains({terms_[at - 1].word, terms_[at].word, terms_[next].word});
}

std::string_view TypedLine::text(TermRange span) const {
  if (span.empty()) return {};
  const std::string_view last = terms_[span.end - 1].typed;
  return {terms_[span.begin].typed.data(), last.data() + last.size()};
}

}  // namespace twinlamp::native
