#include "twinlamp/session/player/shelf/describing.hpp"

#include <algorithm>
#include <array>
#include <ctime>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

std::string describe_score(const Progress& progress) {
  return progress.score ? std::to_string(*progress.score) : "";
}

std::string local_time(std::time_t time, const char* format) {
  std::tm local{};
  if (time == 0 || localtime_r(&time, &local) == nullptr) return "";
  std::array<char, 40> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

std::string describe_day(std::time_t time) {
  const std::string day = local_time(time, "%F");
  return day == local_time(std::time(nullptr), "%F") ? local_time(time, "today %R") : day;
}

std::string describe_place(const ShelfEntry& entry) {
  if (!entry.problem.empty()) return "(cannot start)";
  if (!entry.progress) return "(new)";
  return entry.progress->ended ? "(finished)" : entry.progress->room;
}

}  // namespace

std::string describe_play_time(std::int64_t milliseconds) {
  const std::int64_t minutes = milliseconds / 60'000;
  if (minutes == 0) return fmt::format("{} s", milliseconds / 1000);
  if (minutes < 60) return fmt::format("{} min", minutes);
  return fmt::format("{} h {:02} min", minutes / 60, minutes % 60);
}

Table describe_shelf(const std::vector<ShelfEntry>& entries) {
  Table table{{"", "Title", "Kind", "Place", "Score", "Time", "Last played", "Id"}};
  for (const ShelfEntry& entry : entries) {
    const Progress progress = entry.progress.value_or(Progress{});
    table.push_back({std::to_string(table.size()), printable(entry.card.label.title),
                     entry.card.label.kind, describe_place(entry), describe_score(progress),
                     entry.progress ? describe_play_time(progress.play_ms) : "",
                     describe_day(progress.saved_ms / 1000), entry.card.id});
  }
  return table;
}

Table describe_saves(const std::vector<SaveSummary>& saves) {
  Table table{{"", "Name", "Room", "Score", "Moves", "Date"}};
  for (const auto& [name, progress] : saves) {
    table.push_back({std::to_string(table.size()), name, progress.room, describe_score(progress),
                     std::to_string(progress.moves),
                     local_time(progress.saved_ms / 1000, "%F %R")});
  }
  return table;
}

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
