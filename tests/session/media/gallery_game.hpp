// A game of the world in illustrated/gallery.
#pragma once

#include <memory>
#include <string>

#include "support/gallery.hpp"
#include "twinlamp/session/cartridges/loading.hpp"

namespace twinlamp::testing {

struct GalleryGame {
  explicit GalleryGame(const std::string& language = "")
      : cartridge(load_cartridge(path, {.language = language})) {}

  const Reply& type(const std::string& line) const { return session->send(Line{line}); }

  ScratchFolder folder;
  std::filesystem::path path = write_gallery(folder);
  std::shared_ptr<const Cartridge> cartridge;
  std::unique_ptr<Session> session = cartridge->open({.seed = 1});
  Reply opening = session->start();
};

}  // namespace twinlamp::testing
