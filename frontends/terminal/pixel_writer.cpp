#include "twinlamp/frontends/terminal/pixel_writer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/frontends/pictures/chafa.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

/// xterm cuts off a larger sixel image.
constexpr PixelSize largest_image{1000, 1000};
/// A kitty image is sent again whole when any of it changes, so those are kept small.
constexpr PixelSize largest_kitty_image{256, 128};
/// An image takes in this many blank cells if that saves starting another.
constexpr int longest_bridge = 8;

/// `xterm -ti vt340` has only 16 colours for sixels until it is asked for more.
constexpr std::string_view ask_for_256_colours = "\033[?1;3;256S";

std::string move_to(Position at) { return fmt::format("\033[{};{}H", at.row + 1, at.column + 1); }

void for_each_cell(Area area, const auto& action) {
  for (int row = area.top; row < area.top + area.rows; ++row) {
    for (int column = area.left; column < area.left + area.columns; ++column) {
      action(Position{column, row});
    }
  }
}

/// Sixels give each channel in hundredths, and text beside them has to match.
Rgb as_sixel_shows(Rgb colour) {
  const auto channel = [](int level) {
    return static_cast<std::uint8_t>((level * 100 / 255 * 255 + 50) / 100);
  };
  return {channel(colour.red), channel(colour.green), channel(colour.blue)};
}

/// Finds a few rectangles that cover all the cells that are to be sent.
class Covering {
 public:
  /// With `bridges`, a rectangle may also take in cells that have no text.
  Covering(const Canvas& canvas, std::vector<bool> to_send, ScreenSize largest, bool bridges)
      : canvas_(canvas), to_send_(std::move(to_send)), largest_(largest), bridges_(bridges) {}

  std::vector<Area> find() {
    std::vector<Area> areas;
    for_each_cell({0, 0, canvas_.columns(), canvas_.rows()}, [&](Position at) {
      if (!is_to_send(at)) return;
      areas.push_back(grow_from(at));
      for_each_cell(areas.back(), [&](Position sent) { to_send_[index_of(sent)] = false; });
    });
    return areas;
  }

 private:
  int index_of(Position at) const { return at.row * canvas_.columns() + at.column; }
  bool is_to_send(Position at) const { return to_send_[index_of(at)]; }
  bool can_cover(Position at) const {
    const Glyph& glyph = canvas_.at(at);
    return is_to_send(at) || (bridges_ && glyph.character == U' ' && !glyph.look.reverse);
  }

  Area grow_from(Position start) const {
    Area area{start.column, start.row, 1, 1};
    const int most_columns = std::min(largest_.columns, canvas_.columns() - area.left);
    for (int i = 1; i < std::min(most_columns, area.columns + longest_bridge); ++i) {
      if (!can_cover({area.left + i, area.top})) break;
      if (is_to_send({area.left + i, area.top})) area.columns = i + 1;
    }
    for (; area.rows < std::min(largest_.rows, canvas_.rows() - area.top); ++area.rows) {
      bool is_free = true;
      bool is_needed = false;
      for_each_cell({area.left, area.top + area.rows, area.columns, 1}, [&](Position at) {
        is_free = is_free && can_cover(at);
        is_needed = is_needed || is_to_send(at);
      });
      if (!is_free || !is_needed) break;
    }
    return area;
  }

  const Canvas& canvas_;
  std::vector<bool> to_send_;
  ScreenSize largest_;
  bool bridges_;
};

}  // namespace

std::string PixelWriter::update(Canvas canvas) {
  const bool kitty = output_.mode == PictureMode::kitty;
  // An image that reached the last row would scroll the screen, so those cells get one colour each.
  for (Position at{0, canvas.rows() - 1}; !kitty && at.column < canvas.columns(); ++at.column) {
    if (canvas.at(at).picture != 0) canvas.put(at, U' ', {.background = canvas.picture_colour(at)});
  }

  std::string bytes;
  if (shown_.rows() == 0 && output_.mode == PictureMode::sixel) bytes = ask_for_256_colours;
  write_text(canvas, bytes);
  const std::size_t images_before = kitty_images_.size();
  const PixelSize largest = kitty ? largest_kitty_image : largest_image;
  Covering covering(canvas, find_cells_to_send(canvas, bytes),
                    {largest.width / output_.cell.width, largest.height / output_.cell.height},
                    !kitty);
  const std::vector<Area> areas = covering.find();
  for (const Area& area : areas) write_image(canvas, area, bytes);
  if (canvas.cursor) bytes += move_to(*canvas.cursor);
  shown_ = std::move(canvas);
  if (areas.empty() && kitty_images_.size() == images_before) return bytes;
  // Mode 2026 shows the whole change at once, in a terminal that knows it. The cursor is hidden
  // meanwhile, since xterm cuts a hole in a picture wherever it has drawn the cursor.
  return fmt::format("\033[?2026h\033[?25l{}{}\033[?2026l", bytes,
                     shown_.cursor ? "\033[?25h" : "");
}

