#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/transcript.hpp"

namespace twinlamp {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr int most_unanswered = 20;

bool is_space(char c) { return c == ' ' || c == '\n'; }

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

/// Where a prompt such as "Leave the game? >" ends in the line.
std::size_t prompt_in_mid_line(std::string_view line) {
  const std::size_t mark = line.find('>');
  if (mark == nowhere || mark == 0) return nowhere;
  const std::string_view question = trimmed(line.substr(0, mark));
  const bool asks = !question.empty() && std::string_view("?:.)]").find(question.back()) != nowhere;
  return asks ? mark + 1 : nowhere;
}

bool may_precede_prompt(std::string_view line) {
  line = trimmed(line);
  return line.empty() || line.ends_with('?') || line.ends_with("):");
}

/// The length of a question such as "File name [zork1.qzl]:", if `text` starts with one.
std::size_t file_question(std::string_view text) {
  const std::size_t start = std::min(text.find_first_not_of(" \n"), text.size());
  const std::string_view line = first_line(text.substr(start));
  const std::size_t name = line.find("name [");
  const std::size_t end = name == nowhere ? nowhere : line.find("]:", name);
  return end == nowhere ? nowhere : start + end + 2;
}

bool same_command(const ScriptLine& a, const ScriptLine& b) {
  return lower_case(trimmed(a.text)) == lower_case(trimmed(b.jumps() ? input_text(b) : b.text));
}

}  // namespace

std::size_t length_of(std::string_view start, std::string_view text) {
  std::size_t at = 0;
  for (const char c : start) {
    if (is_space(c)) continue;
    while (at < text.size() && is_space(text[at])) ++at;
    if (at == text.size() || text[at++] != c) return nowhere;
  }
  return at;
}

TranscriptReader::TranscriptReader(const Transcript& transcript, const Script* script)
    : transcript_(transcript), script_(script), rest_(transcript.text) {}

TranscriptTurn TranscriptReader::next(std::string_view guide, const Wait& wait) {
  // A game that has strayed into a menu would otherwise never come back to the transcript.
  const Wait any_line = LineWait{};
  const Wait& wanted = unanswered_ < most_unanswered ? wait : any_line;
  const std::size_t before = rest_.size();
  TranscriptTurn turn{rest_.substr(0, reply_length(guide, wanted))};
  rest_.remove_prefix(turn.text.size());
  // Where commands are not shown, a last one that ends the game in silence leaves no trace.
  const bool may_be_unseen = script_ && !echoes_ && inputs_ + 1 == script_->size();
  if (rest_.find_first_not_of(" \n") == nowhere && !may_be_unseen) return turn;
  turn.next = script_ ? take_scripted_input(guide, wanted) : take_input(guide, wanted);
  unanswered_ = rest_.size() == before ? unanswered_ + 1 : 0;
  return turn;
}

std::size_t TranscriptReader::reply_length(std::string_view guide, const Wait& wait) {
  const bool wants_line = std::holds_alternative<LineWait>(wait);
  const bool wants_other =
      std::holds_alternative<KeyWait>(wait) || std::holds_alternative<FileWait>(wait);
  if (wants_other || (wants_line && !trimmed(guide).empty())) {
    if (const std::size_t length = length_of(guide, rest_); length != nowhere) return length;
  }
  const std::size_t length = find_prompt(guide, !wants_other);
  return length != nowhere ? length : wants_other ? 0 : rest_.size();
}

// The reply is not the guide's, so it runs to the next line that looks like a prompt.
std::size_t TranscriptReader::find_prompt(std::string_view guide, bool any_prompt) const {
  guide = trimmed(guide);
  const std::size_t last_break = guide.rfind('\n') + 1;
  const std::string_view body = guide.substr(0, last_break);
  const std::string_view own_prompt = trimmed(guide.substr(last_break));
  std::string_view previous;
  for (std::string_view ahead = rest_; !ahead.empty();) {
    const std::string_view line = take_until(ahead, '\n');
    std::size_t end = nowhere;
    if (own_prompt.size() > 1 && line.starts_with(own_prompt)) {
      end = own_prompt.size();
    } else if (!line.starts_with('>')) {
      end = any_prompt ? prompt_in_mid_line(line) : nowhere;
    } else if (!transcript_.spaced || may_precede_prompt(previous) || trimmed(line) == ">") {
      if (!any_prompt) return nowhere;
      end = 1;
    }
    const bool quoted =
        end != nowhere && trimmed(line) != ">" && body.find(trimmed(line)) != nowhere;
    if (end != nowhere && !quoted) return line.data() - rest_.data() + end;
    previous = line;
  }
  return nowhere;
}

ScriptLine TranscriptReader::take_input(std::string_view guide, const Wait& wait) {
  // The input stands after whatever white space the reply ends with.
  const std::string_view space = guide.substr(guide.find_last_not_of(" \n") + 1);
  std::string_view ahead = rest_.substr(std::ranges::mismatch(space, rest_).in1 - space.begin());
  if (std::holds_alternative<FileWait>(wait)) {
    const std::size_t question = file_question(rest_);
    if (question == nowhere) return {};
    ahead = rest_.substr(question);
  }
  const std::string_view typed = take_until(ahead, '\n');
  const bool wants_key = std::holds_alternative<KeyWait>(wait);
  ScriptLine input = parse_input(wants_key ? typed : trimmed(typed));
  // Other interpreters show no key, and Enter gets past most prompts for one.
  if (wants_key && to_characters(input.text).size() > 1) return {};
  rest_ = ahead;
  return input;
}

std::optional<ScriptLine> TranscriptReader::take_scripted_input(std::string_view guide,
                                                                const Wait& wait) {
  if (inputs_ == script_->size()) return std::nullopt;
  const ScriptLine& due = (*script_)[inputs_++];
  const std::string_view before = rest_;
  ScriptLine shown = take_input(guide, wait);
  if (!std::holds_alternative<LineWait>(wait)) return due;
  // A long command may have been wrapped, as the replies were.
  if (const std::size_t length = length_of(due.text, before);
      length != nowhere && length > before.size() - rest_.size()) {
    rest_ = before.substr(length);
    shown = trimmed(take_until(rest_, '\n')).empty() ? due : shown;
  }
  if (inputs_ == 1) echoes_ = same_command(shown, due);
  if (!echoes_) {
    rest_ = before;
  } else if (!same_command(shown, due)) {
    throw BadInput(fmt::format("{}: command {} is '{}' here, but '{}' in the script",
                               transcript_.name, inputs_, input_text(shown), input_text(due)));
  }
  return due;
}

}  // namespace twinlamp
