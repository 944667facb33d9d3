#include "twinlamp/session/transcripts/regtest/blessed_transcript.hpp"

#include <fmt/core.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/transcripts/compare/comparison.hpp"
#include "twinlamp/session/transcripts/regtest/written_transcript.hpp"

namespace twinlamp::regtest {
namespace {

class BlessedTranscript {
 public:
  BlessedTranscript(const std::filesystem::path& path, const std::string& text,
                    const TestOptions& options)
      : path_(path), text_(text), options_(options), written_(text, path.string()) {}

  TestResult run(const GameLoader& load_game) {
    // Only its name or its settings can show that a file is a transcript before the game has run.
    const bool is_declared = is_test_file(path_) || written_.has_settings();
    if (!is_declared && !written_.has_commands()) refuse_as_no_transcript();
    const Transcript transcript = parse_transcript(written_.without_comments(), path_.string());
    game_ = load_game(transcript.game);
    written_seed_ = transcript.seed.value_or(default_test_seed);
    seed_ = options_.seed.value_or(written_seed_);

    TestResult result{path_.stem().string()};
    const Run run = check(written_.without_comments());
    // Lines that look like comments may be the game's own, in a transcript made elsewhere.
    if (has_passed(run) || (written_.has_comments() && has_passed(check(text_)))) return result;
    if (!options_.bless || run.first_fault() || run.cut_short) {
      result.failures.push_back(failure_of(run));
      return result;
    }
    if (!is_declared && starts_in_mid_game(written_.opening(), play({}))) refuse_as_no_transcript();
    bless(run);
    result.rewritten = true;
    return result;
  }

 private:
  static bool has_passed(const Run& run) { return run.differences.empty() && !run.cut_short; }

  [[noreturn]] void refuse_as_no_transcript() const {
    throw BadInput(fmt::format(
        "{}: this is not a test; the name of one ends in .transcript or .regtest", path_.string()));
  }

  Run check(std::string text) const {
    const auto transcript =
        std::make_shared<const Transcript>(parse_transcript(std::move(text), path_.string()));
    const ComparisonPlan plan{
        .sides = {Side{path_.string(), nullptr, transcript}, Side{"the game", game_}},
        .first_seed = seed_,
        .last_seed = seed_,
        .terms = {.max_steps = options_.max_steps},
        .keep_turns = options_.bless,
        .refuse_unfit_transcript = false};
    return std::move(compare(plan).runs.front());
  }

  TestFailure failure_of(const Run& run) const {
    if (const Difference* fault = run.first_fault()) {
      return {.message = fmt::format("turn {}: {}", fault->turn, fault->answers[1].failure),
              .fault = true};
    }
    if (options_.bless || run.differences.empty()) {
      return {.message = fmt::format("the game ends before the last command{}",
                                     options_.bless ? ", and blessing would lose the rest" : "")};
    }
    const Difference& first = run.differences.front();
    const std::string more =
        run.tally.different > 1 ? fmt::format(", and {} more", run.tally.different - 1) : "";
    return {.message = fmt::format("{} differs{}", turn_name(first.turn, first.input), more),
            .difference = first};
  }

  std::string play(const Script& script) const {
    return play_transcript(*game_, script,
                           {.session = {.seed = seed_}, .max_steps = options_.max_steps});
  }

  void bless(const Run& run) const {
    Script script;
    for (const PlayedTurn& turn : run.turns) {
      if (turn.input) script.push_back(*turn.input);
    }
    const std::string replies = play(script);
    written_.refuse_loss(replies, script, *game_);
    // Of two seeds, the last is the one that holds.
    const std::string setting = seed_ == written_seed_ ? "" : fmt::format("** seed: {}", seed_);
    replace_file(path_, written_.with_replies(replies, setting));
  }

  const std::filesystem::path& path_;
  const std::string& text_;
  const TestOptions& options_;
  const WrittenTranscript written_;
  std::shared_ptr<const Cartridge> game_;
  std::uint32_t written_seed_ = 0;
  std::uint32_t seed_ = 0;
};

}  // namespace

TestResult run_blessed_transcript(const std::filesystem::path& path, const std::string& text,
                                  const TestOptions& options, const GameLoader& load_game) {
  return BlessedTranscript(path, text, options).run(load_game);
}

}  // namespace twinlamp::regtest
