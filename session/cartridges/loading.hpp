// Loading a cartridge of either kind from its path.
#pragma once

#include <filesystem>
#include <memory>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp {

/// Loads a story file, a Blorb, or a world's folder, file or pack. Throws `BadInput`.
std::shared_ptr<const Cartridge> load_cartridge(const std::filesystem::path& path,
                                                const LoadOptions& options = {});

}  // namespace twinlamp
