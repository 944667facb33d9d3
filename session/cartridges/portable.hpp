// A cartridge of either kind as a few files' bytes, from which it can be loaded somewhere else.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp {

struct PortableCartridge {
  std::shared_ptr<const Cartridge> cartridge;
  std::string name;     ///< For `file`. A story that states no title is called after it.
  std::string file;     ///< A story file, a Blorb, or a world's pack.
  std::string blorb;    ///< For `LoadOptions::blorb`, or empty.
  std::string story;    ///< The story that a port borrows from, or empty.
  std::string warning;  ///< About anything that was left out.
};

/// Throws `BadInput` if the cartridge cannot be loaded, or a world cannot be packed.
PortableCartridge make_portable(const std::filesystem::path& path, const LoadOptions& options);

}  // namespace twinlamp
