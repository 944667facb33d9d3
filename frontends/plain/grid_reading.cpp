#include "twinlamp/frontends/plain/grid_reading.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

/// Words on one row with single spaces between them.
struct Phrase {
  std::string text;
  std::size_t start = 0;  ///< The columns of its first character, and of the one after its last.
  std::size_t end = 0;
  Style style;          ///< Of its first character.
  bool marked = false;  ///< A ">" stands before it.
};

/// Unicode's blocks of box drawing, block elements and geometric shapes.
bool is_drawing(char32_t character) { return character >= 0x2500 && character <= 0x25FF; }

char32_t spoken(const Cell& cell) {
  return cell.character == 0 || is_drawing(cell.character) ? U' ' : cell.character;
}

/// Those with no letter or digit are left out, as they are parts of a drawing.
std::vector<Phrase> phrases_in(std::span<const Cell> row) {
  std::u32string line;
  for (const Cell& cell : row) line += spoken(cell);
  std::vector<Phrase> phrases;
  bool marked = false;
  for (std::size_t start = 0; (start = line.find_first_not_of(U' ', start)) != line.npos;) {
    if (std::u32string_view(line).substr(start).starts_with(U"> ")) {
      marked = true;
      ++start;
      continue;
    }
    const std::size_t end = line.find_last_not_of(U' ', line.find(U"  ", start)) + 1;
    const std::u32string text = line.substr(start, end - start);
    if (std::ranges::any_of(text, is_letter_or_digit)) {
      phrases.push_back({to_utf8(text), start, end, row[start].style, marked});
    }
    marked = false;
    start = end;
  }
  return phrases;
}

/// The only one of the items for which `look` gives something different from all the others.
template <class Look>
const Phrase* odd_one_out(const std::vector<const Phrase*>& items, Look look) {
  const auto count_like = [&](const Phrase* one) {
    return static_cast<std::size_t>(std::ranges::count_if(
        items, [&](const Phrase* item) { return look(*item) == look(*one); }));
  };
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Phrase* another = items[i == 0 ? 1 : 0];
    if (count_like(items[i]) == 1 && count_like(another) == items.size() - 1) return items[i];
  }
  return nullptr;
}

const Phrase* selected_among(const std::vector<const Phrase*>& items) {
  if (items.size() < 2) return nullptr;
  const auto is_marked = [](const Phrase* item) { return item->marked; };
  if (std::ranges::count_if(items, is_marked) == 1) return *std::ranges::find_if(items, is_marked);
  // Of two, neither is the odd one, so it is the one in reverse video.
  if (items.size() == 2) {
    if (items[0]->style.reverse == items[1]->style.reverse) return nullptr;
    return items[items[0]->style.reverse ? 0 : 1];
  }
  const Phrase* odd = odd_one_out(items, [](const Phrase& item) { return item.style.reverse; });
  return odd ? odd : odd_one_out(items, [](const Phrase& item) {
    return std::tuple(item.style.foreground, item.style.background);
  });
}

}  // namespace

std::string words_of(const std::vector<Cell>& row) {
  std::string words;
  for (const Phrase& phrase : phrases_in(row)) words += (words.empty() ? "" : "  ") + phrase.text;
  return words;
}

std::optional<std::string> selected_item(const Screen& screen) {
  // The top row is a status line or a heading, and never an item.
  std::vector<std::vector<Phrase>> rows;
  for (std::size_t row = 1; row < screen.grid.size(); ++row)
    rows.push_back(phrases_in(screen.grid[row]));

  // A menu's items line up on their left edge or on their right.
  for (const auto edge : {&Phrase::start, &Phrase::end}) {
    const auto lined_up = [&](std::size_t row, const Phrase& with) -> const Phrase* {
      if (row >= rows.size()) return nullptr;
      const auto found = std::ranges::find(rows[row], with.*edge, edge);
      return found == rows[row].end() ? nullptr : &*found;
    };
    for (std::size_t top = 0; top < rows.size(); ++top) {
      for (const Phrase& first : rows[top]) {
        if (top > 0 && lined_up(top - 1, first)) continue;
        std::vector<const Phrase*> items;
        while (const Phrase* item = lined_up(top + items.size(), first)) items.push_back(item);
        if (const Phrase* selected = selected_among(items)) return selected->text;
      }
    }
  }
  return std::nullopt;
}

std::optional<FormField> field_at_cursor(const Screen& screen) {
  if (screen.whole || !screen.cursor) return std::nullopt;
  const auto [column, row] = *screen.cursor;
  if (row < 0 || column < 0 || std::cmp_greater_equal(row, screen.grid.size())) return std::nullopt;
  const std::vector<Cell>& cells = screen.grid[row];
  std::u32string before;
  for (const Cell& cell : std::span(cells).first(std::min<std::size_t>(column, cells.size()))) {
    before += spoken(cell);
  }
  // A colon that the player has typed has a letter after it, or the cursor.
  std::size_t colon = before.rfind(U": ");
  if (colon == before.npos) colon = before.rfind(U':');
  if (colon == before.npos) return std::nullopt;
  const std::vector<Phrase> phrases = phrases_in(std::span(cells).first(colon + 1));
  if (phrases.empty()) return std::nullopt;
  const std::size_t typed_from = std::min(before.find_first_not_of(U' ', colon + 1), before.size());
  return FormField{row, phrases.back().text, to_utf8(before.substr(typed_from))};
}

}  // namespace twinlamp::frontends
