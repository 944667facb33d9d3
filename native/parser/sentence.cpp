#include "twinlamp/native/parser/sentence.hpp"

namespace twinlamp::native {
namespace {

constexpr std::size_t shortest_prefix = 3;

Word only_word_starting(const World& world, std::string_view prefix) {
  const std::vector<Word>& words = world.grammar.alphabetical;
  const auto first = std::ranges::lower_bound(
      words, prefix, {}, [&](Word word) { return std::string_view(world[word]); });
  const auto starts_so = [&](auto at) {
    return at != words.end() && world[*at].starts_with(prefix);
  };
  return prefix.size() >= shortest_prefix && starts_so(first) && !starts_so(first + 1) ? *first
                                                                                       : Word{};
}

Term look_up(const World& world, const Token& token) {
  Term term{token.kind, token.typed};
  if (token.kind == Token::Kind::stop || token.kind == Token::Kind::quotation) return term;
  const std::string word = folded(token.typed);
  const auto& meanings = world.grammar.meanings;
  term.number = number_in(word);
  auto found = meanings.find(world.words.find(word));
  if (found == meanings.end() && !term.number)
    found = meanings.find(only_word_starting(world, word));
  if (found == meanings.end() || !exists(found->first)) return term;
  term.word = found->first;
  term.meaning = &found->second;
  if (term.has(Use::number)) term.number = term.meaning->value.as_number();
  return term;
}

}  // namespace

TypedLine::TypedLine(const World& world, std::string_view text) : world_(world) {
  const std::vector<Token> tokens = tokenise(text);
  terms_.reserve(tokens.size());
  for (const Token& token : tokens) {
    const bool abbreviates =
        token.typed == "." && !terms_.empty() && terms_.back().has(Use::abbreviation);
    if (!abbreviates) terms_.push_back(look_up(world, token));
  }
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
