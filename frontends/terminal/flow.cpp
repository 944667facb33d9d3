#include "twinlamp/frontends/terminal/flow.hpp"

#include <algorithm>

#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/text/wrapping.hpp"

namespace twinlamp::frontends {
namespace {

/// Holds the cursor's cell at the end of the line, where a space would hang past the edge.
constexpr std::string_view no_break_space = "\u00A0";

int row_holding(const std::vector<std::size_t>& starts, std::size_t offset) {
  return static_cast<int>(std::ranges::upper_bound(starts, offset) - starts.begin()) - 1;
}

}  // namespace

Flow::Flow(const Scrollback& scrollback, const LineEditor* editor,
           std::optional<TextPosition> limit, int columns)
    : scrollback_(scrollback), live_(scrollback.prompt()), columns_(columns) {
  std::string& text = live_.prose.text;
  if (editor != nullptr) {
    live_.typed_from = text.size();
    cursor_ = {scrollback.last(), text.size() + editor->cursor()};
    text += editor->text();
    text += no_break_space;
  }
  end_ = {scrollback.last(), text.size()};
  if (limit) end_ = std::clamp(*limit, {scrollback.first(), 0}, end_);
}

void Flow::show_cursor_at_end() {
  if (end_ != TextPosition{scrollback_.last(), live_.prose.text.size()}) return;
  cursor_ = end_;
  live_.prose.text += no_break_space;
  end_.offset = live_.prose.text.size();
}

const Paragraph& Flow::paragraph(std::size_t number) const {
  return number == scrollback_.last() ? live_ : scrollback_[number];
}

// A hidden paragraph has no rows. The first and last are never hidden, so a move ends on a row.
std::vector<std::size_t> Flow::starts_in(std::size_t number) const {
  const bool is_between = number != scrollback_.first() && number != end_.paragraph;
  if (hides_pictures_ && is_between && !paragraph(number).picture.empty()) return {};
  std::vector<std::size_t> starts = row_starts(paragraph(number).prose.text, columns_);
  if (number == end_.paragraph) starts.resize(row_holding(starts, end_.offset) + 1);
  return starts;
}

TextPosition Flow::moved(TextPosition place, int rows) const {
  place = std::clamp(place, {scrollback_.first(), 0}, end_);
  std::size_t number = place.paragraph;
  std::vector<std::size_t> starts = starts_in(number);
  std::ptrdiff_t row = std::max(row_holding(starts, place.offset), 0) + rows;
  while (row < 0 && number > scrollback_.first()) {
    starts = starts_in(--number);
    row += std::ssize(starts);
  }
  while (row >= std::ssize(starts) && number < end_.paragraph) {
    row -= std::ssize(starts);
    starts = starts_in(++number);
  }
  return {number, starts[std::clamp<std::ptrdiff_t>(row, 0, std::ssize(starts) - 1)]};
}

TextPosition Flow::page_after(TextPosition place) const {
  for (std::size_t number = end_.paragraph; number > std::max(place.paragraph, scrollback_.first());
       --number) {
    if (paragraph(number).new_page) return {number, 0};
  }
  return place;
}

std::vector<Flow::Row> Flow::rows_from(TextPosition top, int count) const {
  std::vector<Row> rows;
  top = moved(top, 0);
  for (std::size_t number = top.paragraph; number <= end_.paragraph && std::ssize(rows) < count;
       ++number) {
    std::vector<std::size_t> starts = starts_in(number);
    starts.push_back(number == end_.paragraph ? end_.offset : paragraph(number).prose.text.size());
    for (std::size_t i = 0; i + 1 < starts.size() && std::ssize(rows) < count; ++i) {
      if (TextPosition{number, starts[i]} >= top)
        rows.push_back({{number, starts[i]}, starts[i + 1]});
    }
  }
  return rows;
}

void Flow::paint(Canvas& canvas, Area area, TextPosition top, const Palette& palette,
                 const Style& page, bool fading) const {
  const std::vector<Row> rows = rows_from(top, area.rows);
  int last_command = 0;
  for (int i = 0; fading && i < std::ssize(rows); ++i) {
    const TextPosition start = rows[i].start;
    if (start.offset == 0 && scrollback_[start.paragraph].typed_from != std::string::npos) {
      last_command = i;
    }
  }
  std::vector<Link> links;
  for (int i = 0; i < std::ssize(rows); ++i) {
    const std::size_t number = rows[i].start.paragraph;
    if (i == 0 || number != rows[i - 1].start.paragraph) links = links_in(number);
    paint_row(canvas, {area.left, area.top + i}, rows[i], palette, page, last_command - i, links);
  }
}

std::vector<Link> Flow::links_in(std::size_t number) const {
  const Paragraph& source = paragraph(number);
  if (!hotspots_ || number < hotspots_->first_paragraph || source.notice) return {};
  return hotspots_->offered.links_in(
      std::string_view(source.prose.text).substr(0, source.typed_from));
}

void Flow::paint_row(Canvas& canvas, Position at, const Row& row, const Palette& palette,
                     const Style& page, int age, const std::vector<Link>& links) const {
  const Paragraph& source = paragraph(row.start.paragraph);
  const auto& [text, styles] = source.prose;
  const bool text_before_typing = source.typed_from > 0;
  auto change = styles.begin();
  Style style;
  auto link = links.begin();
  for (std::size_t next = row.start.offset; next < std::min(row.end, text.size());) {
    const std::size_t here = next;
    for (; change != styles.end() && change->offset <= here; ++change) style = change->style;
    Look look = source.notice               ? palette.notice(page)
                : here >= source.typed_from ? palette.typed(text_before_typing ? style : page)
                                            : palette.story(style);
    if (row.start.paragraph == highlighted_.paragraph && here >= highlighted_.start &&
        here < highlighted_.end) {
      look.reverse = !look.reverse;
    }
    if (cursor_ == TextPosition{row.start.paragraph, here}) {
      canvas.cursor = {std::min(at.column, canvas.columns() - 1), at.row};
    }
    const char32_t character = next_character(text, next);
    while (link != links.end() && link->offset + link->length <= here) ++link;
    const bool hangs = character == U' ' && next == row.end;
    if (link != links.end() && link->offset <= here && !hangs) {
      look.underline = true;
      hotspots_->painted.push_back(
          {{at.column, at.row, columns_of(character), 1}, link->thing, link->command});
    }
    at.column = canvas.put(at, character == U'\u00A0' ? U' ' : character, palette.faded(look, age));
  }
}

}  // namespace twinlamp::frontends
