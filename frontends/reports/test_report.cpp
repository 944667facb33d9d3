#include "twinlamp/frontends/reports/test_report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

std::string quoted_reply(std::string_view reply) {
  constexpr int most_lines = 40;
  std::string text;
  reply = without_prompt(reply);
  for (int lines = 0; !reply.empty(); ++lines) {
    if (lines == most_lines) return text + "  | …\n";
    const std::string_view line = take_until(reply, '\n');
    if (!trimmed(line).empty()) text += fmt::format("  | {}\n", line);
  }
  return text;
}

std::string failures_text(const std::string& path, const TestResult& test, const TextStyle& style) {
  std::string text;
  for (auto failure = test.failures.begin(); failure != test.failures.end(); ++failure) {
    const std::string place = failure->line > 0 ? fmt::format("{}:{}", path, failure->line) : path;
    text += printable(fmt::format("{}: {}", place, failure->message)) + '\n';
    if (failure->difference) {
      text += columns_text({"blessed", "now"}, *failure->difference, {}, style);
    }
    // Checks that fail on one reply share one copy of it.
    const auto next = std::next(failure);
    if (next == test.failures.end() || next->reply != failure->reply) {
      text += quoted_reply(failure->reply);
    }
  }
  return text;
}

std::string test_case(const FileResults& file, const TestResult& test) {
  const std::string start = fmt::format(R"(    <testcase classname="{}" name="{}")",
                                        escaped_markup(file.path), escaped_markup(test.name));
  if (test.failures.empty()) return start + "/>\n";
  return fmt::format("{}>\n      <failure message=\"{}\">{}</failure>\n    </testcase>\n", start,
                     escaped_markup(test.failures.front().message),
                     escaped_markup(failures_text(file.path, test, {})));
}

}  // namespace

std::string results_text(const FileResults& file, const TextStyle& style) {
  std::string text;
  for (const TestResult& test : file.tests) {
    const char* verdict = !test.failures.empty() ? "FAILED" : test.rewritten ? "blessed" : "ok";
    text += printable(fmt::format("{:<8}{}: {}", verdict, file.path, test.name)) + '\n';
    text += failures_text(file.path, test, style);
  }
  return text;
}

std::string results_junit(const std::vector<FileResults>& files) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
  for (const FileResults& file : files) {
    const auto failed = std::ranges::count_if(
        file.tests, [](const TestResult& test) { return !test.failures.empty(); });
    const std::size_t errors = file.problem.empty() ? 0 : 1;
    const std::string name = escaped_markup(file.path);
    xml += fmt::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" time=\"{:.3f}\">\n",
        name, file.tests.size() + errors, failed, errors, file.seconds);
    for (const TestResult& test : file.tests) xml += test_case(file, test);
    if (errors > 0) {
      xml += fmt::format(
          "    <testcase classname=\"{0}\" name=\"{0}\"><error message=\"{1}\"/></testcase>\n",
          name, escaped_markup(file.problem));
    }
    xml += "  </testsuite>\n";
  }
  return xml + "</testsuites>\n";
}

}  // namespace twinlamp::frontends
