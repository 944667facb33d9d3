#include "twinlamp/session/transcripts/compare/expectations.hpp"

#include <fmt/core.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

/// Takes such as "turn 12" from the front of `text`, with any comma after it.
std::optional<std::uint32_t> take_numbered(std::string_view& text, std::string_view word) {
  if (!text.starts_with(word)) return std::nullopt;
  std::string_view rest = trimmed(text.substr(word.size()));
  const auto number = take_number<std::uint32_t>(rest);
  if (number) text = trimmed(rest.substr(rest.starts_with(',') ? 1 : 0));
  return number;
}

Expectation parse_line(std::string_view line) {
  const bool is_pattern = line.starts_with('/');
  const std::size_t end = is_pattern ? line.find("/: ", 1) : line.find(": ");
  if (end == std::string_view::npos) {
    throw BadInput("give the difference, a colon and the reason, as in 'turn 3: a known slip'");
  }
  Expectation expectation{.text = std::string(line)};
  if (is_pattern) {
    expectation.pattern.emplace(std::string(line.substr(1, end - 1)));
    return expectation;
  }
  const std::string selector = lower_case(line.substr(0, end));
  std::string_view rest = selector;
  expectation.seed = take_numbered(rest, "seed");
  expectation.turn = take_numbered(rest, "turn");
  if (rest.starts_with('>')) {
    expectation.command = trimmed(rest.substr(1));
  } else if (!rest.empty() || !expectation.turn) {
    throw BadInput("a difference is named by 'turn N', '> command' or '/pattern/'");
  }
  return expectation;
}

}  // namespace

bool Expectation::fits(const Difference& difference, std::uint32_t played_seed) const {
  const auto& [a, b] = difference.answers;
  return !difference.fault && (!seed || seed == played_seed) &&
         (!turn || turn == difference.turn) &&
         (!command ||
          (difference.input &&
           command == lower_case(trimmed(with_plain_spaces(difference.input->text))))) &&
         (!pattern || pattern->find(full_text(a)) || pattern->find(full_text(b)));
}

Expectations parse_expectations(std::string text, const std::string& name) {
  Expectations expectations;
  TextLines lines(name, std::move(text));
  while (const auto line = lines.next()) {
    const std::string content(trimmed(with_plain_spaces(*line)));
    if (content.empty() || content.starts_with('#')) continue;
    try {
      expectations.push_back(parse_line(content));
    } catch (const BadInput& mistake) {
      throw lines.error(mistake.what());
    }
    expectations.back().place = fmt::format("{}:{}", name, lines.number());
  }
  return expectations;
}

Expectations load_expectations(const std::filesystem::path& path) {
  return parse_expectations(read_file(path, megabyte), path.string());
}

bool is_expected(const Expectations& expectations, const Difference& difference, std::uint32_t seed,
                 std::set<std::size_t>& met) {
  bool expected = false;
  for (std::size_t i = 0; i < expectations.size(); ++i) {
    if (!expectations[i].fits(difference, seed)) continue;
    met.insert(i);
    expected = true;
  }
  return expected;
}

}  // namespace twinlamp
