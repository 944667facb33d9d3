#include "twinlamp/session/transcripts/regtest/written_transcript.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/files/text_lines.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/transcript.hpp"

namespace twinlamp::regtest {
namespace {

bool is_comment_line(std::string_view line) { return line.starts_with('#'); }

bool is_known_setting(std::string_view line) {
  const std::optional<Setting> setting = parse_setting(line);
  return setting && (setting->key == "game" || setting->key == "seed");
}

/// What follows the `>` with which the line starts. Empty for any other line.
std::string command_on(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('>')) return "";
  return lower_case(input_text(parse_input(trimmed(line.substr(1)))));
}

/// Whether the line shows the command being typed, at any prompt, such as "Are you sure? yes".
bool shows_command(std::string_view line, const std::string& command) {
  const std::string lower = lower_case(trimmed(line));
  if (!lower.ends_with(command)) return false;
  const std::string_view prompt =
      trimmed(std::string_view(lower).substr(0, lower.size() - command.size()));
  return !prompt.empty() && std::string_view(">?:)]").find(prompt.back()) != std::string_view::npos;
}

/// Games start their lines with a capital or an indent, and end them with a stop. A line such as
/// "take lamp" is a command that lacks its `>`, unless the line before was wrapped into it.
bool seems_a_command(std::string_view line, std::string_view before, const Cartridge& game) {
  constexpr std::size_t shortest_wrapped = 30;
  const auto ends_sentence = [](std::string_view text) {
    return std::string_view(".!?\")]").find(trimmed(text).back()) != std::string_view::npos;
  };
  const std::vector<std::string_view> words = words_in(line);
  if (words.empty() || line[0] < 'a' || line[0] > 'z' || !game.knows(words.front())) return false;
  before = trimmed(before);
  return before.size() < shortest_wrapped || before.starts_with('>') || ends_sentence(before);
}

}  // namespace

WrittenTranscript::WrittenTranscript(const std::string& text, std::string name)
    : name_(std::move(name)) {
  if (text.starts_with("\uFEFF")) byte_order_mark_ = "\uFEFF";
  if (const std::size_t end = text.find_first_of("\r\n"); end != text.npos && text[end] == '\r') {
    line_ending_ = text.compare(end, 2, "\r\n") == 0 ? "\r\n" : "\r";
  }
  TextLines lines(name_, text);
  bool in_header = true;
  while (const std::optional<std::string_view> line = lines.next()) {
    lines_.emplace_back(*line);
    if (!in_header || trimmed(*line).empty()) continue;
    in_header = is_comment_line(*line) || is_known_setting(*line);
    if (in_header) header_size_ = lines_.size();
  }
  // A comment that stands apart from the settings and on top of the first command is about that.
  if (header_size_ < lines_.size() && !command_on(lines_[header_size_]).empty()) {
    std::size_t size = header_size_;
    while (size > 0 && is_comment_line(lines_[size - 1])) --size;
    if (size > 0 && trimmed(lines_[size - 1]).empty()) header_size_ = size - 1;
  }
}

bool WrittenTranscript::has_comments() const {
  return std::ranges::any_of(lines_, is_comment_line);
}

std::string WrittenTranscript::without_comments() const {
  std::string text;
  for (const std::string& line : lines_) {
    if (!is_comment_line(line)) (text += line) += '\n';
  }
  return text;
}

bool WrittenTranscript::has_settings() const {
  return std::any_of(lines_.begin(), lines_.begin() + static_cast<long>(header_size_),
                     is_known_setting);
}

bool WrittenTranscript::has_commands() const {
  return std::ranges::any_of(lines_, [](const std::string& line) { return line.starts_with('>'); });
}

std::string WrittenTranscript::opening() const {
  std::string text;
  for (std::size_t at = header_size_; at < lines_.size() && !trimmed(lines_[at]).starts_with('>');
       ++at) {
    if (!is_comment_line(lines_[at])) (text += lines_[at]) += '\n';
  }
  return std::string(trimmed(text));
}

