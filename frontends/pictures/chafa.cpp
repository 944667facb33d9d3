#include "twinlamp/frontends/pictures/chafa.hpp"

#include <memory>

#include <chafa.h>
#include <fmt/core.h>

#include "twinlamp/session/files/shared_library.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

const SharedLibrary& libchafa() {
  static const SharedLibrary library("libchafa.so.0");
  return library;
}

#define CHAFA(function) TWINLAMP_FUNCTION(libchafa(), function)

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

Owned<ChafaCanvasConfig> new_config(ScreenSize cells) {
  Owned<ChafaCanvasConfig> config(CHAFA(chafa_canvas_config_new)(),
                                  CHAFA(chafa_canvas_config_unref));
  CHAFA(chafa_canvas_config_set_geometry)(config.get(), cells.columns, cells.rows);
  // It would stretch the contrast of each piece of a picture by itself.
  CHAFA(chafa_canvas_config_set_preprocessing_enabled)(config.get(), FALSE);
  return config;
}

Owned<ChafaCanvas> drawn(const ChafaCanvasConfig* config, const Bitmap& bitmap) {
  Owned<ChafaCanvas> canvas(CHAFA(chafa_canvas_new)(config), CHAFA(chafa_canvas_unref));
  const auto draw = CHAFA(chafa_canvas_draw_all_pixels);
  // Each pixel is opaque or is 0, so it counts as premultiplied, which is the quicker kind.
  draw(canvas.get(), CHAFA_PIXEL_RGBA8_PREMULTIPLIED,
       reinterpret_cast<const guint8*>(bitmap.pixels.data()), bitmap.size.width, bitmap.size.height,
       bitmap.size.width * static_cast<int>(sizeof(Pixel)));
  return canvas;
}

std::string printed(ChafaPixelMode mode, const Bitmap& bitmap, ScreenSize cells) {
  const Owned<ChafaCanvasConfig> config = new_config(cells);
  CHAFA(chafa_canvas_config_set_pixel_mode)(config.get(), mode);
  const PixelSize cell{bitmap.size.width / cells.columns, bitmap.size.height / cells.rows};
  CHAFA(chafa_canvas_config_set_cell_geometry)(config.get(), cell.width, cell.height);
  GString* text = CHAFA(chafa_canvas_print)(drawn(config.get(), bitmap).get(), nullptr);
  std::string bytes(text->str, text->len);
  CHAFA(g_string_free)(text, TRUE);
  return bytes;
}

// Sixels come in bands six pixels high, and chafa would squeeze an image into whole bands. So it is
// given transparent rows to fill the last one, and the terminal is then told the true height.
std::string encode_sixels(Bitmap bitmap) {
  const auto size_attribute = [&] {
    return fmt::format("\"1;1;{};{}", bitmap.size.width, bitmap.size.height);
  };
  const std::string true_size = size_attribute();
  bitmap.size.height = (bitmap.size.height + 5) / 6 * 6;
  bitmap.pixels.resize(static_cast<std::size_t>(bitmap.size.width) * bitmap.size.height);
  std::string bytes = printed(CHAFA_PIXEL_MODE_SIXELS, bitmap, {1, 1});
  if (const std::size_t at = bytes.find(size_attribute()); at != std::string::npos) {
    bytes.replace(at, size_attribute().size(), true_size);
  }
  // A move down to a band that never comes might scroll the screen.
  if (bytes.ends_with("-\033\\")) bytes.erase(bytes.size() - 3, 1);
  return bytes;
}

Colour unpacked(int colour) {
  if (colour < 0) return std::nullopt;
  const auto channel = [colour](int shift) { return static_cast<std::uint8_t>(colour >> shift); };
  return Rgb{channel(16), channel(8), channel(0)};
}

}  // namespace

void require_chafa() {
  if (!libchafa().is_installed()) {
    throw BadInput("pictures need libchafa, which is not installed; try --pictures none");
  }
}

std::string encode_image(PictureMode mode, const Bitmap& bitmap, ScreenSize cells) {
  if (mode == PictureMode::sixel) return encode_sixels(bitmap);
  return printed(mode == PictureMode::kitty ? CHAFA_PIXEL_MODE_KITTY : CHAFA_PIXEL_MODE_ITERM2,
                 bitmap, cells);
}

std::vector<Symbol> choose_symbols(const Bitmap& bitmap, int cells, bool colours) {
  const Owned<ChafaCanvasConfig> config = new_config({cells, 1});
  const Owned<ChafaSymbolMap> shapes(CHAFA(chafa_symbol_map_new)(), CHAFA(chafa_symbol_map_unref));
  CHAFA(chafa_symbol_map_add_by_tags)(shapes.get(), CHAFA_SYMBOL_TAG_SPACE);
  // Unicode's block elements, which every terminal's font has, but for its three shades.
  CHAFA(chafa_symbol_map_add_by_range)(shapes.get(), U'▀', U'▟');
  CHAFA(chafa_symbol_map_remove_by_range)(shapes.get(), U'░', U'▓');
  CHAFA(chafa_canvas_config_set_symbol_map)(config.get(), shapes.get());
  if (!colours) {
    CHAFA(chafa_symbol_map_add_by_range)(shapes.get(), U'░', U'▓');
    CHAFA(chafa_canvas_config_set_fill_symbol_map)(config.get(), shapes.get());
    CHAFA(chafa_canvas_config_set_canvas_mode)(config.get(), CHAFA_CANVAS_MODE_FGBG);
  }

  const Owned<ChafaCanvas> canvas = drawn(config.get(), bitmap);
  const auto character_at = CHAFA(chafa_canvas_get_char_at);
  const auto colours_at = CHAFA(chafa_canvas_get_colors_at);
  std::vector<Symbol> symbols;
  for (int column = 0; column < cells; ++column) {
    int foreground = -1;
    int background = -1;
    if (colours) colours_at(canvas.get(), column, 0, &foreground, &background);
    const bool is_clear = colours && foreground < 0 && background < 0;
    symbols.push_back({is_clear ? U' ' : character_at(canvas.get(), column, 0),
                       unpacked(foreground), unpacked(background)});
  }
  return symbols;
}

}  // namespace twinlamp::frontends
