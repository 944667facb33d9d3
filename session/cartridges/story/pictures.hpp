// A Blorb's pictures as pixels.
#pragma once

#include <optional>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/zmachine/formats/blorb.hpp"

namespace twinlamp {

/// Empty for a placeholder, and for a picture that is missing, damaged or over 16 megapixels.
std::optional<Image> decode_picture(const zmachine::Blorb& resources, PictureId id);

}  // namespace twinlamp
