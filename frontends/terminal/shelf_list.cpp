#include "twinlamp/frontends/terminal/shelf_list.hpp"

#include <algorithm>
#include <utility>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

struct ShelfColumn {
  std::string_view heading;
  int widest = 0;
  std::string (*text)(const ShelfEntry&);
};

constexpr ShelfColumn author_column{
    "Author", 32, [](const ShelfEntry& entry) { return entry.card.label.author; }};
constexpr ShelfColumn place_column{"Place", 20, describe_place};
constexpr ShelfColumn played_column{
    "Last played", 14, [](const ShelfEntry& entry) {
      return entry.progress ? describe_day(entry.progress->saved_ms / 1000) : "";
    }};

/// Those that follow the title. The one that gives the order is the last to be left out.
std::vector<ShelfColumn> columns_for(int room, ShelfOrder order) {
  constexpr int narrowest = 14;
  ShelfColumn first = order == ShelfOrder::played ? played_column : author_column;
  first.widest = std::clamp(room * 2 / 3 - 16, narrowest, first.widest);
  if (room < 40) return {};
  if (room < 78) return {first};
  if (room < 104) return {author_column, played_column};
  return {author_column, place_column, played_column};
}

/// It is the title that is cut short, and not what tells it from another.
std::string title_within(const ShelfEntry& entry, int room) {
  const std::string whole = describe_title(entry);
  const std::string edition = whole.substr(entry.card.title().size());
  const int left = room - columns_of(edition);
  return left >= 6 ? clipped(entry.card.title(), left) + edition : clipped(whole, room);
}

}  // namespace

ShelfList::ShelfList(std::vector<ShelfEntry> entries, ShelfOrder order) {
  set(std::move(entries), order);
  const auto latest = std::ranges::max_element(entries_, {}, [](const ShelfEntry& entry) {
    return entry.progress ? entry.progress->saved_ms : 0;
  });
  rows_.choose(latest - entries_.begin());
}

const ShelfEntry* ShelfList::chosen() const {
  return matches_.empty() ? nullptr : &entries_[matches_[rows_.chosen()]];
}

void ShelfList::set(std::vector<ShelfEntry> entries, ShelfOrder order) {
  const std::string id = chosen() ? chosen()->card.id : "";
  entries_ = std::move(entries);
  order_ = order;
  put_in_order(entries_, order_);
  search_ = ShelfSearch(entries_);
  matches_ = search_.matches(query_);
  lay_out();
  choose(id);
}

void ShelfList::search(std::string query) {
  if (query == query_) return;
  const std::string id = chosen() ? chosen()->card.id : "";
  query_ = std::move(query);
  matches_ = search_.matches(query_);
  lay_out();
  query_.empty() ? choose(id) : rows_.choose(search_.likeliest(matches_, query_));
}

void ShelfList::choose(std::string_view id) {
  for (std::size_t row = 0; row < matches_.size(); ++row) {
    if (entries_[matches_[row]].card.id == id) return rows_.choose(row);
  }
}

void ShelfList::lay_out() {
  constexpr int gap = 2;
  const std::vector<ShelfColumn> columns = columns_for(columns_, order_);
  int for_title = columns_;
  for (const ShelfColumn& column : columns) for_title -= column.widest + gap;
  // The headings are padded, so that the columns stay still while the search changes the rows.
  const auto padded = [](std::string_view heading, int width) {
    return std::string(heading).append(std::max<std::ptrdiff_t>(width - std::ssize(heading), 0),
                                       ' ');
  };
  Table table{{padded("Title", for_title)}};
  for (const ShelfColumn& column : columns)
    table[0].push_back(padded(column.heading, column.widest));
  for (const std::size_t place : matches_) {
    const ShelfEntry& entry = entries_[place];
    std::vector<std::string>& row = table.emplace_back();
    row.push_back(columns_ == 0 ? "" : title_within(entry, for_title));
    for (const ShelfColumn& column : columns)
      row.push_back(clipped(column.text(entry), column.widest));
  }
  const std::size_t row = rows_.chosen();
  rows_ = ChoiceList(std::move(table), {0});
  rows_.choose(row);
}

void ShelfList::paint(Canvas& canvas, Area area, const Palette& palette) {
  if (std::exchange(columns_, area.columns) != area.columns) lay_out();
  rows_.paint(canvas, area, palette);
  if (matches_.empty() && !query_.empty()) {
    canvas.write({area.left, area.top + 1},
                 clipped("Nothing matches. Esc shows all.", area.columns), palette.plain());
  }
}

}  // namespace twinlamp::frontends
