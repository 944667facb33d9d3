#include "twinlamp/frontends/terminal/picture_pane.hpp"

#include <algorithm>

#include "twinlamp/frontends/terminal/click_lists.hpp"
#include "twinlamp/frontends/terminal/panels.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

constexpr ScreenSize least_for_pane_beside{110, 16};
constexpr ScreenSize least_for_pane_above{60, 22};
constexpr int widest_pane = 84;
constexpr int gap_after_picture = 2;

}  // namespace

void PicturePane::reload() {
  backdrop_.reset();
  if (!game_.cartridge().has_illustrations()) return;
  try {
    desk_.console().prepare_for_pictures();
  } catch (const BadInput&) {
    return;  // Without libchafa there are still the text alternatives.
  }
  if (desk_.console().picture_output().mode != PictureMode::none)
    backdrop_.emplace(desk_.console(), game_.cartridge());
}

int PicturePane::columns_beside() const {
  const auto [columns, rows] = desk_.console().size();
  const bool fits = columns >= least_for_pane_beside.columns && rows >= least_for_pane_beside.rows;
  return backdrop_ && fits ? std::min(columns * 2 / 5, widest_pane) : 0;
}

int PicturePane::rows_above() const {
  const auto [columns, rows] = desk_.console().size();
  const bool fits = columns >= least_for_pane_above.columns && rows >= least_for_pane_above.rows;
  return backdrop_ && fits && columns_beside() == 0 ? std::min(rows * 2 / 5, columns / 7 + 1) : 0;
}

std::optional<ScreenSize> PicturePane::fitted(const Illustration& picture, ScreenSize most) {
  const std::optional<PictureId> id = game_.cartridge().illustration(picture.name);
  const Image* image = id ? backdrop_->image(*id) : nullptr;
  if (image == nullptr) return std::nullopt;
  return cells_to_fit(*image, most, desk_.console().picture_output().cell);
}

void PicturePane::draw(Canvas& canvas, Backdrop& backdrop, Area area,
                       const Illustration& picture) const {
  const Rectangle whole{0, 0, area.columns * cell_width, area.rows * cell_height};
  backdrop.paint(canvas, area,
                 {{whole, whole, game_.cartridge().illustration(picture.name).value()}},
                 desk_.palette().plain());
}

void PicturePane::paint(Canvas& canvas, Area text, const std::optional<Illustration>& picture,
                        Hotspots& hotspots) {
  painted_area_ = {};
  if (!is_shown()) return;
  const bool is_beside = columns_beside() != 0;
  Area pane{text.left, 1, text.columns, rows_above() - 1};
  if (is_beside) {
    const int left = text.left + text.columns + gap_after_picture;
    pane = {left, 0, std::min(columns_beside(), canvas.columns() - left - 1), text.rows};
  }
  // The lists keep their place while pictures come and go, so long as none is wider or taller than
  // the usual, which is twice as wide as it is high.
  const PixelSize cell = desk_.console().picture_output().cell;
  ScreenSize frame{std::min(2 * pane.rows * cell.height / cell.width, pane.columns * 3 / 5),
                   pane.rows};
  if (is_beside)
    frame = {pane.columns, std::min(pane.columns * cell.width / cell.height / 2, pane.rows / 2)};
  const ScreenSize most = is_beside ? ScreenSize{pane.columns, pane.rows * 3 / 5}
                                    : ScreenSize{pane.columns * 3 / 5, pane.rows};
  if (const std::optional<ScreenSize> size = picture ? fitted(*picture, most) : std::nullopt) {
    frame = {std::max(frame.columns, size->columns), std::max(frame.rows, size->rows)};
    painted_ = *picture;
    painted_area_ = {pane.left + (frame.columns - size->columns) / 2, pane.top, size->columns,
                     size->rows};
    draw(canvas, *backdrop_, painted_area_, painted_);
  } else {
    const Area empty{pane.left, pane.top, frame.columns, frame.rows};
    canvas.frame(empty, desk_.palette().quiet(), "", picture ? picture->description : "");
  }
  const int across = is_beside ? 0 : frame.columns + gap_after_picture;
  const int down = frame.rows * is_beside + 1;
  paint_click_lists(canvas,
                    {pane.left + across, pane.top + down, pane.columns - across, pane.rows - down},
                    desk_.palette(), hotspots);
}

bool PicturePane::magnify(Position at, const Painter& behind) {
  if (!painted_area_.holds(at)) return false;
  const Illustration picture = painted_;
  Backdrop large(desk_.console(), game_.cartridge());
  const Painter paint_large = [&](Canvas& canvas) {
    behind(canvas);
    const ScreenSize size = fitted(picture, {canvas.columns() - 4, canvas.rows() - 2}).value();
    draw(canvas, large, paint_panel(canvas, desk_.palette(), size, "", picture.description),
         picture);
  };
  while (!desk_.show_and_wait(paint_large).is_key()) continue;
  return true;
}

}  // namespace twinlamp::frontends
