// From a sentence to a command: the pattern that it fits, and the things that its phrases name.
#pragma once

#include "twinlamp/native/infocom_parser/memory.hpp"
#include "twinlamp/native/infocom_parser/scope.hpp"

namespace twinlamp::native::infocom_parser {

struct ResolvedSentence {
  const BoundPattern* pattern = nullptr;
  std::array<Things, 2> things;
  bool all = false;  ///< A phrase said ALL.
};

/// A function here that returns false or nothing has already told the player why, or has asked a
/// question and put it in the `Memory`.
class SentenceResolver {
 public:
  SentenceResolver(const Bindings& bindings, Turn& turn, const Memory& memory,
                   const Sentence& sentence)
      : bindings_(bindings), turn_(turn), memory_(memory), sentence_(sentence) {}

  /// A guessed thing is announced with its preposition, as in "(with the sword)", unless the player
  /// has just typed that preposition, as in "attack troll with".
  std::optional<ResolvedSentence> resolve(bool ends_in_preposition);

 private:
  /// "The lamp" must be just one thing, "all" is every one that fits, and "a lamp" is any.
  enum class Quantity { the, all, any };

  /// One phrase as it is being read.
  struct PhraseSoFar {
    int clause = 0;
    Quantity quantity = Quantity::the;
    bool is_list = false;
    const TypedWord* noun = nullptr;
    const TypedWord* adjective = nullptr;
    Things* into = nullptr;
  };

  // In patterns.cpp.
  bool choose_pattern(bool ends_in_preposition);
  bool guess(const BoundPattern& pattern, int clause, bool ends_in_preposition);
  void ask_what(const BoundPattern& pattern, int clause);
  /// Has the world pick up the things of a slot that wants them held.
  bool secure(int clause);
  bool check_counts();

  // In phrases.cpp.
  bool read_phrase(int clause);
  bool add_things(PhraseSoFar& reading);
  bool take_as_bearing(PhraseSoFar& reading);
  Things candidates(const Description& wanted, const Slot& slot, Quantity quantity);
  bool may_find_nothing(Quantity quantity) const { return quantity == Quantity::all && is_early(); }
  void ask_which(const PhraseSoFar& reading, const Things& things);
  void leave_out_exceptions();

  // In resolver.cpp.
  Value call(Hook hook, std::initializer_list<Value> arguments = {}) const;
  bool fail(Hook hook, std::initializer_list<Value> arguments = {}) const;
  bool is_order() const;
  bool is_early() const { return bindings_.syntax.is_early; }
  Value spelt(const TypedWord& token) const;
  Value preposition(int number) const;
  Value phrase_text(int clause, bool explain_it = true) const;
  Value takes_article(int clause) const;

  const Bindings& bindings_;
  Turn& turn_;
  const Memory& memory_;
  const Sentence& sentence_;
  ResolvedSentence result_;
  Things exceptions_;
};

}  // namespace twinlamp::native::infocom_parser
