#include "twinlamp/zmachine/screen/text_box.hpp"

#include <algorithm>

namespace twinlamp::zmachine {
namespace {

/// About as much prose as a very large terminal shows.
constexpr std::size_t most_cells_kept = 8000;
constexpr std::size_t most_pictures_kept = 100;

constexpr Cell gap{u' ', {.background = colour::transparent}};

Area top_row_of(const Window& window) {
  Area area = window.area();
  area.height = font_height;
  return area;
}

bool stands_in(const Area& window, const Layer& layer) {
  return layer.picture && window.contains(layer.clip) && layer.area.x >= window.x &&
         layer.area.x + layer.area.width <= window.x + window.width;
}

/// Reads the text and pictures of one window off the screen, a row at a time.
class RowReader {
 public:
  RowReader(const Canvas& canvas, int number, const Window& window)
      : canvas_(canvas), number_(number), block_(canvas.cells_in(window.area())) {
    for (const Layer& layer : canvas.layers()) {
      if (pictures_.size() == most_pictures_kept) break;
      if (stands_in(window.area(), layer)) pictures_.push_back(&layer);
    }
  }

  int top() const { return block_.y; }
  int bottom() const { return block_.y + block_.height; }

  /// The column after the row's last character, or the window's first column if it has none.
  int end_of(int row) const {
    int end = block_.x + block_.width;
    while (end > block_.x && !owns(end - 1, row)) --end;
    return end;
  }
  bool has_text(int row) const { return end_of(row) > block_.x; }
  int drop_of(int row) const { return has_text(row) ? last_placing(row).drop : 0; }
  bool starts_picture(int row) const {
    return std::ranges::any_of(pictures_, [&](auto* layer) { return first_row(*layer) == row; });
  }

  /// Adds the row as far as column `end`, with nothing after it.
  void read(int row, int end, RunningText& text) const {
    for (const Layer* layer : pictures_) {
      if (first_row(*layer) != row) continue;
      text.pictures.push_back(
          {static_cast<Address>(text.cells.size()), *layer, text_beside(*layer)});
    }
    read_cells(row, end, text);
  }

  /// Adds what stands between the row and the next: a line feed, a space or nothing.
  void end_row(int row, RunningText& text) const {
    const Placing::Wrap wrap = has_text(row) ? last_placing(row).wrap : Placing::Wrap::none;
    if (wrap == Placing::Wrap::none) text.cells.push_back({u'\n'});
    if (wrap == Placing::Wrap::with_space) text.cells.push_back({u' ', text.cells.back().style});
  }

  bool is_a_design() const {
    return std::ranges::any_of(pictures_, [&](const Layer* layer) {
      return has_text_over(*layer) || std::ranges::any_of(pictures_, [&](const Layer* other) {
               return other != layer && (layer->clip & other->clip).height > font_height / 2;
             });
    });
  }

 private:
  static int first_row(const Layer& layer) { return Canvas::row_at(layer.area.y); }

  bool owns(int column, int row) const { return canvas_.placing(column, row).window == number_; }
  const Placing& last_placing(int row) const { return canvas_.placing(end_of(row) - 1, row); }

  void read_cells(int row, int end, RunningText& text) const {
    const bool beside_picture = std::ranges::any_of(pictures_, [row](const Layer* layer) {
      const int foot = layer->area.y + layer->area.height;
      return first_row(*layer) <= row && row * font_height < foot + font_height / 2;
    });
    int column = block_.x;
    // A margin is no part of the text, unless it indents a paragraph.
    const bool starts_paragraph = text.cells.empty() || text.cells.back().character == '\n';
    while ((beside_picture || !starts_paragraph) && column < end && !owns(column, row)) ++column;
    for (; column < end; ++column) {
      text.cells.push_back(owns(column, row) ? canvas_.cell(column, row) : gap);
    }
  }

  Address text_beside(const Layer& layer) const {
    const Area level = canvas_.cells_in(layer.clip) & block_;
    RunningText text;
    bool has_any = false;
    for (int row = level.y; row < level.y + level.height; ++row) {
      has_any = has_any || has_text(row);
      read_cells(row, end_of(row), text);
      end_row(row, text);
    }
    return has_any ? static_cast<Address>(text.cells.size()) : 0;
  }

  bool has_text_over(const Layer& layer) const {
    const Area cells = canvas_.cells_in(layer.clip);
    for (int i = 0; i < cells.width * cells.height; ++i) {
      const int column = cells.x + i % cells.width;
      const int row = cells.y + i / cells.width;
      // Text is rounded to cells, so it may seem to touch the edge of a picture that it stands by.
      const int middle = row * font_height + canvas_.placing(column, row).drop + font_height / 2;
      const Area core{column * font_width, middle - 4, font_width, 8};
      if (owns(column, row) && layer.clip.contains(core)) return true;
    }
    return false;
  }

