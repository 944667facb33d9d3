#include "twinlamp/session/text/table.hpp"

#include <algorithm>
#include <cstddef>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {

std::vector<int> column_widths(const Table& table) {
  std::vector<int> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], columns_of(row[i]));
  }
  return widths;
}

std::vector<std::string> lines_of(const Table& table) {
  const std::vector<int> widths = column_widths(table);
  std::vector<std::string> lines;
  for (const auto& row : table) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += row[i] + std::string(widths[i] - columns_of(row[i]) + 2, ' ');
    }
    lines.push_back(line.erase(line.find_last_not_of(' ') + 1));
  }
  return lines;
}

}  // namespace twinlamp
