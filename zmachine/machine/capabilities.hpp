// The header fields in which an interpreter tells a story what it can do (section 11).
#pragma once

namespace twinlamp::zmachine {

class Machine;

/// Needed at the start, and again whenever memory is replaced or the screen changes size.
void announce_capabilities(Machine& machine);

}  // namespace twinlamp::zmachine
