// The scrollback and the line being typed, wrapped to the window. Only the rows that are asked for
// are worked out, so a long scrollback costs nothing, and a resize is just another painting.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "twinlamp/frontends/terminal/hotspots.hpp"
#include "twinlamp/frontends/terminal/line_editor.hpp"
#include "twinlamp/frontends/terminal/palette.hpp"
#include "twinlamp/session/player/play/scrollback.hpp"
#include "twinlamp/session/player/play/text_search.hpp"

namespace twinlamp::frontends {

/// A byte of a paragraph. It stands for the row that holds it, at whatever width.
struct TextPosition {
  std::size_t paragraph = 0;
  std::size_t offset = 0;
  auto operator<=>(const TextPosition&) const = default;
};

class Flow {
 public:
  /// The editor's line follows the prompt. Either may be null; the text stops at `limit`.
  Flow(const Scrollback& scrollback, const LineEditor* editor, std::optional<TextPosition> limit,
       int columns);

  /// For when the story waits for a key there.
  void show_cursor_at_end();
  void highlight(const TextMatch& match) { highlighted_ = match; }
  /// Leaves out the text alternatives of pictures, since the pictures are drawn.
  void hide_pictures() { hides_pictures_ = true; }
  /// Has `paint` underline what can be clicked, and add to the hotspots.
  void link(Hotspots& hotspots) { hotspots_ = &hotspots; }

  TextPosition end() const { return end_; }
  /// The start of the row that many rows below, or above if negative, as far as there are rows.
  TextPosition moved(TextPosition place, int rows) const;
  /// The start of the last wiped page that begins after `place`, or else `place`.
  TextPosition page_after(TextPosition place) const;

  /// `page` is the style of the story's empty page. Lines that are old fade if `fading`.
  void paint(Canvas& canvas, Area area, TextPosition top, const Palette& palette, const Style& page,
             bool fading) const;

 private:
  struct Row {
    TextPosition start;
    std::size_t end = 0;
  };

  const Paragraph& paragraph(std::size_t number) const;
  std::vector<std::size_t> starts_in(std::size_t number) const;
  std::vector<Row> rows_from(TextPosition top, int count) const;
  void paint_row(Canvas& canvas, Position at, const Row& row, const Palette& palette,
                 const Style& page, int age, const std::vector<Link>& links) const;
  std::vector<Link> links_in(std::size_t number) const;

  const Scrollback& scrollback_;
  Paragraph live_;  ///< The prompt, with the line being typed.
  std::optional<TextPosition> cursor_;
  TextMatch highlighted_;
  TextPosition end_;
  int columns_;
  bool hides_pictures_ = false;
  Hotspots* hotspots_ = nullptr;
};

}  // namespace twinlamp::frontends
