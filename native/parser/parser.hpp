// The standard parser, which matches sentences against a world's lines of grammar.
#pragma once

#include <memory>

#include "twinlamp/native/play/reader.hpp"
#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native {

/// The parser keeps a reference to the world.
std::shared_ptr<const Reader> make_parser(const World& world);

}  // namespace twinlamp::native
