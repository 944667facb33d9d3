// A `Syntax` gives things, actions and traits by name. `Bindings` looks those names up in one
// world, once, along with the procedures that the parser calls to print its messages and to make
// the choices that are not a matter of grammar.
#pragma once

#include "twinlamp/native/infocom_parser/lexicon.hpp"
#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native::infocom_parser {

/// The world's procedures that the parser calls. docs/infocom-parser.md gives the parameters of
/// each.
enum class Hook {
  begin_sentence,
  can_see,
  stand_in,
  referent,
  secure,
  carry_out,
  empty_line,
  unknown_word,
  misused_word,
  too_many_clauses,
  order_without_comma,
  no_verb,
  no_such_pattern,
  unanswerable,
  order_unclear,
  noun_missing,
  only_one,
  ask_what,
  ask_which,
  guessed,
  picked,
  oops_alone,
  oops_in_quotes,
  oops_too_long,
  oops_needless,
  again_first,
  again_fragment,
  again_mistake,
  again_muddled,
};

struct BoundSlot : Slot {
  Word guess_trait{};
  EntityId blank_entity{};
};

struct BoundPattern {
  std::vector<BoundSlot> slots;
  ActionId action{};
};

struct EntityWords {
  std::vector<const Entry*> nouns;
  std::vector<int> adjectives;
};

struct Bindings {
  /// Throws `BadWorld`, at `place`, for each name that the world lacks.
  Bindings(Syntax source, const World& world, const SourceLocation& place);
  Bindings(const Bindings&) = delete;
  Bindings& operator=(const Bindings&) = delete;

  RoutineId operator[](Hook hook) const { return hooks[index_of(hook)]; }

  Syntax syntax;
  Lexicon lexicon{syntax};
  std::unordered_map<int, std::vector<BoundPattern>> patterns;
  std::vector<EntityWords> words;  ///< By entity.
  std::vector<RoutineId> hooks;
  ActionId walking{};

  // Each of these is none if the world makes no use of it.
  EntityId bearing{};
  Cell typed_direction{};
  Word hidden{}, open{}, transparent{}, surface{}, searchable{}, shares{}, mentions{};
  EntityId everywhere{};
  Cell typed_number{}, next_words{};
};

}  // namespace twinlamp::native::infocom_parser
