#include "twinlamp/session/transcripts/compare/transcript_runs.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include <fmt/core.h>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/compare/other_windows.hpp"
#include "twinlamp/session/transcripts/compare/run_recorder.hpp"
#include "twinlamp/session/transcripts/compare/transcript_start.hpp"
#include "twinlamp/session/transcripts/describing.hpp"

namespace twinlamp {
namespace {

BadInput wrong_start(const Side& saved) {
  return BadInput{
      fmt::format("{}: the transcript starts in mid-game, or is of another game; it must start "
                  "with the game's opening, or have been begun at the first prompt",
                  saved.name)};
}

/// Refuses a transcript that gave the run too little to go on.
void check_commands(const ComparisonPlan& plan, const Side& saved, const Run& run) {
  if (!plan.refuse_unfit_transcript) return;
  if (run.tally.compared() == 0 && run.left_over.empty()) {
    throw BadInput(saved.name + ": the transcript holds no replies to compare");
  }
  if (saved.transcript->mostly_bare_prompts && plan.scripts.empty() && run.tally.different > 0) {
    throw BadInput(saved.name +
                   ": the transcript does not show the commands; give them with --script");
  }
}

/// Records the rest of the transcript, from `next` on if that has been read, as left over.
void leave_transcript(Run& run, const Side& saved, const TranscriptReader& reader,
                      const std::optional<ScriptLine>& next, std::size_t turn,
                      const std::string& cause) {
  LeftOver left{saved.name, turn, next ? 1U : 0U, next ? input_text(*next) : "", cause};
  for (const std::string_view line : lines_in(reader.rest())) {
    if (trimmed(line).empty() || trimmed(line) == ">") continue;
    if (left.lines++ == 0) left.first = trimmed(line);
  }
  if (left.lines > 0) run.left_over.push_back(std::move(left));
}

/// Records the script's inputs after the first `played` as left over.
void leave_script(Run& run, const NamedScript* script, std::size_t played,
                  const std::string& cause) {
  if (!script || played >= script->lines.size()) return;
  run.left_over.push_back({script->name, played, script->lines.size() - played,
                           input_text(script->lines[played]), cause});
}

/// The first line of a script from /record, which starts the game with its seed. Otherwise null.
const ScriptLine* own_start(const NamedScript* script) {
  return script && !script->lines.empty() && script->lines[0].jumps() ? script->lines.data()
                                                                      : nullptr;
}

/// Leaves out what the transcript does not show: a line that starts the game, and SCRIPT with the
/// file's name.
std::optional<NamedScript> without_lead_in(const NamedScript* script,
                                           const TranscriptStart& start) {
  if (!script) return std::nullopt;
  NamedScript rest = *script;
  if (own_start(script)) rest.lines.erase(rest.lines.begin());
  const std::size_t length = start.lead_in.size();
  if (start.kind == TranscriptStart::Kind::script_command && rest.lines.size() >= length &&
      lower_case(rest.lines[length - 2].text).starts_with("script")) {
    rest.lines.erase(rest.lines.begin(), rest.lines.begin() + std::ssize(start.lead_in));
  }
  return rest;
}

/// Plays a transcript's commands on a game, from one start.
class Replay {
 public:
  Replay(const ComparisonPlan& plan, std::size_t index, const PlayerOptions& options,
         const TranscriptStart& start)
      : plan_(plan),
        start_(start),
        game_side_(plan.sides[0].cartridge ? 0 : 1),
        saved_(plan.sides[1 - game_side_]),
        own_start_(own_start(plan.script_of(index))),
        script_(without_lead_in(plan.script_of(index), start)),
        reader_(*saved_.transcript, script_ ? &script_->lines : nullptr),
        player_(*plan.sides[game_side_].cartridge, options),
        recorder_(plan, index) {}

  Run play() && {
    Difference turn;
    Answer& game = turn.answers[game_side_];
    for (game = reach_start();; ++turn.turn) {
      TranscriptTurn read = reader_.next(game.text, player_.wait());
      turn.answers[1 - game_side_].text = read.text;
      turn.fault = !game.failure.empty();
      const bool stopped = read.next && !player_.takes(*read.next);
      if (!turn.fault && stopped) game.note = describe(player_.wait());
      judge(turn, !read.next);
      if (!read.next || stopped) {
        leave_the_rest(read.next, turn.turn);
        return std::move(recorder_.run());
      }
      if (plan_.refuse_unfit_transcript && waits_for_line()) {
        reader_.join_wrapped(*read.next, [&](const ScriptLine& input) { return try_out(input); });
      }
      turn.input = read.next;
      game = answer_to(*read.next);
    }
  }

