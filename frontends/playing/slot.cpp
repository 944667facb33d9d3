#include "twinlamp/frontends/playing/slot.hpp"

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/save_folder.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp::frontends {

Slot::Slot(const std::filesystem::path& path, const PlayRequest& request)
    : path_(path), loading_(request.loading) {
  const Shelf shelf;
  const std::shared_ptr<const Cartridge> cartridge = load_cartridge(path_, loading_);
  const CartridgeLabel& label = cartridge->label();
  PlayOptions options = request.options;
  if (request.pictures == PictureMode::none && cartridge->is_illustrated()) {
    options.graphics = false;
  }
  play_ = std::make_unique<Play>(
      cartridge, std::make_shared<SaveFolder>(shelf.folder_of(label), label.title), options);
  if (request.options.trial) {
    watch_ = std::make_unique<FileWatch>(path);
    return;
  }
  try {
    shelf.add(path, cartridge->label());
  } catch (const BadInput& error) {
    play_->notify(fmt::format("It could not be put on the shelf: {}", error.what()));
  }
}

bool Slot::reload() {
  return play_->reload([this] { return load_cartridge(path_, loading_); });
}

}  // namespace twinlamp::frontends
