// Builds the parser's lines of grammar.
#include <algorithm>
#include <unordered_set>

#include <fmt/core.h>

#include "twinlamp/native/compiler/compilation.hpp"
#include "twinlamp/native/compiler/vocabulary.hpp"
#include "twinlamp/native/world/tokens.hpp"

namespace twinlamp::native {
namespace {

// The pieces of the text between separators, leaving out any that are empty.
std::vector<std::string_view> pieces_between(char separator, std::string_view text) {
  std::vector<std::string_view> pieces;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find(separator, at), text.size());
    if (end > at) pieces.push_back(text.substr(at, end - at));
    at = end + 1;
  }
  return pieces;
}

// The words with which a world starts commands of its own. If the standard library has gained one
// of them as a verb since the world's edition, it does without that verb.
class WorldsVerbs {
 public:
  explicit WorldsVerbs(Compilation& compilation)
      : world_(compilation.world), edition_(compilation.stock_names.edition_of(Layer::world)) {
    for (const Node& body : compilation.section("actions")) {
      if (body.layer.stock) stock_actions_.insert(body.key);
    }
  }

  void add(Word verb) { verbs_.insert(verb); }

  // A line for an action that the library has gained was written with the library's verbs in mind.
  void add(const GrammarLine& line) {
    const std::string& action = world_[line.action].name;
    if (stock_actions_.contains(action) && is_newer_than(edition_, NameSort::action, action))
      return;
    verbs_.insert(line.elements[0].words.begin(), line.elements[0].words.end());
  }

  bool displace(Word stock_verb) const {
    return (verbs_.contains(stock_verb) || is_used_as(world_, stock_verb, Use::direction)) &&
           is_newer_than(edition_, NameSort::verb, world_[stock_verb]);
  }

 private:
  const World& world_;
  int edition_;
  std::unordered_set<std::string_view> stock_actions_;
  std::unordered_set<Word> verbs_;
};

class LineReader {
 public:
  LineReader(Compilation& compilation, const Node& source, const Names<std::vector<Word>>& synonyms,
             const WorldsVerbs& worlds_verbs)
      : compilation_(compilation),
        world_(compilation.world),
        place_(source.place),
        layer_(source.layer),
        synonyms_(synonyms),
        worlds_verbs_(worlds_verbs) {}

  std::vector<Element> read(std::string_view line) {
    while (!line.empty()) {
      std::size_t end = 1;
      if (line[0] == '<') {
        end = line.find('>');
        if (end == line.npos) return refuse("a slot has no closing >");
        add_slot(std::string(line.substr(1, end++ - 1)));
      } else if (line[0] != ' ') {
        if (line[0] != ',') end = std::min(line.find_first_of(" ,<"), line.size());
        if (!add_words(line.substr(0, end))) return {};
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

  bool is_minor(Word verb) const {
    return layer_ == Layer::library && is_newer_than(first_edition, NameSort::verb, world_[verb]);
  }

  // Gives false if the world has taken every verb of the line.
  bool add_words(std::string_view choices) {
    Element element;
    for (const std::string_view choice : pieces_between('/', choices)) {
      const Word word = word_of(world_, choice);
      if (elements_.empty() && layer_ == Layer::library && worlds_verbs_.displace(word)) continue;
      element.words.push_back(word);
      if (const auto* others = lookup(synonyms_, world_[word])) {
        element.words.insert(element.words.end(), others->begin(), others->end());
      }
    }
    const Use use = elements_.empty() ? Use::verb : Use::preposition;
    for (const Word word : element.words) {
      const Meaning& meaning = teach(world_, word, use);
      if (elements_.empty() && meaning.is_minor_verb() && !is_minor(word))
        teach(world_, word, Use::main_verb);
    }
    elements_.push_back(std::move(element));
    return !elements_.back().words.empty();
  }

  void add_slot(const std::string& text) {
    Slot slot;
    Node hints = Node::mapping();
    for (const std::string_view piece : pieces_between(' ', text)) {
      const std::string hint(piece);
      const std::size_t equals = std::min(hint.find('='), hint.size());
      Node value = Node::plain(equals == hint.size() ? "true" : hint.substr(equals + 1));
      value.place = place_;
      value.layer = layer_;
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
  Layer layer_;
  const Names<std::vector<Word>>& synonyms_;
  const WorldsVerbs& worlds_verbs_;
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
    const ActionId action =
        compilation.action(compilation.name_in(entry, NameSort::action), entry.place);
    lines.push_back({std::move(text), action});
  }
  for (const Node& body : compilation.section("actions")) {
    for (const Node* text : compilation.scalars(body.find("grammar"))) {
      lines.push_back({*text, compilation.world.action_named(body.key)});
    }
  }
  std::erase_if(lines, [&](const WrittenLine& line) {
    // An action that has lost its name to one of the world's loses its grammar too.
    const std::string& action = compilation.world[line.action].name;
    return (line.text.layer.stock && action.starts_with(renamed_stock_prefix)) ||
           is_left_out(compilation, "grammar", line.text.layer) ||
           is_left_out(compilation, action, line.text.layer);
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
  WorldsVerbs worlds_verbs(compilation);
  for (const Node& entry : compilation.section("synonyms")) {
    compilation.mistakes.expect(entry, Node::Shape::scalar);
    synonyms[folded(entry.text)].push_back(word_of(world, entry.key));
    if (!entry.layer.stock) worlds_verbs.add(word_of(world, entry.key));
  }
  for (const auto& [text, action] : written_lines(compilation)) {
    const std::string lines(compilation.translated("grammar", text));
    for (const std::string_view line : pieces_between('\n', lines)) {
      std::vector<Element> elements =
          LineReader(compilation, text, synonyms, worlds_verbs).read(line);
      if (elements.empty()) continue;
      file_line(world.grammar, {std::move(elements), action, text.layer.stock});
      if (!text.layer.stock) worlds_verbs.add(world.grammar.lines.back());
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
