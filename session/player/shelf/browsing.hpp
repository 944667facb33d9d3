// Finding one's way round a full shelf: its order, searching it, and telling editions apart. None
// of these heeds letter case, accents or punctuation.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/shelf/settings.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp {

/// Gives each entry that shares its title with another an `edition`: the least that tells it apart.
void name_editions(std::vector<ShelfEntry>& entries);

/// A title goes under its first word but for "The", "A" or "An", with numbers in their own order.
/// An author goes by the first one's last name. Those that cannot start come last in any order.
void put_in_order(std::vector<ShelfEntry>& entries, ShelfOrder order);

class ShelfSearch {
 public:
  explicit ShelfSearch(const std::vector<ShelfEntry>& entries);

  /// The places, in order, of the entries that have each word of the query somewhere in their
  /// titles, authors, headlines, years and ids.
  std::vector<std::size_t> matches(std::string_view query) const;
  /// Which of those matches is likeliest: the first whose title starts with the query, or else 0.
  std::size_t likeliest(const std::vector<std::size_t>& matches, std::string_view query) const;

 private:
  std::vector<std::string> texts_;  ///< One for each entry, which starts with its title.
};

/// Just the entries that match.
std::vector<ShelfEntry> matching(std::vector<ShelfEntry> entries, std::string_view query);

}  // namespace twinlamp
