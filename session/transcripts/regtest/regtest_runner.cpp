#include "twinlamp/session/transcripts/regtest/regtest_runner.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/transcripts/describing.hpp"

namespace twinlamp::regtest {
namespace {

/// The status bar, if the cartridge leaves that to the frontend, and then the upper window.
std::string status_text(const Session& session) {
  const Screen screen = session.screen();
  std::string text = screen.status_bar ? describe(session.status()) + '\n' : "";
  for (const std::string& line : grid_lines(screen)) text += line + '\n';
  return text;
}

/// No match runs from one line to the next.
std::size_t count_matches(const Check& check, std::string_view text) {
  std::size_t count = 0;
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    for (std::size_t at = 0; at <= line.size() && count < check.count; ++count) {
      if (check.pattern) {
        const std::optional<Span> match = check.pattern->find(line, at);
        if (!match) break;
        at = std::max(match->end, match->begin + 1);
      } else {
        const std::size_t match = line.find(check.text, at);
        if (match == std::string_view::npos) break;
        at = match + 1;
      }
    }
  }
  return count;
}

std::string complaint(const Check& check, std::size_t found) {
  const std::string subject = fmt::format("\"{}\"{}", check.text,
                                          check.failure  ? " in a failure"
                                          : check.status ? " in the status"
                                                         : "");
  if (check.inverted) return fmt::format("found {}, which should not be there", subject);
  if (found == 0) return "did not find " + subject;
  return fmt::format("found {} only {} of {} times", subject, found, check.count);
}

class Runner {
 public:
  Runner(const Cartridge& cartridge, const PlayerOptions& options) : player_(cartridge, options) {}

  TestResult run(const Test& test, const std::vector<const Step*>& steps) && {
    result_.name = test.name;
    uses_glk_ = test.settings.uses_glk;
    note(player_.start());
    bool going = check_reply(test.opening_checks, "in the opening", 0);
    for (auto step = steps.begin(); going && step != steps.end(); ++step) going = take(**step);
    return std::move(result_);
  }

 private:
  /// Whether the test can go on.
  bool take(const Step& step) {
    try {
      std::visit([&](const auto& action) { act(action); }, step.action);
    } catch (const BadInput& refusal) {
      result_.failures.push_back(
          {step.line, fmt::format("cannot send \"{}\": {}", step.text, refusal.what()), reply_});
      return false;
    }
    return check_reply(step.checks, fmt::format("after \"{}\"", step.text), step.line);
  }

  void act(const Input& input) {
    const auto* line = std::get_if<Line>(&input);
    // A timer that the game has not set goes unnoticed.
    if (std::holds_alternative<Timeout>(input) && !player_.over() &&
        timeout_of(player_.wait()) == 0)
      return;
    const bool typed = line && (!uses_glk_ || std::holds_alternative<LineWait>(player_.wait()));
    note(typed ? player_.play({line->text}) : player_.send(input));
    if (typed && uses_glk_) reply_.insert(0, line->text + '\n');
  }
  void act(const FileName& file) {
    if (!std::holds_alternative<FileWait>(player_.wait())) {
      throw BadInput("the game has not asked for a file");
    }
    note(player_.play({file.name}));
  }
  void act(ScreenSize size) { player_.session().resize(size); }
  void act(Refresh /*nothing*/) {}
  void act(const Include& /*played_already*/) {}

  void note(const Reply& reply) {
    reply_ = reply.main.text;
    failure_ = failure_in(reply);
    is_unchecked_ = true;
  }

  bool check_reply(const std::vector<Check>& checks, const std::string& when, int line) {
    const bool is_meant = !player_.fault() && std::ranges::any_of(checks, [](const Check& check) {
      return check.failure && !check.inverted;
    });
    if (const bool is_new = std::exchange(is_unchecked_, false);
        is_new && !failure_.empty() && !is_meant) {
      result_.failures.push_back(
          {.line = line, .message = fmt::format("{}: {}", when, failure_), .fault = true});
      return false;
    }
    for (const Check& check : checks) {
      if (const std::string failure = check.status ? player_.session().status().rule_failure : "";
          !failure.empty()) {
        result_.failures.push_back(
            {.line = check.line, .message = "a rule failed: " + failure, .fault = true});
        return false;
      }
      const std::string text = check.failure  ? failure_
                               : check.status ? status_text(player_.session())
                                              : reply_;
      const std::size_t found = count_matches(check, text);
      if ((found >= check.count) != check.inverted) continue;
      result_.failures.push_back(
          {check.line, fmt::format("{}: {}", when, complaint(check, found)), text});
      if (check.vital) return false;
    }
    return true;
  }

  ScriptPlayer player_;
  bool uses_glk_ = false;
  bool is_unchecked_ = false;  ///< Nothing has yet been checked of the last turn.
  std::string reply_;
  std::string failure_;  ///< Of the last turn, if it faulted or a rule failed in it.
  TestResult result_;
};

}  // namespace

TestResult run(const File& file, const Test& test, const Cartridge& cartridge,
               const PlayerOptions& options) {
  return Runner(cartridge, options).run(test, file.steps_of(test));
}

}  // namespace twinlamp::regtest
