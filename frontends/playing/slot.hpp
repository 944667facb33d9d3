// What the command line asks of the terminal or of plain mode, and how either starts a cartridge.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "twinlamp/frontends/pictures/picture_mode.hpp"
#include "twinlamp/frontends/playing/file_watch.hpp"
#include "twinlamp/frontends/playing/slot_sync.hpp"
#include "twinlamp/frontends/sound/process_speaker.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/player/play/play.hpp"
#include "twinlamp/session/player/shelf/cartridge_options.hpp"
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
  /// It can be read when a sound has ended.
  int speaker() const { return speaker_->descriptor(); }
  /// Null unless the player is logged in.
  SlotSync* sync() { return sync_.get(); }
  /// It can be read when a sync has ended.
  int sync_descriptor() const { return sync_ ? sync_->descriptor() : -1; }
  const ShelfCard& card() const { return card_; }
  FooterChoice footer() const { return chosen_.footer; }

  /// Stores one of the cartridge's options, and tells the player what came of that.
  void change_option(const std::string& name, const std::string& value);
  /// Takes up the options as they are now stored. Gives true if they have changed in a way that
  /// needs the cartridge to be loaded again, in a new slot.
  bool take_up_options();
  /// False if the changed cartridge cannot be used, and so the game stays as it was.
  bool reload();

 private:
  std::shared_ptr<const Cartridge> find_build(const std::string& digest);
  void tell_of_other_build(const Cartridge& chosen);

  std::filesystem::path path_;
  LoadOptions loading_;
  ShelfCard card_;
  std::map<std::string, std::shared_ptr<const Cartridge>> builds_;  ///< Those loaded so far.
  CartridgeOptions chosen_;
  std::shared_ptr<ProcessSpeaker> speaker_ = std::make_shared<ProcessSpeaker>();
  std::unique_ptr<SlotSync> sync_;  ///< Before the game, so that it sends the last autosave.
  std::unique_ptr<Play> play_;
  std::unique_ptr<FileWatch> watch_;
};

}  // namespace twinlamp::frontends
