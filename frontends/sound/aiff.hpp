// SDL2_mixer loads an AIFF as an effect only if its samples have exactly 8 or 16 bits, but the
// format allows any size up to 32, and sound editors often write 24.
#pragma once

#include <string>

namespace twinlamp::frontends {

/// Cuts longer samples down to 16 bits, and declares any others as the whole bytes that they fill.
void simplify_aiff_samples(std::string& file);

}  // namespace twinlamp::frontends
