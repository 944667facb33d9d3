// Loose phrasing in a game. Each line is first tried on a copy of the game, and so is the command
// that the model makes of a miss. The game itself gets only the one of them that is to stand.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "twinlamp/session/player/phrasing/phrasing.hpp"
#include "twinlamp/session/player/play/offered_words.hpp"

namespace twinlamp {

struct HeldLine {
  Line line;  ///< For the game.
  Echo echo;
  std::string failure;  ///< Why the model was no help, if that is worth a notice.
};

class Rephraser {
 public:
  /// With null, it never holds a line back.
  explicit Rephraser(std::shared_ptr<Phrasing> phrasing) : phrasing_(std::move(phrasing)) {
    if (phrasing_) phrasing_->warm_up();
  }

  /// Gives whether the line is held back while the model is asked about it.
  bool hold(const Playthrough& game, OfferedWords& words, const Line& line,
            const std::string& typed);
  bool is_holding() const { return held_.has_value(); }

  /// Waits a few milliseconds at most. Empty until the model has answered or failed.
  std::optional<HeldLine> poll(const Playthrough& game);
  /// Gives the line back as it was.
  HeldLine cancel();

 private:
  std::shared_ptr<Phrasing> phrasing_;
  std::optional<HeldLine> held_;
};

}  // namespace twinlamp
