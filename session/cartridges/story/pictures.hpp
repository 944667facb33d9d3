// A Blorb's pictures as pixels.
#pragma once

#include <optional>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/zmachine/formats/blorb.hpp"
#include "twinlamp/zmachine/screen/canvas.hpp"

namespace twinlamp {

/// Empty for a placeholder, and for a picture that is missing, damaged or over 16 megapixels.
std::optional<Image> decode_picture(const zmachine::Blorb& resources, const PictureId& id);

/// Empty for a placeholder, and for a picture that is missing.
std::optional<PictureFile> file_of_picture(const zmachine::Blorb& resources, int number);

/// The layer must be a picture.
PictureId picture_of(const zmachine::Layer& layer);

/// For one machine, which the resources must outlive.
zmachine::PictureSampler sampler_for(const zmachine::Blorb& resources);

/// The screen that a version 6 story with these pictures is given. Empty if there are none.
std::optional<ScreenSize> screen_for_pictures(const zmachine::Blorb& resources);

}  // namespace twinlamp