std::string PixelWriter::erase() const {
  const std::string_view kitty =
      output_.mode == PictureMode::kitty ? "\033_Ga=d,d=A,q=2\033\\" : "";
  return fmt::format("{}\033[m\033[2J", kitty);
}

bool PixelWriter::has_changed(const Canvas& canvas, Position at) const {
  return shown_.rows() == 0 || canvas.at(at) != shown_.at(at);
}

// Writing in a cell also wipes any sixel or iTerm2 image from it.
void PixelWriter::write_text(const Canvas& canvas, std::string& bytes) const {
  std::optional<Position> cursor;
  std::optional<Look> look;
  for_each_cell({0, 0, canvas.columns(), canvas.rows()}, [&](Position at) {
    const Glyph& glyph = canvas.at(at);
    if (glyph.character == 0 || !has_changed(canvas, at)) return;
    if (cursor != at) bytes += move_to(at);
    if (look != glyph.look) bytes += sequence_for(glyph.look);
    look = glyph.look;
    if (glyph.character < 0x80 && glyph.mark == 0) {
      bytes += static_cast<char>(glyph.character);
      cursor = {at.column + 1, at.row};
    } else {
      bytes += to_utf8({&glyph.character, 1}) + to_utf8({&glyph.mark, glyph.mark != 0 ? 1U : 0U});
      cursor.reset();  // Terminals disagree about the widths of some characters.
    }
  });
  if (look) bytes += "\033[m";
}

std::vector<bool> PixelWriter::find_cells_to_send(const Canvas& canvas, std::string& bytes) {
  std::vector<bool> to_send(static_cast<std::size_t>(canvas.columns()) * canvas.rows());
  const auto send = [&](Position at) {
    if (canvas.at(at).picture != 0) to_send[at.row * canvas.columns() + at.column] = true;
  };
  const auto is_stale = [&](Position at) {
    if (output_.mode != PictureMode::kitty || shown_.rows() == 0) return has_changed(canvas, at);
    return canvas.at(at).picture != shown_.at(at).picture;
  };
  for_each_cell({0, 0, canvas.columns(), canvas.rows()}, [&](Position at) {
    if (is_stale(at)) send(at);
  });
  std::erase_if(kitty_images_, [&](const KittyImage& image) {
    bool stale = false;
    for_each_cell(image.area, [&](Position at) { stale = stale || is_stale(at); });
    if (!stale) return false;
    bytes += fmt::format("\033_Ga=d,d=I,i={},q=2\033\\", image.id);
    for_each_cell(image.area, send);
    return true;
  });
  return to_send;
}

void PixelWriter::write_image(const Canvas& canvas, Area area, std::string& bytes) {
  std::string image = encode_image(output_.mode, canvas.pixels_in(area), {area.columns, area.rows});
  if (output_.mode == PictureMode::kitty) {
    // With an id, without moving the cursor, and without an answer. It could go behind the text,
    // but kitty 0.26 then garbles the whole window on a computer that has no graphics card.
    constexpr std::string_view start = "\033_G";
    image.insert(image.find(start) + start.size(), fmt::format("i={},C=1,q=2,", next_id_));
    kitty_images_.push_back({next_id_++, area});
  }
  bytes += move_to({area.left, area.top});
  bytes += image;
}

std::string PixelWriter::sequence_for(const Look& look) const {
  std::string sequence =
      fmt::format("\033[0{}{}{}{}{}", look.bold ? ";1" : "", look.dim ? ";2" : "",
                  look.italic ? ";3" : "", look.underline ? ";4" : "", look.reverse ? ";7" : "");
  for (const auto& [code, colour] : {std::pair(38, look.foreground), {48, look.background}}) {
    if (!colour || !colours_) continue;
    const Rgb shown = output_.mode == PictureMode::sixel ? as_sixel_shows(*colour) : *colour;
    sequence += fmt::format(";{};2;{};{};{}", code, shown.red, shown.green, shown.blue);
  }
  return sequence + 'm';
}

}  // namespace twinlamp::frontends
