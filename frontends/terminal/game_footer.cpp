#include "twinlamp/frontends/terminal/game_footer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/frontends/terminal/shortcuts.hpp"
#include "twinlamp/session/player/saves/summaries.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {

void GameFooter::paint_usual(Canvas& canvas, const std::string& message,
                             const std::function<bool(Key)>& story_takes) const {
  constexpr int room_for_title = 24;
  const std::string text =
      !message.empty()
          ? message
          : fmt::format("{} · {}", title_, describe_play_time(game_.clock().milliseconds()));
  const int taken = message.empty() ? std::min(columns_of(text), room_for_title) : columns_of(text);
  const int room = canvas.columns() - 2 * std::max(view_.margin(), 1) - taken - 2;
  const std::string_view mute_word = !game_.cartridge().has_sounds() ? ""
                                     : desk_.settings().sound        ? "mute"
                                                                     : "unmute";
  paint(canvas, {text, shortcut_hints(room, story_takes, mute_word), false});
}

void GameFooter::paint(Canvas& canvas, const FooterNews& news) const {
  const Look look = news.loud ? desk_.palette().selected() : desk_.palette().quiet();
  paint_footer(canvas, look, news.text, news.hint, view_.margin());
}

void GameFooter::paint_typing(Canvas& canvas, std::string_view prompt,
                              const LineEditor& editor) const {
  paint(canvas, {std::string(prompt)});
  const int left =
      std::min(std::max(view_.margin(), 1) + columns_of(prompt) + 1, canvas.columns() / 2 + 2);
  editor.paint(canvas, {left, canvas.rows() - 1}, canvas.columns() - left,
               desk_.palette().selected());
}

}  // namespace twinlamp::frontends
