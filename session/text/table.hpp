// Rows of words, to be lined up in columns.
#pragma once

#include <string>
#include <vector>

namespace twinlamp {

/// Its first row holds the headings.
using Table = std::vector<std::vector<std::string>>;

/// The width in columns of each of the table's columns.
std::vector<int> column_widths(const Table& table);

/// A line for each row, with the columns lined up.
std::vector<std::string> lines_of(const Table& table);

}  // namespace twinlamp
