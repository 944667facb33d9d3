#include "twinlamp/session/cartridges/borrowing/borrowing.hpp"

#include "twinlamp/native/infocom_parser/infocom_parser.hpp"
#include "twinlamp/session/cartridges/borrowing/borrowed_entities.hpp"

namespace twinlamp {

void borrow(native::Definition& definition, native::CompileOptions& options,
            const StorySources& sources) {
  using namespace porting;
  const std::optional<StoryBorrowing> borrowing = take_borrowing(definition);
  if (!borrowing) return;
  const std::shared_ptr<const SourceStory> source = find_source_story(borrowing->story, sources);
  native::Mistakes& mistakes = definition.mistakes();

  BorrowedTexts texts(*source, mistakes);
  BorrowedWords words(*borrowing, source);
  native::Node document = borrow_entities(*borrowing, *source, texts, words, mistakes);
  for (const native::Node& entry : borrowing->strings) texts.name(entry);
  document.set("texts", texts.finish());
  document.place = borrowing->story.place;
  definition.add(std::move(document), native::Layer::borrowed);

  if (!borrowing->grammar) return;
  options.make_reader = [syntax = words.syntax(mistakes),
                         place = borrowing->grammar->place](const native::World& world) {
    return native::infocom_parser::make_reader(syntax, world, place);
  };
}

}  // namespace twinlamp
