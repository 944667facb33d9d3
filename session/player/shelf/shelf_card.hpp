// What the shelf records about one cartridge, and its stored form, which is JSON.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

struct ShelfCard {
  std::string id;
  CartridgeLabel label;
  std::filesystem::path path;
  bool removed = false;
};

std::string encode(const ShelfCard& card);

/// Throws `BadInput` if the bytes are damaged or too new.
ShelfCard decode_shelf_card(std::string_view bytes);

}  // namespace twinlamp
