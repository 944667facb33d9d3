// The shelf and a cartridge's saves in words, as rows for a frontend to lay out.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp {

/// Its first row holds the headings.
using Table = std::vector<std::vector<std::string>>;

/// Such as "40 s", "12 min" or "3 h 05 min".
std::string describe_play_time(std::int64_t milliseconds);

/// Number, title, kind, place, score, play time, last played and id.
Table describe_shelf(const std::vector<ShelfEntry>& entries);

/// Number, name, room, score, moves and date.
Table describe_saves(const std::vector<SaveSummary>& saves);

/// The width in columns of each of the table's columns.
std::vector<int> column_widths(const Table& table);

/// A line for each row, with the columns lined up.
std::vector<std::string> lines_of(const Table& table);

}  // namespace twinlamp
