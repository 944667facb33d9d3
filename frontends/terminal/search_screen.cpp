#include "twinlamp/frontends/terminal/search_screen.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include <fmt/core.h>

#include "twinlamp/frontends/terminal/flow.hpp"
#include "twinlamp/frontends/terminal/game_area.hpp"
#include "twinlamp/frontends/terminal/line_editor.hpp"
#include "twinlamp/frontends/terminal/panels.hpp"
#include "twinlamp/session/player/play/text_search.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

class SearchScreen {
 public:
  SearchScreen(Desk& desk, const Scrollback& scrollback, const Style& page)
      : desk_(desk), scrollback_(scrollback), page_(page) {}

  void run(const std::string& wanted) {
    editor_.set(wanted);
    search();
    while (true) {
      const Stroke stroke = desk_.show_and_wait([this](Canvas& canvas) { paint(canvas); });
      if (cancels(stroke)) return;
      if (move(stroke.key)) continue;
      const std::string before = editor_.text();
      editor_.handle(stroke);
      if (editor_.text() != before) search();
    }
  }

 private:
  Area area() const {
    Area column = text_column(desk_.console().size(), desk_.settings());
    --column.rows;
    return column;
  }

  Flow flow() const { return {scrollback_, nullptr, std::nullopt, area().columns}; }

  /// The first row in sight: the one scrolled to, or else the one that centres the match.
  TextPosition top() const {
    const Flow text = flow();
    const TextPosition last_page = text.moved(text.end(), 1 - area().rows);
    if (scrolled_to_) return std::min(*scrolled_to_, last_page);
    if (matches_.empty()) return last_page;
    const TextMatch& match = matches_[current_];
    return std::min(text.moved({match.paragraph, match.start}, -area().rows / 2), last_page);
  }

  void search() {
    matches_ = search_text(scrollback_, editor_.text());
    current_ = matches_.empty() ? 0 : matches_.size() - 1;
    scrolled_to_.reset();
  }

  /// Goes to another match, or scrolls. False if the key does neither.
  bool move(Key key) {
    constexpr int rows_a_notch = 3;
    const bool older = key == Key::up || key == Key::enter || key == control('f') ||
                       key == control('p') || key == control('r');
    if (older || key == Key::down || key == control('n')) {
      const std::size_t count = std::max<std::size_t>(matches_.size(), 1);
      current_ = (current_ + (older ? count - 1 : 1)) % count;
      scrolled_to_.reset();
      return true;
    }
    const int page = area().rows - 1;
    const int rows = key == keys::page_up      ? -page
                     : key == keys::page_down  ? page
                     : key == keys::wheel_up   ? -rows_a_notch
                     : key == keys::wheel_down ? rows_a_notch
                                               : 0;
    if (rows != 0) scrolled_to_ = flow().moved(top(), rows);
    return rows != 0;
  }

  void paint(Canvas& canvas) const {
    const Palette& palette = desk_.palette();
    const Area text = area();
    canvas.fill({0, 0, canvas.columns(), text.rows}, palette.story({}, page_));
    Flow shown = flow();
    if (!matches_.empty()) shown.highlight(matches_[current_]);
    shown.paint(canvas, text, top(), palette, page_, false);

    std::string news = editor_.empty()    ? ""
                       : matches_.empty() ? "Not found"
                                          : fmt::format("{} of {}", current_ + 1, matches_.size());
    if (canvas.columns() >= 70) news += "  ↑ older  ↓ newer  Esc closes";
    const Look look = palette.selected();
    paint_footer(canvas, look, "Find:", news, text.left);
    const int left = std::max(text.left, 1) + columns_of("Find: ");
    const int room = text.left + text.columns - left - columns_of(news) - 2;
    editor_.paint(canvas, {left, text.rows}, std::max(room, 4), look);
  }

  Desk& desk_;
  const Scrollback& scrollback_;
  Style page_;
  LineEditor editor_;
  std::vector<TextMatch> matches_;
  std::size_t current_ = 0;
  std::optional<TextPosition> scrolled_to_;
};

}  // namespace

void search_scrollback(Desk& desk, const Scrollback& scrollback, const Style& page,
                       const std::string& wanted) {
  SearchScreen(desk, scrollback, page).run(wanted);
}

}  // namespace twinlamp::frontends
