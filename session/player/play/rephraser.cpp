#include "twinlamp/session/player/play/rephraser.hpp"

#include <utility>

#include "twinlamp/session/player/play/meta_commands.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

bool would_miss(const Playthrough& game, const Line& line) {
  return game.fork()->send(line).find<Missed>() != nullptr;
}

/// Whether the cartridge has asked something of its own, so that the next line is an answer.
bool is_asking(const Scrollback& scrollback) {
  if (trimmed(scrollback.prompt().prose.text).size() > 1) return true;
  for (std::size_t number = scrollback.last(); number-- > scrollback.first();) {
    const Paragraph& paragraph = scrollback[number];
    const std::string_view text = trimmed(paragraph.prose.text);
    if (paragraph.notice || paragraph.typed_from != std::string::npos || text.empty()) continue;
    const std::size_t mark = text.find_last_not_of("\"')]");
    return mark != std::string_view::npos && (text[mark] == '?' || text[mark] == ':');
  }
  return false;
}

}  // namespace

bool Rephraser::hold(const Playthrough& game, OfferedWords& words, const Line& line,
                     const std::string& typed) {
  if (!phrasing_ || trimmed(line.text).empty() || is_asking(game.scrollback()) ||
      !would_miss(game, line)) {
    return false;
  }
  words.read(game);
  Choices choices{words.verbs(), words.things(Phrasing::most_things), words.prepositions()};
  std::erase_if(choices.verbs, is_about_the_program);
  if (phrasing_->begin(line.text, std::move(choices))) held_ = {line, {typed}};
  return is_holding();
}

std::optional<HeldLine> Rephraser::poll(const Playthrough& game) {
  const std::optional<ModelAnswer> answer = phrasing_->poll();
  if (!answer) return std::nullopt;
  held_->failure = answer->failure;
  if (answer->command && !would_miss(game, {*answer->command})) {
    held_->line = {*answer->command};
    held_->echo.notice = "Taken as: " + *answer->command;
  }
  return std::exchange(held_, std::nullopt);
}

HeldLine Rephraser::cancel() {
  phrasing_->cancel();
  return *std::exchange(held_, std::nullopt);
}

}  // namespace twinlamp
