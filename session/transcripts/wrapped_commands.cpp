// Reading a command that runs on to the next line. There are three ways in which it may have been
// wrapped:
//
//     >put the lamp in      >put the lamp in t      >
//     the case              he case                 put the lamp in the case
//
// The first is how text is wrapped, the second is how a terminal does it, and the third is Frotz's.
#include <algorithm>
#include <string>
#include <vector>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/transcript.hpp"

namespace twinlamp {
namespace {

/// A transcript with only short lines does not show that it was wrapped so narrowly.
constexpr int narrowest_likely_width = 20;
constexpr int most_lines_of_a_command = 12;

/// One way to read a command.
struct Reading {
  std::string command;
  std::string_view rest;  ///< The transcript after it.
  bool likely = true;  ///< Each break in it is where wrapping would put one, before small letters.
};

/// Replies start with a capital, or are indented, and commands seldom are.
bool starts_small(std::string_view line) {
  return !line.empty() && line.front() >= 'a' && line.front() <= 'z';
}

/// `line` is the transcript's line with the prompt and the start of the command, which is `typed`.
std::vector<Reading> longer_readings(const std::string& typed, std::string_view line,
                                     std::string_view rest, int width) {
  std::vector<Reading> readings;
  Reading by_words{typed};
  std::string by_columns = typed + (line.ends_with(' ') ? " " : "");
  for (int count = 1; count < most_lines_of_a_command; ++count) {
    const std::string_view next = take_until(rest, '\n');
    if (trimmed(next).empty() || next.starts_with('>')) break;
    const bool is_moved_whole = by_words.command.empty();
    const std::string_view moved = is_moved_whole ? next : next.substr(0, next.find(' '));
    const bool was_full = columns_of(line) + 1 + columns_of(moved) > width;
    // A line of the reply must never pass for part of the command, since a game that ignores extra
    // words would then seem to agree. So a break in a short line needs other evidence.
    const bool reads_on = starts_small(next) && next.find_first_of(".!?:") == std::string::npos &&
                          by_words.command.find(' ') != std::string::npos;
    if (!was_full && !reads_on && !(is_moved_whole && starts_small(next))) break;
    (by_words.command += is_moved_whole ? "" : " ") += trimmed(next);
    by_words.rest = rest;
    // TAKE ALL is answered with lines such as "lamp: Taken."
    by_words.likely = by_words.likely && was_full && starts_small(next) &&
                      next.find(':') == std::string_view::npos;
    readings.push_back(by_words);
    if (is_moved_whole && columns_of(next) > width) break;
    by_columns += next;
    if (!is_moved_whole && columns_of(line) >= width) readings.push_back({by_columns, rest, false});
    line = next;
  }
  return readings;
}

}  // namespace

void TranscriptReader::join_wrapped(ScriptLine& command, const Trial& trial) {
  if (script_ || command.ended_by != KeyPress{} || rest_.empty()) return;
  std::string_view read = transcript_.text;
  read.remove_suffix(rest_.size());
  if (!read.ends_with('\n')) return;
  read.remove_suffix(1);
  const std::vector<Reading> readings =
      longer_readings(command.text, read.substr(read.rfind('\n') + 1), rest_,
                      std::max(transcript_.width, narrowest_likely_width));
  if (readings.empty()) return;

  const auto replies_so = [&](const std::string& text, std::string_view rest) {
    const std::string reply = trial ? trial({text}) : "";
    return !trimmed(reply).empty() && length_of(reply, rest) != std::string_view::npos;
  };
  if (replies_so(command.text, rest_)) return;
  const Reading* chosen = nullptr;
  for (const Reading& reading : readings) {
    const bool is_right = replies_so(reading.command, reading.rest);
    if (is_right || reading.likely) chosen = &reading;
    if (is_right) break;
  }
  if (!chosen) return;
  command = parse_input(chosen->command);
  rest_ = chosen->rest;
}

}  // namespace twinlamp
