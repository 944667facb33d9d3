// Which part of the flowing text is in sight: its end, a page held at [MORE], or somewhere that
// the player has scrolled back to. It also paces the typewriter.
#pragma once

#include <optional>

#include "twinlamp/frontends/terminal/flow.hpp"

namespace twinlamp::frontends {

class Pager {
 public:
  static constexpr int typewriter_tick_ms = 20;

  /// Whatever is added after the prompt is new, and so is paged and perhaps typed out.
  void expect_text(const Scrollback& scrollback, bool typewriter);
  /// Counts all the text as read.
  void skip_to_end() { *this = {}; }

  /// Whether the story has erased its window over text that the player has yet to see. That text is
  /// then held at [MORE], and `limit` hides all that came after it.
  bool hold_erased_text(const Scrollback& scrollback);
  /// Where the text that may be shown ends, unless all of it may.
  std::optional<TextPosition> limit() const;

  /// The first row in sight, in a window of that many. The questions below answer for this view.
  TextPosition top(const Flow& flow, int rows);
  bool is_held() const { return held_; }
  bool is_scrolled_back() const { return scrolled_to_ || opened_; }

  /// By rows, which are negative to go back. At [MORE], going forward reads on.
  void scroll(const Flow& flow, int window_rows, int rows);
  /// Counts as scrolled back, though the end of the text is in sight, until it is scrolled forward
  /// from there. This is for when the story's own screen hides the text.
  void open_at_end() { opened_ = true; }
  void stop_scrolling() {
    scrolled_to_.reset();
    opened_ = false;
  }

  /// How far the typewriter has got, if it is at work.
  const std::optional<TextPosition>& typed_to() const { return typed_to_; }
  void type_on(const Scrollback& scrollback);
  void stop_typing() { typed_to_.reset(); }

 private:
  struct ErasedText {
    TextPosition end;
    TextPosition next_page;
  };

  std::optional<TextPosition> unread_;  ///< The row that paging goes on from.
  TextPosition new_from_;               ///< Where the text that came since the last input starts.
  std::optional<ErasedText> erased_;
  std::optional<TextPosition> scrolled_to_;
  std::optional<TextPosition> typed_to_;
  bool held_ = false;
  bool opened_ = false;
};

}  // namespace twinlamp::frontends
