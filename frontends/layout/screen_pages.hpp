// Which of a cartridge's whole screens is in sight, and how much of its text has been read.
//
// A cartridge reports a page each time that its own screen fills. The window may hold more text or
// less than that, so pages are joined wherever a later one still has all the text of an earlier,
// and the text is then paged by the window's height.
#pragma once

#include <cstddef>
#include <deque>

#include "twinlamp/frontends/layout/fitted_screen.hpp"

namespace twinlamp::frontends {

class ScreenPages {
 public:
  /// The text of the screens that come from now on is to be paged.
  void expect_text();
  /// Counts all the text as read.
  void skip_to_end();
  /// A screen that filled on the way to the latest.
  void add(Screen page);

  /// Fits the page that is due, or else the cartridge's latest screen, to the stage.
  const FittedScreen& show(Screen latest, const Stage& stage);
  const FittedScreen& fitted() const { return fitted_; }

  /// Whether what was last shown waits at [MORE].
  bool is_held() const { return !waiting_.empty() || fitted_.page_rows > 0; }
  void read_on();

 private:
  std::deque<Screen> waiting_;
  bool paging_ = false;
  std::size_t joined_to_latest_ = 0;  ///< Unread cells from the pages that were joined to it.
  int rows_read_ = 0;                 ///< Of the unread text in sight.

  FittedScreen fitted_;
  // Fitting is done again only when the stage or one of these changes.
  Screen shown_;
  int rows_read_when_shown_ = 0;
};

}  // namespace twinlamp::frontends
