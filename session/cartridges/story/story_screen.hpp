// The Z-machine's screen, styles and status in the terms of `Session`.
#pragma once

#include "twinlamp/session/interface/screen.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp {

Style to_style(const zmachine::Style& style);
Cell to_cell(const zmachine::Cell& cell);

Screen screen_of(const zmachine::Machine& machine);

/// Version 3 keeps its status in three globals. Later stories draw their own, so theirs is read
/// from the top row of the screen.
Status status_of(const zmachine::Machine& machine);

/// The object's short name.
std::string name_of(const zmachine::Machine& machine, zmachine::Word object);

}  // namespace twinlamp
