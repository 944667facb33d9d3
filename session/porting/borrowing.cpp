#include "twinlamp/session/porting/borrowing.hpp"

#include "twinlamp/native/clauses/clause_reader.hpp"
#include "twinlamp/session/porting/borrowed_entities.hpp"

namespace twinlamp {

void borrow(native::Definition& definition, native::CompileOptions& options,
            const StorySources& sources) {
  using namespace porting;
  const std::optional<Loan> loan = take_loan(definition);
  if (!loan) return;
  const std::shared_ptr<const Lender> lender = find_lender(loan->story, sources);
  native::Mistakes& mistakes = definition.mistakes();

  BorrowedTexts texts(*lender, mistakes);
  BorrowedWords words(*loan, lender);
  native::Node document = borrow_entities(*loan, *lender, texts, words, mistakes);
  for (const native::Node& entry : loan->strings) texts.name(entry);
  document.set("texts", texts.finish());
  document.place = loan->story.place;
  definition.add(std::move(document), native::Layer::borrowed);

  if (!loan->grammar) return;
  options.make_reader = [syntax = words.syntax(mistakes),
                         place = loan->grammar->place](const native::World& world) {
    return native::clauses::make_reader(syntax, world, place);
  };
}

}  // namespace twinlamp
