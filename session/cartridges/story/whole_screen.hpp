// A version 6 screen with all that is drawn on it, in the terms of `Session`.
#pragma once

#include <vector>

#include "twinlamp/session/interface/screen.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp {

Screen whole_screen(const zmachine::Canvas& canvas, const std::vector<zmachine::TextBox>& boxes);

/// As it stands now, with the cursor where the line being typed begins.
Screen whole_screen(const zmachine::Machine& machine, zmachine::WindowedScreen windows);

}  // namespace twinlamp
