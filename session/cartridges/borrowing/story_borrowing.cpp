#include "twinlamp/session/cartridges/borrowing/story_borrowing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/borrowing/exits.hpp"
#include "twinlamp/session/cartridges/borrowing/key_reading.hpp"
#include "twinlamp/session/cartridges/borrowing/object_finding.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::porting {
namespace {

using native::Node;
using zmachine::WordRecord;

const std::map<std::string, Reading> readings{
    {"number", Reading::number},     {"text", Reading::text},
    {"thing", Reading::thing},       {"things", Reading::things},
    {"nouns", Reading::nouns},       {"adjectives", Reading::adjectives},
    {"mentions", Reading::mentions}, {"found_in", Reading::found_in},
    {"sibling", Reading::sibling}};

int number_called(const NameTable& table, std::string_view name) {
  const auto is_it = [&](const auto& entry) { return entry.second.name == name; };
  const auto found = std::ranges::find_if(table, is_it);
  return found != table.end() ? found->first : 0;
}

class BorrowingFinder {
 public:
  BorrowingFinder(const SourceStory& source, native::Mistakes& mistakes)
      : source_(source), mistakes_(mistakes) {}

  StoryBorrowing find(const BorrowKey& key) {
    for (const Node& entry : key.attributes) read_trait(entry);
    for (const Node& entry : key.properties) read_property(entry);
    name_each(key.directions, borrowing_.directions, "direction", &BorrowingFinder::direction_of);
    find_objects(key, source_, borrowing_, mistakes_);
    for (const Node& entry : key.conditions) read_condition(entry);
    if (key.grammar) read_grammar(*key.grammar);
    return std::move(borrowing_);
  }

 private:
  using Finder = std::optional<int> (BorrowingFinder::*)(std::string_view) const;

  /// Each entry gives a number, or what to find it by, or a list of such to try in turn.
  void name_each(const Entries& entries, NameTable& table, std::string_view sort, Finder finder) {
    for (const Node& entry : entries) {
      std::optional<int> number;
      for (const Node& choice : entry.each()) {
        if (!number) number = choice.number() ? choice.number() : (this->*finder)(choice.text);
      }
      if (number && (!entry.layer.stock || !table.contains(*number))) {
        add_name(table, *number, {entry.key, entry.key_place()});
      } else if (!entry.layer.stock) {
        mistakes_.add(entry.place, fmt::format("the story lacks the {} \"{}\"", sort, entry.key));
      }
    }
  }

  void add_name(NameTable& table, int number, Named named) {
    const native::SourceLocation place = named.place;
    const auto [entry, is_new] = table.emplace(number, std::move(named));
    if (is_new) return;
    mistakes_.add(place, fmt::format("{} is already called \"{}\"", number, entry->second.name));
  }

  std::optional<int> direction_of(std::string_view typed) const {
    const WordRecord* word = source_.word(typed);
    return word != nullptr ? word->direction : std::nullopt;
  }

  std::optional<int> attribute_of(std::string_view trait) const {
    const auto found = std::ranges::find(borrowing_.traits, trait, &BorrowedTrait::name);
    return found != borrowing_.traits.end() ? std::optional(found->attribute) : std::nullopt;
  }

  std::optional<int> action_of(std::string_view sentence) const {
    const zmachine::GrammarLine* line = source_.grammar_line(sentence);
    return line != nullptr ? std::optional(line->action) : std::nullopt;
  }

  /// For an exit such as "cellar west".
  std::optional<int> variable_of(std::string_view exit) const {
    const auto* room = source_.objects.find(borrowing_.object_called(take_until(exit, ' ')));
    const auto* property = room != nullptr ? borrowing_.exit_of(*room, exit) : nullptr;
    return property != nullptr ? read_exit(source_, *property).variable : std::nullopt;
  }

  void read_condition(const Node& entry) {
    if (!mistakes_.expect(entry, Node::Shape::scalar)) return;
    const std::optional<int> number = whole_number<int>(entry.key);
    if (const auto variable = number ? number : variable_of(entry.key)) {
      return add_name(borrowing_.conditions, *variable, {entry.text, entry.place});
    }
    mistakes_.add(entry.key_place(),
                  "expected a variable's number, or the room and direction of an exit that tests "
                  "one, such as \"cellar west\"");
  }

  void read_trait(const Node& entry) {
    std::string_view rest = entry.text;
    const std::string_view first = take_until(rest, ' ');
    BorrowedTrait trait{.name = entry.key, .when_absent = first == "not"};
    if (first == "word" && !rest.empty()) {
      trait.word = source_.word(rest);
    } else {
      const std::string digits(trait.when_absent ? rest : entry.text);
      trait.attribute = number_in(digits, entry.place, mistakes_);
    }
    borrowing_.traits.push_back(std::move(trait));
  }

  void read_property(const Node& entry) {
    const std::string how = entry.text.substr(0, entry.text.find(' '));
    const auto reading = readings.find(how);
    if (reading == readings.end()) {
      return mistakes_.unknown(entry.place, "way to read a property", how, readings);
    }
    const std::string rest(trimmed(std::string_view(entry.text).substr(how.size())));
    const bool needs_no_number = reading->second == Reading::sibling && rest.empty();
    borrowing_.properties.push_back(
        {entry.key, reading->second,
         needs_no_number ? 0 : number_in(rest, entry.place, mistakes_)});
  }

  void read_grammar(const GrammarKey& key) {
    if (source_.is_inform()) {
      return mistakes_.add(
          key.place, "only a grammar in Infocom's form can be borrowed, and this is Inform's");
    }
    BorrowedGrammar& grammar = borrowing_.grammar.emplace();
    grammar.place = key.place;
    grammar.jobs = key.words;
    if (key.parser && !key.parser->is("early") && !key.parser->is("late")) {
      mistakes_.add(key.parser->place, "expected early or late");
    }
    grammar.is_early = key.parser && key.parser->is("early");
    if (key.walking) grammar.walking = key.walking->text;
    if (const auto& answers = key.verbless_answers) {
      if (!answers->flag()) mistakes_.add(answers->place, "expected true or false");
      grammar.verbless_answers = answers->flag().value_or(false);
    }
    if (const auto& line = key.longest_line) {
      grammar.longest_line = number_in(line->text, line->place, mistakes_);
    }
    name_each(key.actions, grammar.actions, "action", &BorrowingFinder::action_of);
    name_each(key.blanks, grammar.blanks, "attribute of", &BorrowingFinder::attribute_of);
  }

  const SourceStory& source_;
  native::Mistakes& mistakes_;
  StoryBorrowing borrowing_;
};

}  // namespace

const Named* StoryBorrowing::object(int number) const {
  for (const NameTable* table : {&rooms, &things}) {
    if (const auto found = table->find(number); found != table->end()) return &found->second;
  }
  return nullptr;
}

int StoryBorrowing::object_called(std::string_view name) const {
  const int room = number_called(rooms, name);
  return room != 0 ? room : number_called(things, name);
}

const zmachine::PropertyRecord* StoryBorrowing::exit_of(const zmachine::ObjectRecord& room,
                                                        std::string_view direction) const {
  return room.property(number_called(directions, direction));
}

StoryBorrowing look_up(const BorrowKey& key, const SourceStory& source,
                       native::Mistakes& mistakes) {
  return BorrowingFinder(source, mistakes).find(key);
}

}  // namespace twinlamp::porting
