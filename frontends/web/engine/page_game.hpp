// A game as the page plays it: `Play`, with what is needed to show it after each input.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "twinlamp/frontends/plain/narrator.hpp"
#include "twinlamp/frontends/web/engine/browser_storage.hpp"
#include "twinlamp/frontends/web/engine/message.hpp"
#include "twinlamp/frontends/web/engine/page_speaker.hpp"
#include "twinlamp/frontends/web/engine/releases.hpp"
#include "twinlamp/frontends/web/engine/screen_view.hpp"
#include "twinlamp/frontends/web/engine/text_changes.hpp"
#include "twinlamp/session/player/play/play.hpp"

namespace twinlamp::frontends::web {

class PageGame {
 public:
  /// Loads the cartridge and the stored entries of the request to open, and starts no game yet.
  explicit PageGame(const Message& request);

  /// Resumes or starts the game. False if the stored entries are another game's.
  bool begin(const Message& request);

  Play& play() { return play_.value(); }
  const Cartridge& cartridge() { return play().game().cartridge(); }
  BrowserStorage& storage() { return *storage_; }
  PageSpeaker& speaker() { return *speaker_; }
  ScreenView& screen() { return screen_; }

  void enter(Line line);
  /// Does nothing if the game has stopped waiting for that kind of input.
  void send(const Input& input);

  /// Runs the game to its next wait, or for a moment if that is far off, and gives the page's
  /// `View`. `typed` is the line so far.
  Json view(const std::string& typed);

 private:
  void catch_up(const std::string& typed, Json& cues);
  void heed(Cue& cue, Json& cues);
  Json wait_json();

  std::shared_ptr<BrowserStorage> storage_;
  std::shared_ptr<PageSpeaker> speaker_ = std::make_shared<PageSpeaker>();
  Releases releases_;
  std::optional<Play> play_;
  std::string speech_;  ///< What a screen reader has yet to be given.
  std::optional<Narrator> narrator_;
  TextChanges text_;
  ScreenView screen_;
};

Json json_of(const std::vector<Choice>& choices);

}  // namespace twinlamp::frontends::web
