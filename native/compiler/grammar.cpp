// Builds the parser's vocabulary and its lines of grammar.
#include <sstream>

#include <fmt/core.h>

#include "twinlamp/native/compiler/compilation.hpp"
#include "twinlamp/native/parser/tokens.hpp"

namespace twinlamp::native {
namespace {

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

class LineReader {
 public:
  LineReader(Compilation& compilation, const Place& place, const Names<std::vector<Word>>& synonyms)
      : compilation_(compilation), world_(compilation.world), place_(place), synonyms_(synonyms) {}

  std::vector<Element> read(std::string_view line) {
    while (!line.empty()) {
      std::size_t end = 1;
      if (line[0] == '<') {
        end = line.find('>');
        if (end == line.npos) return refuse("a slot has no closing >");
        add_slot(std::string(line.substr(1, end++ - 1)));
      } else if (line[0] != ' ') {
        if (line[0] != ',') end = std::min(line.find_first_of(" ,<"), line.size());
        add_words(line.substr(0, end));
      }
      line.remove_prefix(end);
    }
    if (elements_.empty()) return refuse("a line of grammar cannot be empty");
    if (slots_ > 2) return refuse("a line of grammar has at most two slots");
    return std::move(elements_);
  }

 private:
  std::vector<Element> refuse(std::string cause) {
    compilation_.mistakes.add(place_, std::move(cause));
    return {};
  }

  void add_words(std::string_view choices) {
    Element element;
    std::istringstream stream{std::string(choices)};
    for (std::string choice; std::getline(stream, choice, '/');) {
      element.words.push_back(word_of(world_, choice));
      if (const auto* others = lookup(synonyms_, world_[element.words.back()])) {
        element.words.insert(element.words.end(), others->begin(), others->end());
      }
    }
    const Use use = elements_.empty() ? Use::verb : Use::preposition;
    for (const Word word : element.words) teach(world_, word, use);
    elements_.push_back(std::move(element));
  }

  void add_slot(const std::string& text) {
    Slot slot;
    Node hints = Node::mapping();
    std::istringstream stream(text);
    for (std::string hint; stream >> hint;) {
      const std::size_t equals = std::min(hint.find('='), hint.size());
      Node value = Node::plain(equals == hint.size() ? "true" : hint.substr(equals + 1));
      value.place = place_;
      value.key_line = place_.line;
      value.key_column = place_.column;
      hints.set(hint.substr(0, equals), std::move(value));
    }
    for (const auto& [name, kind] :
         {std::pair{"direction", SlotKind::direction}, std::pair{"number", SlotKind::number},
          std::pair{"text", SlotKind::text}, std::pair{"order", SlotKind::order}}) {
      if (hints.find(name)) slot.kind = kind;
    }
    slot.many = hints.find("things") != nullptr;
    slot.second = slots_ == 0 ? hints.find("second") != nullptr : !first_is_second_;
    if (slots_++ == 0) first_is_second_ = slot.second;
    if (slot.many && slot.second) refuse("only the noun can be several things");
    if (compilation_.record_types.contains("slot")) {
      slot.hints = value_of(compilation_, compilation_.keep(std::move(hints)), "slot", "slot");
    }
    elements_.push_back({{}, slot});
  }

  Compilation& compilation_;
  World& world_;
  const Place& place_;
  const Names<std::vector<Word>>& synonyms_;
  std::vector<Element> elements_;
  int slots_ = 0;
  bool first_is_second_ = false;
};

struct WrittenLine {
  Node text;
  ActionId action;
};

// A later layer's lines come first.
std::vector<WrittenLine> written_lines(Compilation& compilation) {
  std::vector<WrittenLine> lines;
  for (const Node& entry : compilation.section("grammar")) {
    if (entry.is("none") || !compilation.mistakes.expect(entry, Node::Shape::scalar)) continue;
    Node text = Node::quoted(entry.key);
    text.place = entry.key_place();
    text.layer = entry.layer;
    const ActionId action = compilation.action(entry.text, entry.place);
    lines.push_back({std::move(text), action});
  }
  for (const Node& body : compilation.section("actions")) {
    for (const Node* text : compilation.scalars(body.find("grammar"))) {
      lines.push_back({*text, compilation.world.action_named(body.key)});
    }
  }
  std::erase_if(lines, [&](const WrittenLine& line) {
    return line.text.layer == Layer::library &&
           (is_left_out(compilation, "grammar") ||
            is_left_out(compilation, compilation.world[line.action].name));
  });
  std::ranges::stable_sort(lines, std::greater{}, [](const auto& line) { return line.text.layer; });
  return lines;
}

void file_line(Grammar& grammar, GrammarLine line) {
  const auto index = static_cast<int>(grammar.lines.size());
  if (line.elements[0].is_slot()) grammar.verbless.push_back(index);
  for (const Word verb : line.elements[0].words) grammar.meanings[verb].lines.push_back(index);
  grammar.lines.push_back(std::move(line));
}

}  // namespace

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

void add_adjectives(Compilation& compilation, EntityId id, std::string_view words) {
  World& world = compilation.world;
  for (const Word word : words_of_name(world, words)) {
    add_bearer(compilation, id, word, world.entities[index_of(id)].adjectives);
  }
}

void build_grammar(Compilation& compilation) {
  World& world = compilation.world;
  Names<std::vector<Word>> synonyms;
  for (const Node& entry : compilation.section("synonyms")) {
    compilation.mistakes.expect(entry, Node::Shape::scalar);
    synonyms[folded(entry.text)].push_back(word_of(world, entry.key));
  }
  for (const auto& [text, action] : written_lines(compilation)) {
    std::istringstream lines(compilation.translated("grammar", text));
    for (std::string line; std::getline(lines, line);) {
      std::vector<Element> elements = LineReader(compilation, text.place, synonyms).read(line);
      if (!elements.empty()) file_line(world.grammar, {std::move(elements), action});
    }
  }
  for (const Node& entry : compilation.section("synonyms")) {
    const Word word = word_of(world, entry.key);
    // A translation has lines of its own, in which the author's words need not be.
    if (!is_used_as(world, word, Use::verb) && !is_used_as(world, word, Use::preposition) &&
        !compilation.options.translate) {
      compilation.mistakes.add(entry.place,
                               fmt::format("no line of grammar has the word \"{}\"", entry.text));
    }
  }
  for (const auto& [word, meaning] : world.grammar.meanings)
    world.grammar.alphabetical.push_back(word);
  std::ranges::sort(world.grammar.alphabetical, {},
                    [&](Word word) { return std::string_view(world[word]); });
}

}  // namespace twinlamp::native
