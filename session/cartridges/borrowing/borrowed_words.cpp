#include "twinlamp/session/cartridges/borrowing/borrowed_words.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/zmachine/inspect/grammar.hpp"

namespace twinlamp::porting {
namespace {

using native::Node;
using zmachine::WordRecord;
namespace infocom_parser = native::infocom_parser;
namespace job = infocom_parser::job;

const std::map<std::string, unsigned> job_bits{
    {"all", job::all},       {"one", job::one},
    {"any", job::any},       {"article", job::article},
    {"of", job::of},         {"and", job::conjunction},
    {"comma", job::comma},   {"except", job::except},
    {"then", job::then},     {"stop", job::stop},
    {"quote", job::quote},   {"again", job::again},
    {"oops", job::oops},     {"to", job::to},
    {"me", job::me},         {"it", job::it},
    {"number", job::number}, {"go", job::go},
    {"tell", job::tell},     {"question", job::question}};

/// The story counts verbs from 0, which the reader keeps for none.
int verb_number(int stored) { return stored + 1; }

infocom_parser::Slot slot_of(const zmachine::GrammarToken& token, const StoryBorrowing& borrowing) {
  namespace stored = zmachine::slot;
  namespace place = infocom_parser::place;
  const auto has = [&](unsigned bit) { return (token.slot_bits & bit) != 0; };
  infocom_parser::Slot slot{
      .many = has(stored::many), .take = has(stored::take), .must_have = has(stored::must_have)};
  for (const auto& [bit, where] : {std::pair(stored::in_room, place::in_room),
                                   {stored::inside_room, place::inside_room},
                                   {stored::held, place::held},
                                   {stored::inside_held, place::inside_held}}) {
    if (has(bit)) slot.places |= where;
  }
  const auto blank = borrowing.grammar->blanks.find(token.attribute.value_or(-1));
  if (blank != borrowing.grammar->blanks.end()) slot.blank = blank->second.name;
  for (const BorrowedTrait& trait : borrowing.traits) {
    if (trait.attribute == token.attribute && !trait.when_absent) slot.guess = trait.name;
  }
  return slot;
}

}  // namespace

std::string as_id(std::string_view name) {
  std::string id;
  bool parted = false;
  for (const char letter : lower_case(name)) {
    const bool belongs = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (belongs && parted && !id.empty()) id += '_';
    if (belongs) id += letter;
    parted = !belongs && letter != '\'';
  }
  return id;
}

BorrowedWords::BorrowedWords(const StoryBorrowing& borrowing,
                             std::shared_ptr<const SourceStory> source)
    : borrowing_(borrowing), source_(std::move(source)) {
  if (borrowing.grammar) return;
  for (const zmachine::StringRecord& string : source_->code.strings) {
    const std::string prose = lower_case(source_->view.text(string.address));
    for (const std::string_view word : words_in(prose)) {
      auto& known = spellings_[source_->view.encode(word)];
      if (std::ranges::count(known, word) == 0) known.emplace_back(word);
    }
  }
}

infocom_parser::Naming& BorrowedWords::naming_of(const std::string& entity) {
  auto& namings = syntax_.namings;
  const auto found =
      std::ranges::find(namings.rbegin(), namings.rend(), entity, &infocom_parser::Naming::entity);
  return found != namings.rend() ? *found : namings.emplace_back(infocom_parser::Naming{entity});
}

void BorrowedWords::list_in_full(Node& list, const WordRecord& word) const {
  if (borrowing_.grammar || words_in(word.text).empty()) return;
  const auto found = spellings_.find(word.encoded);
  for (const std::string& spelling :
       found != spellings_.end() ? found->second : std::vector{word.text}) {
    list.add(Node::quoted(spelling));
  }
}

Node BorrowedWords::nouns(const std::string& entity, const std::vector<zmachine::Word>& addresses) {
  Node list = Node::list();
  for (const zmachine::Word address : addresses) {
    const WordRecord* word = source_->words.at(address);
    if (word == nullptr) continue;
    naming_of(entity).nouns.push_back(word - source_->words.all().data());
    list_in_full(list, *word);
  }
  return list;
}

Node BorrowedWords::adjectives(const std::string& entity,
                               const zmachine::PropertyRecord& property) {
  std::vector<int>& numbers = naming_of(entity).adjectives;
  std::ranges::copy(source_->numbers_in(property), std::back_inserter(numbers));
  Node list = Node::list();
  if (borrowing_.grammar) return list;
  for (const WordRecord& word : source_->words.all()) {
    if (std::ranges::count(numbers, word.adjective.value_or(-1)) != 0) list_in_full(list, word);
  }
  return list;
}

infocom_parser::Syntax BorrowedWords::syntax(native::Mistakes& mistakes) {
  const BorrowedGrammar& grammar = *borrowing_.grammar;
  add_entries(mistakes);
  add_patterns(mistakes);
  syntax_.is_early = grammar.is_early;
  syntax_.walking = grammar.walking;
  syntax_.verbless_answers = grammar.verbless_answers;
  syntax_.separators = source_->words.separators();
  syntax_.key = [source = source_](std::string_view word) { return source->view.encode(word); };
  syntax_.normalise = [source = source_, longest = grammar.longest_line](std::string_view line) {
    return source->view.as_typed(line, longest);
  };
  return std::move(syntax_);
}

void BorrowedWords::add_entries(native::Mistakes& mistakes) {
  const std::vector<WordRecord>& words = source_->words.all();
  for (const WordRecord& word : words) {
    const auto direction = borrowing_.directions.find(word.direction.value_or(-1));
    syntax_.entries.push_back(
        {.text = word.text,
         .noun = word.noun,
         .filler = word.filler,
         .verb = word.verb ? verb_number(*word.verb) : 0,
         .adjective = word.adjective.value_or(0),
         .preposition = word.preposition.value_or(0),
         .direction = direction != borrowing_.directions.end() ? direction->second.name : ""});
  }
  for (const Node& entry : borrowing_.grammar->jobs) {
    const auto found = job_bits.find(entry.key);
    if (found == job_bits.end()) {
      mistakes.unknown(entry.key_place(), "job for a word", entry.key, job_bits);
      continue;
    }
    for (const Node& spelling : entry.each()) {
      if (const WordRecord* word = source_->word(spelling.text)) {
        syntax_.entries[word - words.data()].jobs |= found->second;
      } else if (!entry.layer.stock) {
        mistakes.add(spelling.place, fmt::format("the story has no word \"{}\"", spelling.text));
      }
    }
  }
}

void BorrowedWords::add_patterns(native::Mistakes& mistakes) {
  const BorrowedGrammar& grammar = *borrowing_.grammar;
  for (const zmachine::VerbRecord& verb : source_->grammar) {
    for (const zmachine::GrammarLine& line : verb.lines) {
      const auto action = grammar.actions.find(line.action);
      if (action == grammar.actions.end()) continue;  // The port has yet to come to it.
      infocom_parser::Pattern pattern{.action = action->second.name};
      int preposition = 0;
      for (const zmachine::GrammarToken& token : line.tokens) {
        if (token.words.empty()) {
          pattern.slots.push_back(slot_of(token, borrowing_));
          pattern.slots.back().preposition = std::exchange(preposition, 0);
        } else {
          preposition = *token.words.front()->preposition;
          syntax_.prepositions[preposition] = token.words.front()->text;
        }
      }
      syntax_.patterns[verb_number(verb.number)].push_back(std::move(pattern));
    }
  }
  if (syntax_.patterns.empty())
    mistakes.add(grammar.place, "no line of the story's grammar has a named action");
}

}  // namespace twinlamp::porting
