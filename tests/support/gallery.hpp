// The world in illustrated/gallery, with its pictures and sounds.
#pragma once

#include <filesystem>
#include <string>

#include "support/paths.hpp"

namespace twinlamp::testing {

/// Gives the path of a copy. Its pictures are plain: red is 30 by 20, and green is 16 by 16.
std::filesystem::path write_gallery(const ScratchFolder& folder,
                                    const std::string& name = "gallery");

}  // namespace twinlamp::testing
