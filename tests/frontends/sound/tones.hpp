// The story tones.inf, in a Blorb of sounds that are easy to tell apart.
#pragma once

#include <string>

#include "support/paths.hpp"

namespace twinlamp::testing {

/// Writes it into the folder, in version 3 or 5, and gives its path. Its sounds are:
///
///   3  AIFF, 440 Hz for 0.2 s, described as "a bell"
///   4  AIFF, 880 Hz for 0.2 s, which the `Loop` chunk repeats for ever
///   5  Ogg Vorbis, 1320 Hz for 0.4 s
///   6  MOD, about 259 Hz for 0.48 s
///   7  an Ogg file that is damaged
///   8  an AIFF that claims to have one sample a second
std::string write_tones(const ScratchFolder& folder, int version = 5);

}  // namespace twinlamp::testing
