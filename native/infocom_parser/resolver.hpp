// From a sentence to a command: the pattern that it fits, and the things that its phrases name.
#pragma once

#include "twinlamp/native/infocom_parser/notes.hpp"
#include "twinlamp/native/infocom_parser/scope.hpp"

namespace twinlamp::native::infocom_parser {

struct Resolution {
  const BoundPattern* pattern = nullptr;
  std::array<Things, 2> things;
  bool all = false;  ///< A phrase said ALL.
};

/// Whatever fails has said why, or has asked the player a question and noted it.
class Resolver {
 public:
  Resolver(const Bindings& bindings, Turn& turn, const Notes& notes, const Sentence& sentence)
      : bindings_(bindings), turn_(turn), notes_(notes), sentence_(sentence) {}

  /// A guess is announced with its preposition unless the sentence ended in one.
  std::optional<Resolution> resolve(bool ends_in_preposition);

 private:
  enum class Quantity { the, all, any };

  /// One phrase as it is being read.
  struct Reading {
    int clause = 0;
    Quantity quantity = Quantity::the;
    bool is_list = false;
    const Token* noun = nullptr;
    const Token* adjective = nullptr;
    Things* into = nullptr;
  };

  // In patterns.cpp.
  bool choose_pattern(bool ends_in_preposition);
  bool guess(const BoundPattern& pattern, int clause, bool ends_in_preposition);
  void ask_what(const BoundPattern& pattern, int clause);
  bool secure(int clause);
  bool check_counts();

  // In phrases.cpp.
  bool read_phrase(int clause);
  bool add_things(Reading& reading);
  Things candidates(const Description& wanted, const Slot& slot, Quantity quantity);
  void ask_which(const Reading& reading, const Things& things);
  void leave_out_exceptions();

  // In resolver.cpp.
  Value call(Hook hook, std::initializer_list<Value> arguments = {}) const;
  bool fail(Hook hook, std::initializer_list<Value> arguments = {}) const;
  bool is_order() const;
  Value spelt(const Token& token) const;
  Value preposition(int number) const;
  Value phrase_text(int clause, bool explain_it = true) const;
  Value takes_article(int clause) const;

  const Bindings& bindings_;
  Turn& turn_;
  const Notes& notes_;
  const Sentence& sentence_;
  Resolution result_;
  Things exceptions_;
};

}  // namespace twinlamp::native::infocom_parser
