#include "twinlamp/frontends/terminal/backdrop.hpp"

#include <algorithm>
#include <cmath>

namespace twinlamp::frontends {
namespace {

constexpr std::size_t most_symbols_kept = 200'000;
constexpr PixelSize virtual_cell{cell_width, cell_height};

/// No colour of text stands for the terminal's own page, but a reversed background does.
Look look_of(const Symbol& symbol) {
  if (!symbol.foreground && symbol.background) {
    return {.foreground = symbol.background, .reverse = true};
  }
  return {symbol.foreground, symbol.background};
}

}  // namespace

ScreenSize cells_to_fit(const Image& image, ScreenSize most, PixelSize cell) {
  const double columns = 1.0 * image.width / cell.width;
  const double rows = 1.0 * image.height / cell.height;
  const double scale = std::min(most.columns / columns, most.rows / rows);
  const auto scaled = [scale](double cells) {
    return std::max(1, static_cast<int>(std::lround(cells * scale)));
  };
  return {scaled(columns), scaled(rows)};
}

void Backdrop::paint(Canvas& canvas, Area area, const std::vector<Layer>& layers,
                     const Look& page) {
  const ScreenSize size{area.columns, area.rows};
  const PictureOutput output = console_.picture_output();
  const bool as_pixels = sends_pixels(output.mode);
  const bool as_symbols = output.mode == PictureMode::cells;
  area_ = area;
  if (!raster_ || raster_->size() != size || layers != layers_ || output != output_ ||
      page.background != page_) {
    layers_ = layers;
    output_ = output;
    page_ = page.background;
    raster_ = std::make_shared<const Raster>(layers, size, as_pixels ? output.cell : virtual_cell,
                                             page_, pictures_);
    if (as_symbols) choose_missing_symbols();
  }

  if (as_pixels) canvas.add_raster({area.left, area.top}, raster_, output);
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) {
      const Position at{area.left + column, area.top + row};
      const std::uint64_t fingerprint = raster_->fingerprint({column, row});
      if (fingerprint != 0 && as_symbols) {
        const Symbol& symbol = symbols_.at(fingerprint);
        canvas.put(at, symbol.character, look_of(symbol));
      } else if (fingerprint != 0 && as_pixels) {
        canvas.put(at, U' ', page);
      } else {
        canvas.put(at, U' ', {page.foreground, raster_->colour({column, row})});
        continue;
      }
      canvas.mark_picture(at, fingerprint);
    }
  }
}

// Each cell's symbol depends on that cell alone, so the new ones are set in a row and done at once.
void Backdrop::choose_missing_symbols() {
  if (symbols_.size() > most_symbols_kept) symbols_.clear();
  for (int row = 0; row < area_.rows; ++row) {
    std::vector<Position> missing;
    for (int column = 0; column < area_.columns; ++column) {
      const std::uint64_t fingerprint = raster_->fingerprint({column, row});
      if (fingerprint != 0 && symbols_.try_emplace(fingerprint).second) {
        missing.push_back({column, row});
      }
    }
    const auto count = static_cast<int>(missing.size());
    if (count == 0) continue;
    Bitmap strip({count * cell_width, cell_height});
    for (int i = 0; i < count; ++i) raster_->copy(missing[i], strip, {i, 0});
    const std::vector<Symbol> chosen = choose_symbols(strip, count, console_.has_colours());
    for (int i = 0; i < count; ++i) symbols_[raster_->fingerprint(missing[i])] = chosen[i];
  }
}

Colour Backdrop::colour_at(Position at) const {
  if (!raster_ || !area_.holds(at)) return {};
  return raster_->colour({at.column - area_.left, at.row - area_.top});
}

}  // namespace twinlamp::frontends
