// The Infocom parser. It reads commands as the parser in Zork I does, quirks included, so that a
// port which borrows a story's dictionary and grammar can answer as the story would. It
// only decides what the words mean. All that is said or done is left to the world's procedures.
//
// The line "put the brass lamp in case" goes through these steps:
//
//   lexicon.hpp   splits it into words, and finds each in the dictionary of syntax.hpp
//   sentence.hpp  finds the verb "put" and two clauses, "brass lamp" and "in" + "case"
//   resolver.hpp  picks the verb's pattern that has those prepositions, and so the action
//   scope.hpp     finds the lamp and the case among the things around the player
//   bindings.hpp  names the world's procedure `carry_out`, which is then called with them
#pragma once

#include <memory>

#include "twinlamp/native/definition/node.hpp"
#include "twinlamp/native/infocom_parser/syntax.hpp"
#include "twinlamp/native/play/reader.hpp"

namespace twinlamp::native {

struct World;

namespace infocom_parser {

struct Bindings;

/// For `CompileOptions::make_reader`. Throws `BadWorld`, at `place`, if the world lacks something
/// that the syntax names or a procedure that the parser calls.
std::shared_ptr<const Reader> make_reader(Syntax syntax, const World& world,
                                          const SourceLocation& place = {});

/// The words and the grammar that it reads by. Null if it is another parser.
const Bindings* bindings_of(const Reader& reader);

}  // namespace infocom_parser
}  // namespace twinlamp::native