  const Canvas& canvas_;
  int number_;
  Area block_;  ///< The window's cells.
  std::vector<const Layer*> pictures_;
};

/// Drops whole paragraphs from the start, where it can.
void trim_to_limit(RunningText& text) {
  if (text.cells.size() <= most_cells_kept && text.pictures.size() <= most_pictures_kept) return;
  const auto least = text.cells.begin() + std::ssize(text.cells) / 8;
  const auto line_feed = std::ranges::find(least, text.cells.end(), u'\n', &Cell::character);
  const auto end = line_feed == text.cells.end() ? least : line_feed + 1;
  const auto dropped = static_cast<Address>(end - text.cells.begin());
  text.cells.erase(text.cells.begin(), end);
  std::erase_if(text.pictures, [&](const auto& picture) { return picture.offset < dropped; });
  for (PictureInText& picture : text.pictures) picture.offset -= dropped;
}

}  // namespace

bool TextBox::holds(const Layer& layer) const { return stands_in(area, layer); }

void ScrolledText::keep(const Canvas& canvas, int number, const Window& window, int pixels) {
  if (top_row_ != top_row_of(window) || pixels < 0) *this = {};
  top_row_ = top_row_of(window);
  const RowReader rows(canvas, number, window);
  for (int row = rows.top(); row < rows.bottom(); ++row) {
    if (Canvas::row_at(row * font_height + rows.drop_of(row) - pixels) >= rows.top()) break;
    rows.read(row, rows.end_of(row), text_);
    rows.end_row(row, text_);
  }
  trim_to_limit(text_);
}

void ScrolledText::note_painting(const Area& painted) {
  if (painted.contains(top_row_)) *this = {};
}

RunningText ScrolledText::above(const Window& window) const {
  return top_row_ == top_row_of(window) ? text_ : RunningText{};
}

bool ScrolledText::is_valid() const {
  return top_row_.is_valid() &&
         std::ranges::is_sorted(text_.pictures, {}, &PictureInText::offset) &&
         std::ranges::all_of(text_.pictures, [&](const PictureInText& picture) {
           return picture.offset <= text_.cells.size() && picture.layer.is_valid();
         });
}

std::optional<TextBox> read_text_box(const Canvas& canvas, int number, const Window& window,
                                     const ScrolledText& scrolled, bool has_cursor) {
  const RowReader rows(canvas, number, window);
  TextBox box{number, window.area(), scrolled.above(window)};
  bool has_text = false;
  int last = rows.top();
  for (int row = rows.top(); row < rows.bottom(); ++row) {
    has_text |= rows.has_text(row);
    if (rows.has_text(row) || rows.starts_picture(row)) last = row;
  }
  if (rows.top() == rows.bottom() ||
      (box.text.cells.empty() && (!has_text || rows.is_a_design()))) {
    return std::nullopt;
  }

  const Area cursor = window.at_cursor(0, 0);
  const int cursor_row = std::clamp(Canvas::row_at(cursor.y), rows.top(), rows.bottom() - 1);
  const int cursor_column = std::clamp(Canvas::column_at(cursor.x), 0, canvas.columns());
  const int first_unread = std::max(cursor_row - std::max<int>(window.line_count, 0), rows.top());
  if (has_cursor) last = std::max(last, cursor_row);
  std::optional<std::size_t> unread_from;
  std::vector<Cell>& cells = box.text.cells;
  for (int row = rows.top(); row <= last; ++row) {
    if (row == first_unread && window.has(Window::scrolling)) unread_from = cells.size();
    const bool at_cursor = has_cursor && row == cursor_row;
    const int end = std::max(rows.end_of(row), at_cursor ? cursor_column : 0);
    const std::size_t start = cells.size();
    rows.read(row, end, box.text);
    if (at_cursor) {
      box.cursor = cells.size() - std::min<std::size_t>(end - cursor_column, cells.size() - start);
    }
    if (row < last) rows.end_row(row, box.text);
  }
  box.unread = cells.size() - unread_from.value_or(cells.size());
  return box;
}

// A line was wrapped if the first word of the next would not have fitted on it.
void guess_placings(Canvas& canvas, const Window& main_window) {
  const Area block = canvas.cells_in(main_window.area());
  const int right = block.x + block.width;
  std::optional<int> end_before;  // Of the row before, if that has text.
  for (int row = block.y; row < block.y + block.height; ++row) {
    std::optional<int> end;
    int first_word = 0;
    bool in_first_word = true;
    for (int column = block.x; column < right; ++column) {
      const Cell& cell = canvas.cell(column, row);
      if (cell.character == 0 || !cell.flowing) continue;
      canvas.placing(column, row).window = 0;
      in_first_word = in_first_word && cell.character != ' ';
      first_word += in_first_word ? 1 : 0;
      end = column + 1;
    }
    if (end_before && first_word > 0 && *end_before + first_word + 1 >= right) {
      const bool has_space = canvas.cell(*end_before - 1, row - 1).character == ' ';
      canvas.placing(*end_before - 1, row - 1).wrap =
          has_space ? Placing::Wrap::direct : Placing::Wrap::with_space;
    }
    end_before = end;
  }
}

}  // namespace twinlamp::zmachine
