#include "twinlamp/session/transcripts/compare/other_windows.hpp"

#include <variant>

#include "twinlamp/session/transcripts/describing.hpp"

namespace twinlamp {
namespace {

bool top_row_is_status_line(const Session& session) {
  if (!std::holds_alternative<KeyWait>(session.wait())) return true;
  const Status status = session.status();
  return status.score || status.moves || status.time;
}

void drop_blank_end(std::string& text, const char* blanks) {
  text.resize(text.find_last_not_of(blanks) + 1);
}

}  // namespace

OtherWindows other_windows_of(const Session& session) {
  Screen screen = session.screen();
  if (screen.grid.empty()) return {};
  if (!screen.status_bar && top_row_is_status_line(session)) screen.grid.front().clear();
  OtherWindows windows;
  for (const std::string& line : grid_lines(screen)) windows.text += line + '\n';
  for (const std::vector<Cell>& row : screen.grid) {
    for (const Cell& cell : row) windows.highlights += cell.style.reverse ? '#' : ' ';
    drop_blank_end(windows.highlights, " ");
    windows.highlights += '\n';
  }
  drop_blank_end(windows.text, "\n");
  drop_blank_end(windows.highlights, "\n");
  return windows;
}

}  // namespace twinlamp
