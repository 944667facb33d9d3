// Prints texts and values on the reply's page. It fills in placeholders, and chooses among the
// versions of a varying text.
//
// It knows no language. For "{The noun} {noun:is|are} shut.", it calls the world's procedure `the`
// and makes a capital of the first letter printed, and then asks the world's procedure `agreement`
// whether the first or the second word suits the noun.
#pragma once

#include <cstddef>
#include <string>

#include "twinlamp/native/play/evaluator.hpp"

namespace twinlamp::native {

class Renderer {
 public:
  Renderer(const World& world, const Scratch& scratch, Transaction& transaction,
           Evaluator& evaluator)
      : world_(world),
        scratch_(scratch),
        transaction_(transaction),
        page_(transaction.page()),
        evaluator_(evaluator) {}

  /// Prints an entity's name, a text, a word, a number, or a list's items with spaces between.
  void print(Value value);
  /// What `print` would have printed. The page is left as it was.
  std::string rendered(Value value);
  /// Prints a piece of a compiled text: an `Op` from `passage` on.
  void render(const Code& code);

 private:
  std::size_t choose_version(const Code& code);

  const World& world_;
  const Scratch& scratch_;
  Transaction& transaction_;
  Page& page_;
  Evaluator& evaluator_;
};

}  // namespace twinlamp::native