 private:
  using Kind = TranscriptStart::Kind;

  bool waits_for_line() const { return std::holds_alternative<LineWait>(player_.wait()); }

  /// Gives what the transcript should start with.
  Answer reach_start() {
    const Reply* reply = own_start_ ? &player_.play(*own_start_) : &player_.start();
    Answer answer{.failure = failure_in(*reply)};
    std::string written;
    for (const ScriptLine& input : start_.lead_in) {
      reply = &player_.play(input);
      written += reply->transcript;
      if (answer.failure.empty()) answer.failure = failure_in(*reply);
    }
    answer.note = answer.failure;
    switch (start_.kind) {
      case Kind::opening: answer.text = reply->main.text; return answer;
      case Kind::script_command: answer.text = written; break;
      case Kind::unknown_script_command: answer.add_note("it has no SCRIPT command"); break;
      case Kind::prompt: answer.text = prompt_of(reply->main.text);
    }
    recorder_.run().notes.insert(
        "The transcript does not hold the opening, so that was not compared. It is taken to have "
        "been begun at the first prompt.");
    return answer;
  }

  /// What a transcript would show after the input. A story chooses what goes into the one that
  /// SCRIPT starts, and may leave out some of what is on the screen.
  std::string text_after(const Reply& reply, const ScriptLine& input, bool echoed) const {
    // With not even an echo, the game has stopped its transcript, as a port may on RESTART.
    const bool has_stopped = echoed && reply.transcript.empty();
    if (start_.kind != Kind::script_command || has_stopped) return reply.main.text;
    std::string_view written = reply.transcript;
    // The echo is of as much of the command as the story had room for.
    const std::string first_line = lower_case(trimmed(take_until(written, '\n')));
    const bool has_echo = echoed && lower_case(trimmed(input.text)).starts_with(first_line);
    return has_echo ? std::string(written) : reply.transcript;
  }

  Answer answer_to(const ScriptLine& input) {
    const bool echoed = waits_for_line();
    const Reply& reply = player_.play(input);
    recorder_.note_refused_file(reply);
    if (plan_.terms.windows && !windows_seen_ &&
        !other_windows_of(player_.session()).text.empty()) {
      windows_seen_ = true;
      recorder_.run().notes.insert(
          "A transcript holds only the main window, so the game's other windows were not "
          "compared.");
    }
    const std::string failure = failure_in(reply);
    return {text_after(reply, input, echoed), failure, failure};
  }

  /// The reply to a command, which is then taken back.
  std::string try_out(const ScriptLine& input) {
    const ScriptPlayer::Checkpoint before = player_.checkpoint();
    std::string text = text_after(player_.play(input), input, true);
    player_.restore(before);
    return text;
  }

  void judge(const Difference& turn, bool last) {
    recorder_.add_turn(turn.input, turn.answers[0].text);
    const Answer& game = turn.answers[game_side_];
    const std::string& saved = turn.answers[1 - game_side_].text;
    const bool is_start = turn.turn == 0;
    if (is_start && start_.kind == Kind::prompt && !turn.fault) return;
    const Leniency& leniency = plan_.terms.leniency;
    // A transcript may stop short of its last prompt.
    const bool agree = same_text(game.text, saved, leniency) ||
                       (last && same_text(without_prompt(game.text), saved, leniency)) ||
                       (is_start && start_.kind == Kind::script_command &&
                        same_but_for_interpreter(game.text, saved));
    agree&& game.note.empty() ? recorder_.add_same() : recorder_.add_difference(turn);
  }

  /// The banner that SCRIPT prints often names the interpreter, which is no part of the game.
  bool same_but_for_interpreter(std::string_view a, std::string_view b) const {
    Leniency leniency = plan_.terms.leniency;
    leniency.masks.emplace_back(
        R"(Standard\s+interpreter\s+\d+\.\d+\s+\(\w+\)|Interpreter\s+\d+\s+Version\s+\S+)");
    return same_text(a, b, leniency);
  }

  void leave_the_rest(const std::optional<ScriptLine>& next, std::size_t turn) {
    Run& run = recorder_.run();
    const bool over = player_.over();
    leave_transcript(run, saved_, reader_, next, turn,
                     over ? "the game ended" : "the script ended");
    leave_script(run, script_ ? &*script_ : nullptr, turn,
                 over ? "the game ended" : "the transcript ended");
  }

