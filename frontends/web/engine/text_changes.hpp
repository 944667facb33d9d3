// Tells the page which paragraphs of the scrollback are new or have changed, so that a turn costs
// the same however long the game has been.
#pragma once

#include <cstddef>
#include <map>

#include "twinlamp/frontends/web/engine/message.hpp"
#include "twinlamp/session/interface/clickables.hpp"
#include "twinlamp/session/player/play/scrollback.hpp"

namespace twinlamp::frontends::web {

class TextChanges {
 public:
  /// The paragraphs that differ from those last given. Those from `first_linked` on have links.
  Json take(const Scrollback& scrollback, const Clickables& clickables, std::size_t first_linked);

 private:
  /// Only the newest paragraphs ever change. These are as they were last given, by number.
  std::map<std::size_t, Json> recent_;
};

/// Some paragraphs before the one of that number, for a reader who has scrolled back.
Json paragraphs_before(const Scrollback& scrollback, std::size_t number);

}  // namespace twinlamp::frontends::web
