// The list of every message that a world can replace.
#pragma once

#include <string>
#include <string_view>

namespace twinlamp {

/// YAML with one message on each line, under its id, as it would be written in `messages`. Those of
/// each optional library follow a comment that names it. Throws `BadInput` for a language that the
/// library lacks.
std::string stock_messages(std::string_view language);

}  // namespace twinlamp
