// A native world as a cartridge.
#pragma once

#include <memory>

#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

namespace native {
class Observer;
struct World;
}  // namespace native

/// What `CartridgeLabel::kind` shows for a world.
inline constexpr const char* world_kind = "native";

/// `watcher` sees every game of it, and must outlive them.
std::shared_ptr<const Cartridge> world_cartridge(std::shared_ptr<const native::World> world,
                                                 native::Observer* watcher = nullptr);

}  // namespace twinlamp