void WrittenTranscript::refuse_loss(const std::string& replies, const Script& played,
                                    const Cartridge& game) const {
  std::set<std::string_view> printed;
  for (const std::string_view line : lines_in(replies)) printed.insert(trimmed(line));
  // A file that has never been blessed holds no reply, so all that it holds is the author's.
  const bool is_fresh =
      !has_commands() || (opening().empty() && !trimmed(replies).starts_with('>'));
  auto next_played = played.begin();
  for (std::size_t at = header_size_; at < lines_.size(); ++at) {
    const std::string_view line = trimmed(lines_[at]);
    if (line.empty() || line == ">" || is_comment_line(lines_[at])) continue;
    const auto refuse = [&](std::string_view why) {
      throw BadInput(
          printable(fmt::format("{}:{}: blessing would lose '{}', {}", name_, at + 1, line, why)));
    };
    if (const std::string command = command_on(line); !command.empty()) {
      const auto found = std::find_if(next_played, played.end(), [&](const ScriptLine& input) {
        return lower_case(input_text(input)).starts_with(command);
      });
      if (found != played.end()) {
        next_played = found + 1;
      } else if (!printed.contains(line)) {
        refuse("which was read as part of a reply; put a blank line above it, or delete it");
      }
    } else if (!printed.contains(line)) {
      if (parse_setting(line) && !line.ends_with('*'))
        refuse("since only game and seed can be set, at the top");
      const std::string_view before = at > 0 ? std::string_view(lines_[at - 1]) : "";
      if (is_fresh || seems_a_command(lines_[at], before, game)) {
        refuse(
            "which seems to be no reply; start a command with '>' and a comment with '#', or "
            "delete it");
      }
    }
  }
}

std::string WrittenTranscript::with_replies(const std::string& replies,
                                            std::string_view new_settings) const {
  std::vector<std::string_view> fresh = lines_in(replies);
  if (fresh.back().empty()) fresh.pop_back();

  // Each comment stays with its command: under it if it stood between that and the reply, and
  // otherwise above the next. The key is the number of the fresh line that it goes above.
  std::map<std::size_t, std::vector<std::string_view>> comments;
  std::vector<std::string_view> waiting;
  std::size_t after_command = 0;
  bool follows_command = false;
  const auto place_waiting = [&](std::size_t above) {
    for (const std::string_view comment : std::exchange(waiting, {}))
      comments[above].push_back(comment);
  };
  for (std::size_t at = header_size_; at < lines_.size(); ++at) {
    const std::string& line = lines_[at];
    if (is_comment_line(line)) {
      if (std::ranges::count(fresh, line) == 0) waiting.push_back(line);
    } else if (const std::string command = command_on(line); !command.empty()) {
      std::size_t found = after_command;
      while (found < fresh.size() && !shows_command(fresh[found], command)) ++found;
      follows_command = found < fresh.size();
      if (!follows_command) continue;
      place_waiting(found);
      after_command = found + 1;
    } else if (std::exchange(follows_command, false) && !trimmed(line).empty()) {
      place_waiting(after_command);
    }
  }
  place_waiting(fresh.size());

  std::string text(byte_order_mark_);
  const auto add = [&](std::string_view line) { (text += line) += line_ending_; };
  for (std::size_t at = 0; at < header_size_; ++at) add(lines_[at]);
  if (!new_settings.empty()) add(new_settings);
  if (header_size_ > 0 || !new_settings.empty()) add("");
  for (std::size_t at = 0; at <= fresh.size(); ++at) {
    if (const auto above = comments.find(at); above != comments.end())
      std::ranges::for_each(above->second, add);
    if (at == fresh.size()) break;
    // The space keeps a line of the game's from being read back as a comment.
    if (is_comment_line(fresh[at])) text += ' ';
    add(fresh[at]);
  }
  return text;
}

}  // namespace twinlamp::regtest
