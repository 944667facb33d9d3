// The Z-machine's screen and styles in the terms of `Session`.
#pragma once

#include "twinlamp/session/interface/screen.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp {

Style to_style(const zmachine::Style& style);
Cell to_cell(const zmachine::Cell& cell);

Screen screen_of(const zmachine::Machine& machine);

}  // namespace twinlamp
