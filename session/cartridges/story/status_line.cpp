#include "twinlamp/session/cartridges/story/status_line.hpp"

#include <algorithm>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr auto npos = std::string_view::npos;

std::optional<int> number_after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == npos) return std::nullopt;
  text = trimmed(text.substr(at + label.size()));
  return take_number<int>(text);
}

/// Two numbers with `mark` between them, and the text after.
struct NumberPair {
  int first = 0;
  int second = 0;
  std::string_view rest;
};

std::optional<NumberPair> numbers_around(std::string_view text, char mark) {
  for (std::size_t at = text.find(mark); at != npos; at = text.find(mark, at + 1)) {
    std::string_view before = text.substr(0, at);
    before.remove_prefix(before.find_last_not_of("-0123456789") + 1);
    std::string_view after = trimmed(text.substr(at + 1));
    const std::optional<int> first = take_number<int>(before);
    const std::optional<int> second = take_number<int>(after);
    if (first && second) return NumberPair{*first, *second, trimmed(after)};
  }
  return std::nullopt;
}

}  // namespace

Status read_status_line(std::string_view line) {
  line = trimmed(line);
  const std::size_t gap = std::min({line.find("  "), line.find("Score:"), line.size()});
  const std::string figures = lower_case(line.substr(gap));
  Status status{std::string(trimmed(line.substr(0, gap))), number_after(figures, "score:"),
                number_after(figures, "moves:")};
  if (!status.moves) status.moves = number_after(figures, "turns:");
  if (const auto pair = numbers_around(figures, '/');
      pair && !status.moves && std::ranges::count(figures, '/') == 1) {
    status.score = pair->first;
    status.moves = pair->second;
  }
  if (const auto time = numbers_around(figures, ':')) {
    const bool twelve_hour = time->rest.starts_with('a') || time->rest.starts_with('p');
    const int hours =
        twelve_hour ? time->first % 12 + (time->rest.starts_with('p') ? 12 : 0) : time->first;
    status.time = {hours, time->second};
  }
  return status;
}

}  // namespace twinlamp
