// A native world as a cartridge.
#pragma once

#include <functional>
#include <memory>

#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

namespace native {
class Observer;
struct World;
}  // namespace native
namespace zmachine {
class Blorb;
}

/// What `CartridgeLabel::kind` shows for a world.
inline constexpr const char* world_kind = "native";

/// Gives a world's pictures and sounds, numbered as world_media.hpp says. It is called at most
/// once, when the first of them is wanted.
using MediaLoader = std::function<std::shared_ptr<const zmachine::Blorb>()>;

/// `watcher` sees every game of it, and must outlive them.
std::shared_ptr<const Cartridge> world_cartridge(std::shared_ptr<const native::World> world,
                                                 native::Observer* watcher = nullptr,
                                                 MediaLoader load_media = {});

}  // namespace twinlamp
