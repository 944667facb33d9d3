#include "twinlamp/session/player/saves/summaries.hpp"

#include <array>

#include <fmt/core.h>

namespace twinlamp {
namespace {

std::string local_time(std::time_t time, const char* format) {
  std::tm local{};
  if (time == 0 || localtime_r(&time, &local) == nullptr) return "";
  std::array<char, 40> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

}  // namespace

std::string describe_play_time(std::int64_t milliseconds) {
  const std::int64_t minutes = milliseconds / 60'000;
  if (minutes == 0) return fmt::format("{} s", milliseconds / 1000);
  if (minutes < 60) return fmt::format("{} min", minutes);
  return fmt::format("{} h {:02} min", minutes / 60, minutes % 60);
}

std::string describe_day(std::time_t time) {
  const std::string day = local_time(time, "%F");
  return day == local_time(std::time(nullptr), "%F") ? local_time(time, "today %-I:%M %P") : day;
}

std::string describe_score(const Progress& progress) {
  return progress.score ? std::to_string(*progress.score) : "";
}

Table describe_saves(const std::vector<SaveSummary>& saves,
                     const std::optional<std::set<std::string>>& on_server) {
  Table table{{"", "Name", "Room", "Score", "Moves", "Date"}};
  if (on_server) table.back().emplace_back("Server");
  for (const auto& [name, progress, lineage] : saves) {
    table.push_back({std::to_string(table.size()), name, progress.room, describe_score(progress),
                     std::to_string(progress.moves),
                     local_time(progress.saved_ms / 1000, "%F %-I:%M %P")});
    if (on_server) table.back().emplace_back(on_server->contains(name) ? "yes" : "no");
  }
  return table;
}

}  // namespace twinlamp
