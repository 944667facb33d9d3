// From what a person calls a cartridge to the loaded cartridge.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/porting/story_sources.hpp"

namespace twinlamp {

struct LoadOptions {
  std::string language;  ///< Of a world's translation, such as "fr", or empty for its own.
  StorySources story;
};

/// Loads a story file, a Blorb, or a world's folder or file. Throws `BadInput`.
std::shared_ptr<const Cartridge> load_cartridge(const std::filesystem::path& path,
                                                const LoadOptions& options = {});

/// The folder of bundled cartridges, which is beside the running program.
std::filesystem::path bundled_folder();

/// Where the cartridge of that path or id is. Throws `BadInput` if there is none.
std::filesystem::path find_cartridge(std::string_view name);

}  // namespace twinlamp
