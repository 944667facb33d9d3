// The menu's list: those of the shelf's entries that match the search, in the order chosen.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/frontends/terminal/choice_list.hpp"
#include "twinlamp/session/player/shelf/browsing.hpp"

namespace twinlamp::frontends {

class ShelfList {
 public:
  /// Starts at the entry that was played last.
  ShelfList(std::vector<ShelfEntry> entries, ShelfOrder order);

  const std::vector<ShelfEntry>& entries() const { return entries_; }
  ShelfOrder order() const { return order_; }
  std::size_t match_count() const { return matches_.size(); }
  /// Null if nothing matches.
  const ShelfEntry* chosen() const;

  /// The same entry stays chosen, or if it has gone, the same row.
  void set(std::vector<ShelfEntry> entries, ShelfOrder order);
  /// Chooses the likeliest match. Clearing the search leaves the choice as it is.
  void search(std::string query);
  void choose(std::string_view id);

  /// False if the stroke chooses no row.
  bool handle(const Stroke& stroke) { return rows_.handle(stroke); }
  void paint(Canvas& canvas, Area area, const Palette& palette);

 private:
  void lay_out();

  std::vector<ShelfEntry> entries_;
  ShelfOrder order_ = ShelfOrder::title;
  ShelfSearch search_{{}};
  std::string query_;
  std::vector<std::size_t> matches_;
  int columns_ = 0;  ///< That the rows were laid out for.
  ChoiceList rows_{{{""}}, {0}};
};

}  // namespace twinlamp::frontends
