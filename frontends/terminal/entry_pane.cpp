#include "twinlamp/frontends/terminal/entry_pane.hpp"

#include <algorithm>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/wrapping.hpp"

namespace twinlamp::frontends {

void EntryPane::load(const ShelfEntry& entry) {
  cover_.reset();
  cartridge_ = load_to_describe(entry);
  loaded_from_ = entry.card.path;
  if (!cartridge_ || !cartridge_->cover()) return;
  try {
    desk_.console().prepare_for_pictures();
  } catch (const BadInput&) {
    return;  // Without libchafa there is still the text.
  }
  if (desk_.console().picture_output().mode != PictureMode::none)
    cover_.emplace(desk_.console(), *cartridge_);
}

std::vector<EntryLine> EntryPane::lines_for(const ShelfEntry& entry) const {
  return describe_entry(entry, has_loaded(entry) ? cartridge_.get() : nullptr);
}

Look EntryPane::look_of(EntryLine::Part part) const {
  if (part == EntryLine::Part::title) return desk_.palette().heading();
  if (part == EntryLine::Part::small_print) return desk_.palette().quiet();
  Look look = desk_.palette().plain();
  look.italic = part == EntryLine::Part::headline;
  return look;
}

Page EntryPane::page_for(const ShelfEntry& entry) const {
  Page page{"About"};
  for (EntryLine& line : lines_for(entry)) page.lines.push_back(std::move(line.text));
  return page;
}

int EntryPane::paint_cover(Canvas& canvas, Area most) {
  constexpr int fewest_rows = 4;
  const std::optional<PictureId> id = cover_ ? cartridge_->cover() : std::nullopt;
  const Image* image = id && most.rows >= fewest_rows ? cover_->image(*id) : nullptr;
  if (image == nullptr) return 0;
  const auto [columns, rows] =
      cells_to_fit(*image, {most.columns, most.rows}, desk_.console().picture_output().cell);
  const Rectangle whole{0, 0, columns * cell_width, rows * cell_height};
  cover_->paint(canvas, {most.left, most.top, columns, rows}, {{whole, whole, *id}},
                desk_.palette().plain());
  return rows + 1;
}

void EntryPane::paint(Canvas& canvas, Area area, const ShelfEntry& entry) {
  constexpr int rows_for_text = 10;
  const int for_cover = std::min(area.rows / 2, area.rows - rows_for_text);
  const int top =
      area.top +
      (has_loaded(entry) ? paint_cover(canvas, {area.left, area.top, area.columns, for_cover}) : 0);
  const int room = area.top + area.rows - top;
  std::vector<EntryLine> rows;
  for (const auto& [part, text] : lines_for(entry)) {
    if (text.empty() && room < 8) continue;
    for (const std::string_view row : wrapped(text, area.columns)) {
      rows.push_back({part, std::string(row)});
    }
  }
  if (std::ssize(rows) > room && room > 0) {
    rows.resize(room);
    rows.back() = {EntryLine::Part::small_print, "→ more"};
  }
  for (int i = 0; i < std::min(static_cast<int>(rows.size()), room); ++i) {
    canvas.write({area.left, top + i}, rows[i].text, look_of(rows[i].part));
  }
}

}  // namespace twinlamp::frontends
