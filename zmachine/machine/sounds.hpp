// A story's sounds (section 9). The machine reports them as events, and remembers the last that was
// started in each of the two channels, with the routine to call when it ends.
#pragma once

#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp::zmachine {

/// Does what `sound_effect` asks.
void control_sound(Machine& machine, SoundEffect sound, Word finishing_routine);

/// For when the story itself undoes, restores or restarts. `sound` is one of the machine's two.
void stop_sound(Machine& machine, PlayingSound& sound);

/// The sound has played out: calls its finishing routine, if it has one.
void call_sound_routine(Machine& machine, PlayingSound& sound);

/// A script has no frontend to say when sounds end, so there each ends when a read is answered.
void end_sounds_for_script(Machine& machine);

}  // namespace twinlamp::zmachine
