// The bottom row during a game: the title and the keys, some news, or a line being typed.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "twinlamp/frontends/terminal/game_view.hpp"

namespace twinlamp::frontends {

struct FooterNews {
  std::string text;
  std::string_view hint;
  bool loud = true;
};

class GameFooter {
 public:
  GameFooter(const Desk& desk, Playthrough& game, const GameView& view, std::string title)
      : desk_(desk), game_(game), view_(view), title_(std::move(title)) {}

  /// The title and play time, or `message` if there is one, and the keys that will work.
  void paint_usual(Canvas& canvas, const std::string& message,
                   const std::function<bool(Key)>& story_takes) const;
  void paint(Canvas& canvas, const FooterNews& news) const;
  void paint_typing(Canvas& canvas, std::string_view prompt, const LineEditor& editor) const;

 private:
  const Desk& desk_;
  Playthrough& game_;
  const GameView& view_;
  std::string title_;
};

}  // namespace twinlamp::frontends
