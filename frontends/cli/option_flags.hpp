// The flags that change a cartridge's options, which `play` and `options` share.
#pragma once

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/session/player/shelf/shelf_card.hpp"

namespace twinlamp::frontends {

inline constexpr Flag interpreter_flag{
    "interpreter", "N",
    "from now on, tell the story that it runs on this computer: 1 to 11, a name such as amiga, or "
    "auto"};
inline constexpr Flag blorb_flag{
    "blorb", "FILE",
    "from now on, take the story's pictures and sounds from FILE; or auto or none"};
inline constexpr Flag footer_flag{"footer", "WHEN",
                                  "from now on, show the footer: auto, on or off"};

bool has_option_flags(const Arguments& arguments);

/// Stores them for the cartridge that the first operand names, and gives its card.
ShelfCard store_option_flags(const Arguments& arguments);

}  // namespace twinlamp::frontends
