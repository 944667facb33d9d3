#include "twinlamp/session/transcripts/regtest/regtest_runner.hpp"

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
  const std::string subject =
      fmt::format("\"{}\"{}", check.text, check.status ? " in the status" : "");
  if (check.inverted) return fmt::format("found {}, which should not be there", subject);
  if (found == 0) return "did not find " + subject;
  return fmt::format("found {} only {} of {} times", subject, found, check.count);
}

class Runner {
 public:
  Runner(const Cartridge& cartridge, const PlayerOptions& options) : player_(cartridge, options) {}

  TestResult run(const Test& test, const std::vector<const Step*>& steps) && {
    result_.name = test.name;
    reply_ = player_.start().main.text;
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
    const bool typed = line && std::holds_alternative<LineWait>(player_.wait());
    reply_ = (typed ? player_.play({line->text}) : player_.send(input)).main.text;
  }
  void act(const FileName& file) {
    if (!std::holds_alternative<FileWait>(player_.wait())) {
      throw BadInput("the game has not asked for a file");
    }
    reply_ = player_.play({file.name}).main.text;
  }
  void act(ScreenSize size) { player_.session().resize(size); }
  void act(Refresh /*nothing*/) {}
  void act(const Include& /*replaced_already*/) {}

  bool check_reply(const std::vector<Check>& checks, const std::string& when, int line) {
    if (const auto fault = player_.fault()) {
      result_.failures.push_back({.line = line,
                                  .message = fmt::format("{}: the game faulted: {}", when, *fault),
                                  .fault = true});
      return false;
    }
    for (const Check& check : checks) {
      const std::string text = check.status ? status_text(player_.session()) : reply_;
      const std::size_t found = count_matches(check, text);
      if ((found >= check.count) != check.inverted) continue;
      result_.failures.push_back(
          {check.line, fmt::format("{}: {}", when, complaint(check, found)), text});
      if (check.vital) return false;
    }
    return true;
  }

  ScriptPlayer player_;
  std::string reply_;
  TestResult result_;
};

}  // namespace

TestResult run(const File& file, const Test& test, const Cartridge& cartridge,
               const PlayerOptions& options) {
  return Runner(cartridge, options).run(test, file.steps_of(test));
}

}  // namespace twinlamp::regtest
