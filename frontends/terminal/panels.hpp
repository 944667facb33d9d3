// Framed panels that stand over another screen until they are closed.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/session/player/play/play.hpp"

namespace twinlamp::frontends {

/// Frames a panel in the middle of the canvas, and gives the room inside: that much, or less.
Area paint_panel(Canvas& canvas, const Palette& palette, ScreenSize inside, std::string_view title,
                 std::string_view hint);

/// Escape, or Ctrl-C.
bool cancels(const Stroke& stroke);

void show_page(Desk& desk, const Painter& behind, const Page& page);
void show_help(Desk& desk, const Painter& behind);
bool confirm(Desk& desk, const Painter& behind, const std::string& question);
/// Empty if cancelled. The suggestion is what an empty line stands for.
std::optional<std::string> ask_for_path(Desk& desk, const Painter& behind,
                                        const std::string& prompt,
                                        const std::string& suggestion = "");
/// The same for any text. The line starts as `text`, with the advice below it.
std::optional<std::string> ask_for_text(Desk& desk, const Painter& behind,
                                        const std::string& prompt, const std::string& text,
                                        const std::string& advice);

}  // namespace twinlamp::frontends
