// What the command line asks of the terminal or of plain mode, and how either starts a cartridge.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "twinlamp/frontends/pictures/picture_mode.hpp"
#include "twinlamp/frontends/playing/file_watch.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/player/play/play.hpp"
#include "twinlamp/session/player/shelf/shelf_card.hpp"

namespace twinlamp::frontends {

struct PlayRequest {
  std::optional<std::filesystem::path> cartridge;  ///< Empty for the menu.
  LoadOptions loading;
  PlayOptions options;  ///< A trial is watched for changes.
  PictureMode pictures = PictureMode::automatic;
};

/// The cartridge that is being played: its game, and the watch on its files if there is one.
class Slot {
 public:
  /// Loads it and puts it on the shelf. Throws `BadInput` if it cannot be played.
  Slot(const std::filesystem::path& path, const PlayRequest& request);
  Slot(const Slot&) = delete;
  Slot& operator=(const Slot&) = delete;

  const std::filesystem::path& path() const { return path_; }
  /// Where its saves are, which no other cartridge's are.
  const std::filesystem::path& folder() const { return card_.folder; }
  Play& play() { return *play_; }
  FileWatch* watch() { return watch_.get(); }
  /// False if the changed cartridge cannot be used, and so the game stays as it was.
  bool reload();

 private:
  std::shared_ptr<const Cartridge> find_build(const std::string& digest);
  void tell_of_other_build(const Cartridge& chosen);

  std::filesystem::path path_;
  LoadOptions loading_;
  ShelfCard card_;
  std::map<std::string, std::shared_ptr<const Cartridge>> builds_;  ///< Those loaded so far.
  std::unique_ptr<Play> play_;
  std::unique_ptr<FileWatch> watch_;
};

}  // namespace twinlamp::frontends
