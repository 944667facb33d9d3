#include "twinlamp/session/transcripts/compare/comparison.hpp"

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/compare/lock_step.hpp"
#include "twinlamp/session/transcripts/compare/parallel.hpp"
#include "twinlamp/session/transcripts/describing.hpp"

namespace twinlamp {
namespace {

constexpr std::size_t most_differences_kept = 200'000;

/// Plays one run of a plan and keeps its record.
class Runner {
 public:
  Runner(const ComparisonPlan& plan, std::size_t index)
      : plan_(plan), script_(plan.script_of(index) ? &plan.script_of(index)->lines : nullptr) {
    run_.seed = plan.seed_of(index);
    if (plan.scripts.size() > 1) run_.script = plan.script_of(index)->name;
  }

  Run play() && {
    const auto& [a, b] = plan_.sides;
    if (a.cartridge && b.cartridge) {
      play_cartridges();
    } else if (a.transcript && b.transcript) {
      read_transcripts();
    } else {
      play_against_transcript(a.cartridge ? 0 : 1);
    }
    for (const Side& side : plan_.sides) check_commands(side);
    return std::move(run_);
  }

 private:
  void play_cartridges() {
    LockStep games({plan_.sides[0].cartridge.get(), plan_.sides[1].cartridge.get()}, plan_.terms,
                   run_.seed);
    const ScriptLine* input = nullptr;
    for (std::size_t turn = 0;; ++turn) {
      if (plan_.keep_turns) {
        run_.turns.push_back(
            {input ? std::optional(*input) : std::nullopt, games.reply(0).main.text});
      }
      games.agree() ? note_same() : note(games.difference());
      if (!run_.dice) run_.dice = games.parting();
      if (!script_ || turn == script_->size()) return;
      run_.cut_short = games.over();
      if (run_.cut_short) return;
      input = &(*script_)[turn];
      games.play(*input);
    }
  }

  void play_against_transcript(std::size_t game_side) {
    const Side& saved = plan_.sides[1 - game_side];
    TranscriptReader reader(*saved.transcript, script_);
    ScriptPlayer player(*plan_.sides[game_side].cartridge,
                        {.session = {.seed = run_.seed}, .max_steps = plan_.terms.max_steps});
    const Reply* reply = &player.start();
    Difference turn;
    for (;; ++turn.turn) {
      const TranscriptTurn read = reader.next(reply->main.text, reply->wait);
      if (turn.turn == 0) check_opening(saved, read.text, reply->main.text);
      run_.cut_short = player.over() && read.next;
      Answer& answer = turn.answers[game_side];
      answer.text = reply->main.text;
      answer.failure = answer.note = failure_in(*reply);
      turn.fault = !answer.failure.empty();
      turn.answers[1 - game_side].text = read.text;
      if (!turn.fault && run_.cut_short) answer.note = describe(reply->wait);
      judge(turn, !read.next);
      if (!read.next || player.over()) return;
      turn.input = read.next;
      reply = &player.play(*read.next);
    }
  }

  void read_transcripts() {
    const auto& [a, b] = plan_.sides;
    TranscriptReader a_reader(*a.transcript, script_);
    TranscriptReader b_reader(*b.transcript, script_);
    for (Difference turn;; ++turn.turn) {
      const TranscriptTurn a_turn = a_reader.next("", LineWait{});
      const TranscriptTurn b_turn = b_reader.next(a_turn.text, LineWait{});
      if (turn.turn == 0) {
        const bool a_is_shorter = a_turn.text.size() < b_turn.text.size();
        check_opening(a_is_shorter ? a : b, (a_is_shorter ? a_turn : b_turn).text,
                      (a_is_shorter ? b_turn : a_turn).text);
      }
      turn.answers = {Answer{std::string(a_turn.text)}, Answer{std::string(b_turn.text)}};
      run_.cut_short = lower_case(what_follows(a_turn)) != lower_case(what_follows(b_turn));
      if (run_.cut_short) {
        turn.answers[0].note = what_follows(a_turn);
        turn.answers[1].note = what_follows(b_turn);
      }
      judge(turn, !a_turn.next);
      if (!a_turn.next || run_.cut_short) return;
      turn.input = a_turn.next;
    }
  }

  static std::string what_follows(const TranscriptTurn& turn) {
    return turn.next ? "the next command is: " + input_text(*turn.next) : "the transcript ends";
  }

  void check_opening(const Side& saved, std::string_view opening,
                     std::string_view true_opening) const {
    if (!plan_.refuse_unfit_transcript || !starts_in_mid_game(opening, true_opening)) return;
    throw BadInput(
        fmt::format("{}: the transcript starts in mid-game, or is of another game; "
                    "it must start with the game's opening text",
                    saved.name));
  }

  void check_commands(const Side& side) const {
    const bool unfit = side.transcript && side.transcript->mostly_bare_prompts && !script_ &&
                       run_.tally.different > 0;
    if (!unfit || !plan_.refuse_unfit_transcript) return;
    throw BadInput(side.name +
                   ": the transcript does not show the commands; give them with --script");
  }

  void judge(const Difference& turn, bool last) {
    const auto& [a, b] = turn.answers;
    if (plan_.keep_turns) run_.turns.push_back({turn.input, a.text});
    const auto same = [&](std::string_view one, std::string_view other) {
      return same_text(one, other, plan_.terms.leniency);
    };
    // A transcript may stop short of its last prompt.
    const bool agree =
        same(a.text, b.text) || (last && same(without_prompt(a.text), without_prompt(b.text)));
    agree&& a.note == b.note ? note_same() : note(turn);
  }

  void note_same() { ++run_.tally.same; }

  void note(Difference difference) {
    if (is_expected(plan_.expectations, difference, run_.seed, run_.expectations_met)) {
      ++run_.tally.expected;
      return;
    }
    if (run_.tally.different++ <= most_differences_kept / plan_.run_count() ||
        (difference.fault && !run_.first_fault())) {
      run_.differences.push_back(std::move(difference));
    }
  }

  const ComparisonPlan& plan_;
  const Script* script_;
  Run run_;
};

}  // namespace

const Difference* Run::first_fault() const {
  const auto found = std::ranges::find(differences, true, &Difference::fault);
  return found == differences.end() ? nullptr : &*found;
}

Tally& Tally::operator+=(const Tally& other) {
  same += other.same;
  different += other.different;
  expected += other.expected;
  return *this;
}

Comparison compare(const ComparisonPlan& plan) {
  for (const Side& side : plan.sides) {
    if (side.transcript && (plan.terms.status || plan.terms.dice || plan.terms.reseed)) {
      throw BadInput(fmt::format("{}: a transcript holds no status and no dice", side.name));
    }
  }
  Comparison comparison;
  comparison.runs.resize(plan.run_count());
  in_parallel(plan.run_count(), plan.jobs,
              [&](std::size_t run) { comparison.runs[run] = Runner(plan, run).play(); });

  std::set<std::size_t> met;
  for (const Run& run : comparison.runs) {
    comparison.tally += run.tally;
    met.insert(run.expectations_met.begin(), run.expectations_met.end());
  }
  for (std::size_t i = 0; i < plan.expectations.size(); ++i) {
    const Expectation& expectation = plan.expectations[i];
    if (plan.tries(expectation) && !met.contains(i)) comparison.stale.push_back(&expectation);
  }
  return comparison;
}

}  // namespace twinlamp
