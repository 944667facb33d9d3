#include "twinlamp/session/transcripts/episodes/scoring.hpp"

#include <array>
#include <cstdlib>
#include <string>
#include <variant>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/transcripts/episodes/prompts.hpp"
#include "twinlamp/session/transcripts/pattern.hpp"

namespace twinlamp {
namespace {

/// For one turn. A changed variable can send a story into a loop.
constexpr std::uint64_t steps_for_a_trial = 20'000'000;
/// Too odd a change in a score to come about in any other way.
constexpr int trial_change = 37;

std::optional<int> number_matching(const Pattern& pattern, std::string_view text) {
  const std::optional<Span> found = pattern.find(text);
  if (!found) return std::nullopt;
  std::string digits(text.substr(found->begin, found->end - found->begin));
  std::erase(digits, ',');
  return whole_number<int>(digits);
}

/// The global from which the game takes the number that `part` picks out of its statement.
std::optional<int> global_behind(ScriptPlayer& player, const ScoreStatement& first, auto part) {
  const std::optional<int> stated = first.*part;
  Session& session = player.session();
  for (int index = 0; stated && index < session.global_count(); ++index) {
    const int value = session.global(index);
    if (std::abs(value - *stated) > 1) continue;  // SCORE itself may count as a move.
    session.set_global(index, value + trial_change);
    const std::optional<ScoreStatement> changed = ask_score(player);
    session.set_global(index, value);
    if (changed && (*changed).*part == *stated + trial_change) return index;
  }
  return std::nullopt;
}

}  // namespace

std::optional<ScoreStatement> score_statement_in(std::string_view text) {
  static const std::string number = R"(-?\d+(,\d\d\d)*)";
  static const std::string out_of =
      R"( (points? )?\(?(out of|of|total of) (an? |the )?(possible |(total|maximum) (of )?)*)";
  static const Pattern score_with_most("(?i)(?<![\\d,])" + number + "(?=" + out_of + "\\d)");
  static const Pattern score_alone(R"((?i)\b(score (is|of|would be)|scored) \K)" + number);
  static const Pattern most("(?i)\\d" + out_of + "\\K" + number);
  static const Pattern moves(R"((?i)\bin \K)" + number + "(?= (move|turn))");
  static const Pattern subject("(?i)scor|points|possible");
  if (!subject.find(text)) return std::nullopt;
  std::optional<int> score = number_matching(score_alone, text);
  if (!score) score = number_matching(score_with_most, text);
  if (!score) return std::nullopt;
  return ScoreStatement{*score, number_matching(most, text), number_matching(moves, text)};
}

std::optional<ScoreStatement> ask_score(ScriptPlayer& player) {
  if (!std::holds_alternative<LineWait>(player.wait())) return std::nullopt;
  const ScriptPlayer::Checkpoint before = player.checkpoint();
  std::string text;
  play_without_files(player, {"score"}, text);
  std::optional<ScoreStatement> statement = score_statement_in(text);
  if (!statement) {
    skip_pauses(player, text);
    statement = score_statement_in(text);
  }
  player.restore(before);
  return statement;
}

// Play has surely begun once the game will state its score.
ScriptPlayer trial_game(const Cartridge& cartridge) {
  constexpr std::array lines{"no", "", "yes", "yes", "yes", "begin"};
  constexpr std::array keys{" ", "", "1", "", "n"};
  ScriptPlayer player(cartridge, {.session = {.seed = 0}, .max_steps = steps_for_a_trial});
  player.start();
  std::size_t typed = 0;
  std::size_t pressed = 0;
  std::string ignored;
  while (!player.over() && typed < 2 * lines.size() && pressed < 30 * keys.size() &&
         !ask_score(player)) {
    const bool wants_line = std::holds_alternative<LineWait>(player.wait());
    const char* answer = wants_line ? lines[typed++ % lines.size()] : keys[pressed++ % keys.size()];
    play_without_files(player, {answer}, ignored);
  }
  return player;
}

Scoring::Scoring(const Cartridge& cartridge) {
  ScriptPlayer player = trial_game(cartridge);
  const std::optional<ScoreStatement> statement = ask_score(player);
  if (!statement) {
    if (!player.session().score_and_moves().score) max_score_ = 0;
    return;
  }
  max_score_ = statement->most;
  score_global_ = global_behind(player, *statement, &ScoreStatement::score);
  moves_global_ = global_behind(player, *statement, &ScoreStatement::moves);
  must_ask_ = !read(player.session()).score;
}

ScoreAndMoves Scoring::read(const Session& session) const {
  ScoreAndMoves counts =
      score_global_ && moves_global_ ? ScoreAndMoves{} : session.score_and_moves();
  if (score_global_) counts.score = session.global(*score_global_);
  if (moves_global_) counts.moves = static_cast<std::uint16_t>(session.global(*moves_global_));
  return counts;
}

}  // namespace twinlamp
