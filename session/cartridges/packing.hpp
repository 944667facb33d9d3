// A world as one file, for giving to players: its rules, libraries, translations, pictures and
// sounds, and nothing else that is in its folder.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp {

/// The same world always gives the same bytes, and a pack gives its own. Throws `BadInput` if the
/// world or a translation has a mistake, or if a picture or sound cannot be used. A port needs its
/// story for that check, and none of the story goes into the pack.
std::string pack_world(const std::filesystem::path& path, const LoadOptions& options = {});

/// Whether the bytes start as a pack does.
bool is_pack(std::string_view bytes);

/// Opens no file but the story that a port borrows from. Throws `BadInput`, which gives `name`.
std::shared_ptr<const Cartridge> load_pack(std::string bytes, const std::string& name,
                                           const LoadOptions& options = {});

}  // namespace twinlamp
