#include "twinlamp/session/cartridges/borrowing/borrowing.hpp"

#include <algorithm>
#include <map>

#include "twinlamp/native/infocom_parser/infocom_parser.hpp"
#include "twinlamp/session/cartridges/borrowing/borrowed_entities.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using native::Node;
using namespace porting;

/// For each text and procedure that is written out, the latest layer that has it.
std::map<std::string_view, native::Layer> routines_in(native::Definition& definition) {
  std::map<std::string_view, native::Layer> layers;
  for (const Node& document : definition.documents()) {
    for (const char* key : {"texts", "procedures", "scripts"}) {
      const Node* section = document.find(key);
      if (section == nullptr) continue;
      for (const Node& entry : section->items) layers.emplace(bare_name(entry.key), document.layer);
    }
  }
  return layers;
}

/// Borrowed texts go in the lowest layer, so a library's text would win over the string that a
/// port gives in its place.
void drop_replaced_texts(const BorrowKey& key, native::Definition& definition) {
  for (Node& document : definition.documents()) {
    for (Node& section : document.items) {
      if (section.key != "texts") continue;
      std::erase_if(section.items, [&](const Node& text) {
        return std::ranges::any_of(key.strings, [&](const Node& entry) {
          return entry.layer > text.layer && bare_name(entry.key) == bare_name(text.key);
        });
      });
    }
  }
}

void name_strings(const BorrowKey& key, native::Definition& definition, BorrowedTexts& texts) {
  drop_replaced_texts(key, definition);
  const auto written = routines_in(definition);
  for (const Node& entry : key.strings) {
    const auto replacement = written.find(bare_name(entry.key));
    if (replacement != written.end() && replacement->second > entry.layer) continue;
    if (key.lacks.contains(bare_name(entry.key)) && !texts.has(entry)) {
      texts.name_as_lacking(entry);
    } else {
      texts.name(entry);
    }
  }
}

Node release_constants(const zmachine::StoryIdentity& identity) {
  Node tables = Node::mapping();
  tables.set("story_release", Node::plain(std::to_string(identity.release)));
  tables.set("story_serial", Node::quoted(printable(identity.serial)));
  return tables;
}

}  // namespace

void borrow(native::Definition& definition, native::CompileOptions& options,
            const StorySources& sources) {
  const std::vector<WantedStory> releases = wanted_stories(definition);
  if (releases.empty()) return;
  const std::shared_ptr<const SourceStory> source = find_source_story(releases, sources);
  const BorrowKey key = take_borrow_key(definition, *source);
  native::Mistakes& mistakes = definition.mistakes();
  const StoryBorrowing borrowing = look_up(key, *source, mistakes);
  BorrowedTexts texts(*source, mistakes);
  name_strings(key, definition, texts);
  // Whatever is missing would be reported again by each rule that mentions it.
  mistakes.throw_if_any();

  BorrowedWords words(borrowing, source);
  Node document = borrow_entities(borrowing, *source, texts, words);
  document.set("texts", texts.finish());
  document.set("tables", release_constants(source->story.identity()));
  document.place = releases.front().place;
  definition.add(std::move(document), native::Layer::borrowed);

  if (!borrowing.grammar) return;
  options.make_reader = [syntax = words.syntax(mistakes),
                         place = borrowing.grammar->place](const native::World& world) {
    return native::infocom_parser::make_reader(syntax, world, place);
  };
}

}  // namespace twinlamp
