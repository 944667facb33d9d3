#include "twinlamp/frontends/pictures/picture_mode.hpp"

#include <array>
#include <cstdio>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

constexpr std::array<std::pair<std::string_view, PictureMode>, 6> mode_names{{
    {"auto", PictureMode::automatic},
    {"sixel", PictureMode::sixel},
    {"kitty", PictureMode::kitty},
    {"iterm", PictureMode::iterm},
    {"cells", PictureMode::cells},
    {"none", PictureMode::none},
}};

bool is_plausible(const std::optional<PixelSize>& cell) {
  return cell && cell->width >= 2 && cell->width <= 64 && cell->height >= 4 && cell->height <= 128;
}

}  // namespace

PictureMode picture_mode_named(std::string_view name) {
  for (const auto& [known, mode] : mode_names) {
    if (name == known) return mode;
  }
  throw BadInput(
      fmt::format("--pictures takes auto, sixel, kitty, iterm, cells or none, not '{}'", name));
}

void TerminalAnswers::take(std::string_view answer) {
  const auto has = [&](std::string_view part) { return answer.find(part) != std::string::npos; };
  if (answer.starts_with("_Gi=31;OK")) kitty_ = true;
  if (answer.starts_with("P>|")) iterm_ = has("iTerm2") || has("WezTerm");
  if (answer.starts_with("[?") && answer.ends_with('c')) {
    complete_ = true;
    sixel_ = has(";4;") || has(";4c");
  }
  PixelSize cell;
  if (answer.ends_with('t') &&
      std::sscanf(std::string(answer).c_str(), "[6;%4d;%4d", &cell.height, &cell.width) == 2) {
    cell_ = cell;
  }
}

PictureOutput TerminalAnswers::choose(PictureMode wanted, std::optional<PixelSize> measured) const {
  // The window's size may include a border, so the terminal's own word comes first.
  const std::optional<PixelSize> cell = is_plausible(cell_)      ? cell_
                                        : is_plausible(measured) ? measured
                                                                 : std::nullopt;
  PictureOutput output{wanted};
  if (wanted == PictureMode::automatic) {
    // The other two stretch an image over whole cells, but sixels must be sent at the right size.
    output.mode = iterm_           ? PictureMode::iterm
                  : kitty_         ? PictureMode::kitty
                  : sixel_ && cell ? PictureMode::sixel
                                   : PictureMode::cells;
  }
  if (cell) output.cell = *cell;
  return output;
}

}  // namespace twinlamp::frontends
