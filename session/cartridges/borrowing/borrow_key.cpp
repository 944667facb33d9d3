#include "twinlamp/session/cartridges/borrowing/borrow_key.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/definition/nulls.hpp"
#include "twinlamp/session/cartridges/borrowing/key_reading.hpp"
#include "twinlamp/session/cartridges/borrowing/source_story.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::porting {
namespace {

using native::Mistakes;
using native::Node;

const Node* in_borrow(const Node& document, std::string_view key) {
  const Node* borrow = document.find("borrow");
  return borrow != nullptr ? borrow->find(key) : nullptr;
}

/// The release that a file is only for, or 0.
int only_release_of(const Node& document, Mistakes& mistakes) {
  const Node* only = in_borrow(document, "only_release");
  return only != nullptr ? number_in(only->text, only->place, mistakes) : 0;
}

void read_story(Node node, WantedStory& story, Mistakes& mistakes) {
  const auto text_into = [&](std::string& text) -> KeyReader {
    return [&](const Node& is) {
      if (mistakes.expect(is, Node::Shape::scalar)) text = is.text;
    };
  };
  native::blank_nulls(node, false);
  story.place = node.key_place();
  read_keys(
      node, mistakes,
      {{"title", text_into(story.title)},
       {"sha256", text_into(story.sha256)},
       {"release", [&](const Node& is) { story.release = number_in(is.text, is.place, mistakes); }},
       {"serial", text_into(story.serial)},
       {"source", text_into(story.source)},
       {"file", text_into(story.file)}});
  story.sha256 = lower_case(story.sha256);
}

/// It is given the files' keys with the later layers' first.
class KeyGatherer {
 public:
  explicit KeyGatherer(Mistakes& mistakes) : mistakes_(mistakes) {}

  void add(const Node& borrow) {
    const KeyReader read_already = [](const Node&) {};
    read_keys(borrow, mistakes_,
              {{"story", read_already},
               {"only_release", read_already},
               {"only_without_word", read_already},
               {"rooms", into(key_.rooms)},
               {"things", into(key_.things)},
               {"directions", into(key_.directions)},
               {"conditions", into(key_.conditions)},
               {"attributes", into(key_.attributes)},
               {"properties", into(key_.properties)},
               {"strings", into(key_.strings)},
               {"lacks", [&](const Node& names) { add_lacks(names); }},
               {"grammar", [&](const Node& node) { add_grammar(node); }}});
  }

  BorrowKey finish() { return std::move(key_); }

 private:
  KeyReader into(Entries& table) {
    return [&](const Node& node) {
      for (const Node& entry : entries_of(node, mistakes_)) {
        const auto [first, is_new] =
            positions_.emplace(std::pair(&table, std::string(bare_name(entry.key))), table.size());
        if (is_new) {
          table.push_back(entry);
        } else if (const Node& other = table[first->second]; other.layer == entry.layer) {
          mistakes_.add(entry.key_place(), fmt::format("duplicate key \"{}\"; the first is at {}",
                                                       entry.key, to_string(other.key_place())));
        }
      }
    };
  }

  KeyReader once_into(std::optional<Node>& value) {
    return [&](const Node& node) {
      if (mistakes_.expect(node, Node::Shape::scalar) && !value) value = node;
    };
  }

  void add_lacks(const Node& names) {
    for (const Node& name : names.each()) key_.lacks.insert(name.text);
  }

  void add_grammar(const Node& node) {
    if (!key_.grammar) key_.grammar.emplace().place = node.key_place();
    GrammarKey& grammar = *key_.grammar;
    read_keys(node, mistakes_,
              {{"actions", into(grammar.actions)},
               {"blanks", into(grammar.blanks)},
               {"words", into(grammar.words)},
               {"parser", once_into(grammar.parser)},
               {"walking", once_into(grammar.walking)},
               {"verbless_answers", once_into(grammar.verbless_answers)},
               {"longest_line", once_into(grammar.longest_line)}});
  }

  Mistakes& mistakes_;
  BorrowKey key_;
  std::map<std::pair<const Entries*, std::string>, std::size_t> positions_;
};

}  // namespace

std::vector<WantedStory> wanted_stories(native::Definition& definition) {
  const Node* first = definition.find("borrow");
  if (first == nullptr) return {};
  definition.throw_if_unreadable();
  Mistakes& mistakes = definition.mistakes();
  std::map<int, WantedStory> by_release{{0, {.place = first->key_place()}}};
  // The earliest layer is read first, so that a world may add `file` to the port that it uses.
  for (std::size_t i = definition.documents().size(); i-- > 0;) {
    const Node& document = definition.documents()[i];
    const int only = only_release_of(document, mistakes);
    if (const Node* story = in_borrow(document, "story")) {
      by_release[only].release = only != 0 ? only : by_release[only].release;
      read_story(*story, by_release[only], mistakes);
    }
  }
  std::vector<WantedStory> stories;
  for (auto& [only, story] : by_release) {
    constexpr std::size_t digest_length = 64;
    if (story.sha256.size() != digest_length) {
      mistakes.add(story.place, "the story to borrow from needs a sha256, of 64 digits");
    }
    if (story.title.empty() && !stories.empty()) story.title = stories.front().title;
    stories.push_back(std::move(story));
  }
  mistakes.throw_if_any();
  return stories;
}

BorrowKey take_borrow_key(native::Definition& definition, const SourceStory& source) {
  std::vector<Node> for_this_story;
  for (Node& document : definition.documents()) {
    const int release = only_release_of(document, definition.mistakes());
    const Node* word = in_borrow(document, "only_without_word");
    if (release == 0 && word == nullptr) continue;
    if ((release == 0 || release == source.story.identity().release) &&
        (word == nullptr || source.word(word->text) == nullptr)) {
      for_this_story.push_back(document);
    }
    document.items.clear();
  }
  for (Node& document : for_this_story) {
    const native::Layer layer = document.layer.just_above();
    definition.add(std::move(document), layer);
  }
  KeyGatherer gatherer(definition.mistakes());
  while (const std::optional<Node> borrow = definition.take("borrow")) gatherer.add(*borrow);
  definition.mistakes().throw_if_any();
  return gatherer.finish();
}

}  // namespace twinlamp::porting
