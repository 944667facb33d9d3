#include "twinlamp/session/transcripts/episodes/verdict.hpp"

#include <string>
#include <variant>

#include "twinlamp/session/transcripts/episodes/prompts.hpp"
#include "twinlamp/session/transcripts/episodes/scoring.hpp"
#include "twinlamp/session/transcripts/pattern.hpp"

namespace twinlamp {
namespace {

/// Matches a line such as "*** You have died ***" that has one of the words.
Pattern banner_with(const std::string& words) {
  return Pattern(R"((?i)^\h*\*\*.*\b()" + words + R"()\b(?!').*\*\*\h*$)");
}

struct EndingWords {
  Pattern banner = banner_with("\\w+");
  Pattern death = banner_with("died|dead|killed|perished");
  Pattern defeat = banner_with("lost|lose|failed|not");
  Pattern victory = banner_with("won|win|victory|victorious");
  Pattern praise{R"((?i)\bcongratulations\b|\byou('ve| have) (at last )?(finished|completed) )"
                 R"((the|your) (story|game|quest|mission|adventure)\b)"};
  Pattern another_game{R"((?i)\brestart\b|\b(play|try|start) (again|over)\b|\banother game\b)"};
  Pattern last_line_offers_to_quit{R"((?i)\bquit\b.*\?\W*\Z)"};
  Pattern another_life{R"((?i)\b(reincarnat|resurrect|patch you))"};
};

/// Nearly every turn fails this quick test, and then no pattern need be tried.
bool may_be_an_ending(std::string_view text) {
  const auto has = [text](auto part) { return text.find(part) != std::string_view::npos; };
  return has("**") || has("RESTART") || has('?');
}

/// What a game does with one answer.
struct Response {
  std::string text;
  bool stopped = false;
  bool operator==(const Response&) const = default;
};

Response response_to(ScriptPlayer& player, const std::string& answer) {
  const ScriptPlayer::Checkpoint before = player.checkpoint();
  Response response;
  play_without_files(player, {answer}, response.text);
  response.stopped = player.over();
  player.restore(before);
  return response;
}

/// A page of help may name RESTART too, but there the game still takes other commands.
bool takes_no_commands(ScriptPlayer& player) {
  const Response looked = response_to(player, "look");
  if (looked != response_to(player, "inventory")) return false;
  const Response to_no = response_to(player, "no");
  const Response to_yes = response_to(player, "yes");
  const bool offers_another_game = to_no.stopped && !to_yes.stopped;
  return offers_another_game || (looked == to_no && looked == to_yes);
}

void read_ending(ScriptPlayer& player, std::string text, bool was_over, Verdict& verdict) {
  static const EndingWords words;
  const bool has_banner = words.banner.find(text).has_value();
  if (has_banner && words.death.find(text)) verdict.died = true;

  if (!verdict.over && (was_over || has_banner || words.another_game.find(text))) {
    const ScriptPlayer::Checkpoint before = player.checkpoint();
    skip_pauses(player, text);
    // A menu of help ignores most keys too.
    const bool may_be_menu = std::holds_alternative<KeyWait>(player.wait()) && !was_over &&
                             !words.last_line_offers_to_quit.find(text);
    verdict.over = player.over() || (!may_be_menu && takes_no_commands(player));
    player.restore(before);
  }
  if (!player.over() && words.another_life.find(text) &&
      response_to(player, "look") == response_to(player, "inventory")) {
    verdict.died = true;
    verdict.over = verdict.over && words.another_game.find(text);
  }
  if (!verdict.over) return;

  if (verdict.died || words.defeat.find(text)) {
    verdict.won = false;
  } else if (words.victory.find(text) || words.praise.find(text)) {
    verdict.won = true;
  }
  if (const auto statement = score_statement_in(text)) verdict.last_score = statement->score;
}

}  // namespace

Verdict judge_turn(ScriptPlayer& player, const Reply& reply, std::string_view text, bool was_over) {
  Verdict verdict{.died = reply.find<Death>() != nullptr, .over = player.over()};
  if (const auto* ending = reply.find<Ending>()) {
    verdict.over = true;
    verdict.won = ending->won;
  } else if (std::holds_alternative<Faulted>(reply.wait)) {
    verdict.won = false;
  } else if (was_over || verdict.over || verdict.died || may_be_an_ending(text)) {
    read_ending(player, std::string(text), was_over, verdict);
  }
  return verdict;
}

}  // namespace twinlamp
