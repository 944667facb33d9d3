// What is looked up once for all the cartridges that are put on the shelf together. From its first
// look-up until it is destroyed, it holds the shelf's lock.
#pragma once

#include <filesystem>

#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/player/shelf/story_placer.hpp"
#include "twinlamp/session/player/shelf/world_placer.hpp"

namespace twinlamp {

struct Placers {
  explicit Placers(const std::filesystem::path& root) : index(root) {}

  Placement place(const std::filesystem::path& path, const Cartridge& cartridge, Listing listing,
                  const ShelfCard* known = nullptr) {
    return is_world(path) ? worlds.place(path, cartridge.label(), listing, known)
                          : stories.place(path, cartridge, listing, known);
  }

  CardIndex index;
  ResourceFinder finder;
  WorldPlacer worlds{index};
  StoryPlacer stories{index, finder};
};

}  // namespace twinlamp
