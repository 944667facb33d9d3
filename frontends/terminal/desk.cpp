#include "twinlamp/frontends/terminal/desk.hpp"

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {

Desk::Desk(Settings settings, PictureMode pictures)
    : settings_(std::move(settings)),
      console_(settings_.mouse, pictures),
      palette_(palette_for(*settings_.find_theme(settings_.theme))) {}

// With no colours, the differences that a story shows by colour must be shown in another way.
Palette Desk::palette_for(Theme theme) const {
  theme.monochrome = theme.monochrome || !console_.has_colours();
  return Palette(theme);
}

void Desk::show(const Painter& paint) {
  Canvas canvas(console_.size(), palette_.plain());
  if (canvas.columns() >= smallest.columns && canvas.rows() >= smallest.rows) {
    paint(canvas);
  } else if (canvas.columns() >= 16) {
    canvas.write({0, 0}, "Window too small", palette_.plain());
  } else {
    canvas.write({0, 0}, "Too small", palette_.plain());
  }
  console_.present(canvas);
}

Stroke Desk::show_and_wait(const Painter& paint) {
  show(paint);
  return console_.wait();
}

std::string Desk::change_theme(const std::string& name) {
  const std::vector<Theme>& themes = settings_.themes;
  const Theme* next = settings_.find_theme(palette_.name()) + 1;
  if (next == themes.data() + themes.size()) next = themes.data();
  const Theme* theme = name.empty() ? next : settings_.find_theme(name);
  try {
    if (theme != nullptr) {
      palette_ = palette_for(*theme);
      settings_.theme = theme->name;
      store_setting("theme", theme->name);
      return fmt::format("Theme: {}.", theme->name);
    }
    if (name == "typewriter") {
      settings_.typewriter = !settings_.typewriter;
      store_setting("typewriter", settings_.typewriter ? "true" : "false");
      return settings_.typewriter ? "The typewriter is on." : "The typewriter is off.";
    }
  } catch (const BadInput& error) {
    return fmt::format("The choice could not be kept: {}", error.what());
  }
  std::string names;
  for (const Theme& each : themes) names += (names.empty() ? "" : ", ") + each.name;
  return fmt::format("There is no theme \"{}\". The themes are {}.", name, names);
}

void Desk::change_setting(const std::string& name, const std::string& value) {
  Settings changed = settings_;
  apply_setting(changed, name, value);
  const Theme* theme = changed.find_theme(changed.theme);
  if (theme == nullptr) throw BadInput(fmt::format("there is no theme '{}'", changed.theme));
  palette_ = palette_for(*theme);
  settings_ = std::move(changed);
  try {
    store_setting(name, value);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("The choice could not be kept: {}", error.what()));
  }
}

void paint_footer(Canvas& canvas, const Look& look, std::string_view left, std::string_view right,
                  int margin) {
  const int row = canvas.rows() - 1;
  canvas.fill({0, row, canvas.columns(), 1}, look);
  const int start = std::max(margin, 1);
  const int room = canvas.columns() - 2 * start;
  // A long title gives way to the hints, and the hints to a message that is itself short of room.
  const int hints =
      columns_of(right) + 2 + std::min(columns_of(left), 12) <= room ? columns_of(right) : 0;
  canvas.write({start, row}, clipped(left, hints == 0 ? room : room - hints - 2), look);
  if (hints != 0) canvas.write({start + room - hints, row}, right, look);
}

}  // namespace twinlamp::frontends
