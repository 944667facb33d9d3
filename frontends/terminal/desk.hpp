// What all the terminal's screens share: the console, the settings and the theme in use.
#pragma once

#include <functional>
#include <string>

#include "twinlamp/frontends/terminal/console.hpp"
#include "twinlamp/frontends/terminal/palette.hpp"

namespace twinlamp::frontends {

using Painter = std::function<void(Canvas&)>;

class Desk {
 public:
  static constexpr ScreenSize smallest{20, 6};

  explicit Desk(Settings settings, PictureMode pictures = PictureMode::none);

  Console& console() { return console_; }
  const Palette& palette() const { return palette_; }
  const Settings& settings() const { return settings_; }

  /// Paints the screen, or in a window too small for it, a message.
  void show(const Painter& paint);
  /// Shows the screen, and waits for something to happen.
  Stroke show_and_wait(const Painter& paint);

  /// Takes a theme's name, "typewriter", or nothing for the next theme, and keeps the choice in the
  /// settings file. Gives what to tell the player.
  std::string change_theme(const std::string& name);
  /// Changes a setting, and keeps it in the settings file. Throws `BadInput` if the value does not
  /// suit, or if it is in force but cannot be kept.
  void change_setting(const std::string& name, const std::string& value);

 private:
  Palette palette_for(Theme theme) const;

  Settings settings_;
  Console console_;
  Palette palette_;
};

/// The bottom row, with what there is room for of the text at its right. The text keeps within the
/// margins.
void paint_footer(Canvas& canvas, const Look& look, std::string_view left, std::string_view right,
                  int margin = 0);

}  // namespace twinlamp::frontends
