#include "twinlamp/session/transcripts/episodes/prompts.hpp"

#include <variant>

#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/pattern.hpp"

namespace twinlamp {
namespace {

constexpr int most_pauses = 10;
constexpr int most_files_asked_for = 10;

bool is_pausing(const ScriptPlayer& player, std::string_view text) {
  if (std::holds_alternative<KeyWait>(player.wait())) return true;
  static const Pattern request(R"((?i)(^|[\[(]|\. )(press|hit) (the )?(return|enter)\b)");
  return std::holds_alternative<LineWait>(player.wait()) &&
         request.find(lines_in(trimmed(before_prompt(text))).back());
}

}  // namespace

std::string_view before_prompt(std::string_view text) {
  const std::size_t last = text.find_last_not_of(' ');
  return last != std::string_view::npos && text[last] == '>' ? text.substr(0, last) : text;
}

void skip_pauses(ScriptPlayer& player, std::string& text) {
  if (!is_pausing(player, text)) return;
  const ScriptPlayer::Checkpoint before = player.checkpoint();
  std::string printed;
  for (int pause = 0; pause < most_pauses; ++pause) {
    const bool wants_key = std::holds_alternative<KeyWait>(player.wait());
    const Reply& reply = play_without_files(player, {wants_key ? " " : ""}, printed);
    if (is_pausing(player, reply.main.text)) continue;
    text += printed;
    return;
  }
  player.restore(before);
}

const Reply& play_without_files(ScriptPlayer& player, const ScriptLine& line, std::string& text) {
  const Reply* reply = &player.play(line);
  for (int asked = 0;; ++asked) {
    text += reply->main.text;
    if (!std::holds_alternative<FileWait>(reply->wait) || asked == most_files_asked_for)
      return *reply;
    reply = &player.send(FileAnswer{});
  }
}

}  // namespace twinlamp
