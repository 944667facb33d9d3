#include "twinlamp/session/player/shelf/describing.hpp"

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

std::string describe_place(const ShelfEntry& entry) {
  if (!entry.problem.empty()) return "(cannot start)";
  if (!entry.progress) return "(new)";
  return entry.progress->ended ? "(finished)" : entry.progress->room;
}

}  // namespace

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

}  // namespace twinlamp
