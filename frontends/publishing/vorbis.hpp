// Converts the sounds that browsers cannot play, which are AIFF files and tracker modules.
#pragma once

#include <optional>
#include <string>

#include "twinlamp/session/interface/sound.hpp"

namespace twinlamp::frontends {

/// An Ogg Vorbis file, of the first ten minutes at most. Empty if the sound is damaged. Throws
/// `BadInput` if a library that is needed is not installed.
std::optional<std::string> as_ogg_vorbis(const SoundFile& sound);

}  // namespace twinlamp::frontends
