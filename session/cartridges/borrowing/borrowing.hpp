// Lets a world take its rooms, things, words and prose from a story that it may not include. The
// engine sees only an ordinary definition.
#pragma once

#include "twinlamp/native/compiler/compiler.hpp"
#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp {

/// Replaces the definition's `borrow` key, if it has one, with what that borrows. Throws `BadInput`
/// if the story is not to be had, and `native::BadWorld` for mistakes in the key.
void borrow(native::Definition& definition, native::CompileOptions& options,
            const StorySources& sources);

}  // namespace twinlamp
