// The reader for worlds whose grammar is one of word classes. It decides what the words mean, and
// leaves all that is said or done about it to the world's procedures.
#pragma once

#include <memory>

#include "twinlamp/native/definition/node.hpp"
#include "twinlamp/native/infocom_parser/syntax.hpp"
#include "twinlamp/native/play/reader.hpp"

namespace twinlamp::native {

struct World;

namespace infocom_parser {

/// For `CompileOptions::make_reader`. Throws `BadWorld`, at `place`, if the world lacks something
/// that the syntax names or a procedure that the reader calls.
std::shared_ptr<const Reader> make_reader(Syntax syntax, const World& world,
                                          const SourceLocation& place = {});

}  // namespace infocom_parser
}  // namespace twinlamp::native
