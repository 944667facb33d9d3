// Builds the parser's lines of grammar.
#include <sstream>

#include <fmt/core.h>

#include "twinlamp/native/compiler/compilation.hpp"
#include "twinlamp/native/compiler/vocabulary.hpp"
#include "twinlamp/native/world/tokens.hpp"

namespace twinlamp::native {
namespace {

class LineReader {
 public:
  LineReader(Compilation& compilation, const SourceLocation& place,
             const Names<std::vector<Word>>& synonyms)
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
  const SourceLocation& place_;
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
    if (entry.is_none() || !compilation.mistakes.expect(entry, Node::Shape::scalar)) continue;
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
