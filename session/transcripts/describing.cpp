#include "twinlamp/session/transcripts/describing.hpp"

#include <array>
#include <variant>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {

std::vector<std::string> grid_lines(const Screen& screen) {
  std::vector<std::string> lines;
  for (const std::vector<Cell>& row : screen.grid) {
    std::u32string characters;
    for (const Cell& cell : row) characters += cell.character == 0 ? U' ' : cell.character;
    lines.push_back(to_utf8(characters.substr(0, characters.find_last_not_of(U' ') + 1)));
  }
  return lines;
}

std::string_view waiting_for(const Wait& wait) {
  if (std::holds_alternative<LineWait>(wait)) return "line";
  if (std::holds_alternative<KeyWait>(wait)) return "key";
  return std::holds_alternative<FileWait>(wait) ? "file" : "ended";
}

std::string describe(const Wait& wait) {
  if (const auto* faulted = std::get_if<Faulted>(&wait)) return "fault: " + faulted->message;
  if (std::holds_alternative<Ended>(wait)) return "the game has ended";
  if (const auto* file = std::get_if<FileWait>(&wait)) {
    // In the order of `FilePurpose`.
    constexpr std::array uses{"save in",
                              "restore from",
                              "write data to",
                              "read data from",
                              "keep a transcript in",
                              "record commands in",
                              "replay commands from"};
    return fmt::format("waiting for a file to {}",
                       uses.at(static_cast<std::size_t>(file->purpose)));
  }
  return fmt::format("waiting for a {}", waiting_for(wait));
}

std::string failure_in(const Reply& reply) {
  if (const auto* failed = reply.find<RuleFailed>()) return "a rule failed: " + failed->message;
  return std::holds_alternative<Faulted>(reply.wait) ? describe(reply.wait) : "";
}

std::string describe(const Status& status) {
  std::string text = status.room;
  if (status.score) text += fmt::format("  Score: {}", *status.score);
  if (status.moves) text += fmt::format("  Moves: {}", *status.moves);
  if (status.time) text += "  Time: " + describe(*status.time);
  return text;
}

// Taking 12 from any hour over 12 is what lets a story stop its clock at 99:99, with the hour 111.
std::string describe(ClockTime time) {
  const int hours = time.hours > 12 ? time.hours - 12 : time.hours == 0 ? 12 : time.hours;
  return fmt::format("{}:{:02} {}", hours, time.minutes, time.hours >= 12 ? "pm" : "am");
}

}  // namespace twinlamp
