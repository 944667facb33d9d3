// The standard parser, which matches sentences against a world's lines of grammar. The line
// "put the brass key in box. north" goes through four steps:
//
//   sentence.hpp   looks up each word, and finds the two sentences
//   matching.hpp   fits the first to `put <held> in <thing>`, with a phrase for each slot
//   resolving.hpp  asks the world which things "the brass key" and "box" are
//   parser.cpp     calls the world's `obey`, commits, and goes on to "north"
//
// Resolving divides a list with phrases.hpp, and looks for each item with finding.hpp. If a
// sentence fits no line, explaining.hpp says why. Both read the room's prose through scene.hpp.
#pragma once

#include <memory>

#include "twinlamp/native/play/reader.hpp"
#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native {

/// The parser keeps a reference to the world.
std::shared_ptr<const Reader> make_parser(const World& world);

}  // namespace twinlamp::native