  const ComparisonPlan& plan_;
  const TranscriptStart& start_;
  std::size_t game_side_;
  const Side& saved_;
  const ScriptLine* own_start_;
  std::optional<NamedScript> script_;
  TranscriptReader reader_;
  ScriptPlayer player_;
  RunRecorder recorder_;
  bool windows_seen_ = false;
};

std::string what_follows(const TranscriptTurn& turn) {
  return turn.next ? "the next command is: " + input_text(*turn.next) : "the transcript ends";
}

/// Whether two transcripts' first texts can be compared. They cannot if only one has the opening.
bool openings_compare(const ComparisonPlan& plan, const Both<TranscriptTurn>& read) {
  if (!plan.refuse_unfit_transcript) return true;
  const std::size_t shorter = read[0].text.size() < read[1].text.size() ? 0 : 1;
  if (!starts_in_mid_game(read[shorter].text, read[1 - shorter].text)) return true;
  const bool late = looks_begun_at_prompt(read[shorter].text);
  const bool has_prompt_only = trimmed(without_prompt(read[shorter].text)).empty();
  if (has_prompt_only || late != looks_begun_at_prompt(read[1 - shorter].text)) return false;
  throw wrong_start(plan.sides[shorter]);
}

}  // namespace

Run compare_game_with_transcript(const ComparisonPlan& plan, std::size_t index) {
  const std::size_t game_side = plan.sides[0].cartridge ? 0 : 1;
  const Side& saved = plan.sides[1 - game_side];
  const PlayerOptions options{.session = {.seed = plan.seed_of(index)},
                              .max_steps = plan.terms.max_steps};
  std::vector<TranscriptStart> starts(1);
  if (plan.refuse_unfit_transcript) {
    starts = possible_starts(*saved.transcript, *plan.sides[game_side].cartridge, options);
  }
  // The true start is the one from which the game follows the transcript best.
  std::optional<Run> best;
  for (const TranscriptStart& start : starts) {
    Run run = Replay(plan, index, options, start).play();
    if (!best || run.passed() || run.tally.different < best->tally.different) best = std::move(run);
    if (best->passed()) break;
  }
  if (!best) throw wrong_start(saved);
  check_commands(plan, saved, *best);
  return std::move(*best);
}

Run compare_transcripts(const ComparisonPlan& plan, std::size_t index) {
  const NamedScript* script = plan.script_of(index);
  const Script* inputs = script ? &script->lines : nullptr;
  Both<TranscriptReader> readers{TranscriptReader(*plan.sides[0].transcript, inputs),
                                 TranscriptReader(*plan.sides[1].transcript, inputs)};
  RunRecorder recorder(plan, index);
  Run& run = recorder.run();
  for (Difference turn;; ++turn.turn) {
    Both<TranscriptTurn> read;
    for (const std::size_t side : {0, 1}) {
      read[side] = readers[side].next(side == 0 ? "" : read[0].text, LineWait{});
      if (read[side].next) readers[side].join_wrapped(*read[side].next);
      turn.answers[side] = {std::string(read[side].text)};
    }
    const TranscriptTurn& a = read[0];
    const TranscriptTurn& b = read[1];
    const bool in_step = lower_case(what_follows(a)) == lower_case(what_follows(b));
    if (!in_step) {
      for (const std::size_t side : {0, 1}) turn.answers[side].note = what_follows(read[side]);
    }
    const auto text = [&](const TranscriptTurn& one) {
      return a.next ? one.text : without_prompt(one.text);
    };
    recorder.add_turn(turn.input, a.text);
    if (turn.turn == 0 && !openings_compare(plan, read) && in_step) {
      run.notes.insert(
          "The transcripts start in different ways, so only what follows their first "
          "prompts was compared.");
    } else {
      const bool agree = in_step && same_text(text(a), text(b), plan.terms.leniency);
      agree ? recorder.add_same() : recorder.add_difference(turn);
    }
    if (in_step && a.next) {
      turn.input = a.next;
      continue;
    }
    const char* cause = a.next && b.next                        ? "the commands differed"
                        : script && turn.turn == inputs->size() ? "the script ended"
                                                                : "a transcript ended";
    for (const std::size_t side : {0, 1}) {
      leave_transcript(run, plan.sides[side], readers[side], read[side].next, turn.turn, cause);
    }
    leave_script(run, script, turn.turn, cause);
    for (const Side& side : plan.sides) check_commands(plan, side, run);
    return std::move(run);
  }
}

}  // namespace twinlamp
