// What the command line asks of the terminal or of plain mode, and how either starts a cartridge.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "twinlamp/frontends/pictures/picture_mode.hpp"
#include "twinlamp/frontends/playing/file_watch.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/player/play/play.hpp"

namespace twinlamp::frontends {

struct PlayRequest {
  std::optional<std::filesystem::path> cartridge;  ///< Empty for the menu.
  LoadOptions loading;
  PlayOptions options;  ///< A trial is watched for changes.
  PictureMode pictures = PictureMode::automatic;
};

/// A cartridge in the slot: its game, and the watch on its files if there is one.
class Slot {
 public:
  /// Loads it and puts it on the shelf. Throws `BadInput` if it cannot be played.
  Slot(const std::filesystem::path& path, const PlayRequest& request);

  const std::filesystem::path& path() const { return path_; }
  Play& play() { return *play_; }
  FileWatch* watch() { return watch_.get(); }
  /// False if the changed cartridge cannot be used, and so the game stays as it was.
  bool reload();

 private:
  std::filesystem::path path_;
  LoadOptions loading_;
  std::unique_ptr<Play> play_;
  std::unique_ptr<FileWatch> watch_;
};

}  // namespace twinlamp::frontends
