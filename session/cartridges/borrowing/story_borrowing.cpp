#include "twinlamp/session/cartridges/borrowing/story_borrowing.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::porting {
namespace {

using native::Node;

const std::map<std::string, Reading> readings{
    {"number", Reading::number},     {"text", Reading::text},
    {"thing", Reading::thing},       {"things", Reading::things},
    {"nouns", Reading::nouns},       {"adjectives", Reading::adjectives},
    {"mentions", Reading::mentions}, {"found_in", Reading::found_in},
    {"sibling", Reading::sibling}};

class BorrowingReader {
 public:
  explicit BorrowingReader(native::Mistakes& mistakes) : mistakes_(mistakes) {}

  void read(const Node& borrow) {
    if (!borrowing_.story.place.file) borrowing_.story.place = borrow.key_place();
    const auto each_entry = [&](void (BorrowingReader::*read_entry)(const Node&)) {
      return [this, read_entry](const Node& table) {
        for (const Node& entry : entries_of(table)) (this->*read_entry)(entry);
      };
    };
    read_keys(borrow, {{"story", [&](const Node& node) { read_story(node); }},
                       {"rooms", names_into(borrowing_.rooms)},
                       {"things", names_into(borrowing_.things)},
                       {"directions", names_into(borrowing_.directions)},
                       {"conditions", each_entry(&BorrowingReader::read_condition)},
                       {"attributes", each_entry(&BorrowingReader::read_trait)},
                       {"properties", each_entry(&BorrowingReader::read_property)},
                       {"strings", each_entry(&BorrowingReader::read_string)},
                       {"grammar", [&](const Node& node) { read_grammar(node); }}});
  }

  StoryBorrowing finish() {
    constexpr std::size_t digest_length = 64;
    if (borrowing_.story.sha256.size() != digest_length) {
      mistakes_.add(borrowing_.story.place,
                    "the story to borrow from needs a sha256, of 64 digits");
    }
    for (const auto& [number, thing] : borrowing_.things) {
      if (borrowing_.rooms.contains(number)) {
        mistakes_.add(thing.place, fmt::format("object {} is named as a room too", number));
      }
    }
    mistakes_.throw_if_any();
    return std::move(borrowing_);
  }

 private:
  using KeyReader = std::function<void(const Node&)>;

  std::span<const Node> entries_of(const Node& node) {
    return mistakes_.expect(node, Node::Shape::mapping) ? node.items : std::span<const Node>();
  }

  void read_keys(const Node& node, const std::map<std::string, KeyReader>& readers) {
    for (const Node& entry : entries_of(node)) {
      if (const auto reader = readers.find(entry.key); reader != readers.end()) {
        reader->second(entry);
      } else {
        mistakes_.unknown(entry.key_place(), "key", entry.key, readers);
      }
    }
  }

  int number_in(const std::string& text, const native::SourceLocation& place) {
    const int number = Node::plain(text).number().value_or(-1);
    if (number < 0) mistakes_.add(place, "expected a whole number");
    return number;
  }

  KeyReader text_into(std::string& text) {
    return [&](const Node& node) {
      if (mistakes_.expect(node, Node::Shape::scalar)) text = node.text;
    };
  }

  void add_name(NameTable& table, int number, Named named) {
    const native::SourceLocation place = named.place;
    const auto [entry, is_new] = table.emplace(number, std::move(named));
    if (is_new || number < 0) return;
    mistakes_.add(place, fmt::format("{} is already called \"{}\"", number, entry->second.name));
  }

  KeyReader names_into(NameTable& table) {
    return [&](const Node& node) {
      for (const Node& entry : entries_of(node)) {
        add_name(table, number_in(entry.text, entry.place), {entry.key, entry.key_place()});
      }
    };
  }

  void read_story(const Node& node) {
    WantedStory& story = borrowing_.story;
    story.place = node.key_place();
    read_keys(node,
              {{"title", text_into(story.title)},
               {"sha256", text_into(story.sha256)},
               {"release", [&](const Node& is) { story.release = number_in(is.text, is.place); }},
               {"serial", text_into(story.serial)},
               {"source", text_into(story.source)},
               {"file", text_into(story.file)}});
    story.sha256 = lower_case(story.sha256);
  }

  void read_condition(const Node& entry) {
    if (!mistakes_.expect(entry, Node::Shape::scalar)) return;
    add_name(borrowing_.conditions, number_in(entry.key, entry.key_place()),
             {entry.text, entry.place});
  }

  void read_trait(const Node& entry) {
    constexpr std::string_view negation = "not ";
    const bool negated = entry.text.starts_with(negation);
    const int number = number_in(entry.text.substr(negated ? negation.size() : 0), entry.place);
    borrowing_.traits.push_back({entry.key, number, negated});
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
        {entry.key, reading->second, needs_no_number ? 0 : number_in(rest, entry.place)});
  }

  void read_string(const Node& entry) { borrowing_.strings.push_back(entry); }

  void read_grammar(const Node& node) {
    BorrowedGrammar& grammar =
        borrowing_.grammar ? *borrowing_.grammar : borrowing_.grammar.emplace();
    grammar.place = node.key_place();
    read_keys(node, {{"actions", names_into(grammar.actions)},
                     {"blanks", names_into(grammar.blanks)},
                     {"walking", text_into(grammar.walking)},
                     {"longest_line",
                      [&](const Node& is) { grammar.longest_line = number_in(is.text, is.place); }},
                     {"words", [&](const Node& jobs) {
                        std::ranges::copy(entries_of(jobs), std::back_inserter(grammar.jobs));
                      }}});
  }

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

std::optional<StoryBorrowing> take_borrowing(native::Definition& definition) {
  if (definition.find("borrow") == nullptr) return std::nullopt;
  definition.throw_if_unreadable();
  BorrowingReader reader(definition.mistakes());
  while (const std::optional<Node> borrow = definition.take("borrow")) reader.read(*borrow);
  return reader.finish();
}

}  // namespace twinlamp::porting
