#include "twinlamp/session/transcripts/compare/difference.hpp"

#include <fmt/core.h>

#include "twinlamp/session/text/counting.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {

std::string full_text(const Answer& answer) {
  std::string_view text = answer.text;
  text.remove_prefix(std::min(text.find_first_not_of('\n'), text.size()));
  text = text.substr(0, text.find_last_not_of(" \n") + 1);
  std::string full(text);
  const auto add = [&](const std::string& part) { (full += full.empty() ? "" : "\n") += part; };
  if (!answer.windows.empty()) add("(outside the main window:)\n" + answer.windows);
  if (!answer.note.empty()) add(fmt::format("({})", printable(answer.note)));
  return full;
}

std::string describe(const LeftOver& left) {
  return printable(fmt::format("{}: {} not compared, from '{}' on: {} after turn {}.", left.name,
                               counted(left.lines, "line was", "lines were"), left.first,
                               left.cause, left.after_turn));
}

std::string turn_name(std::size_t turn, const std::optional<ScriptLine>& input) {
  return input ? fmt::format("turn {} (> {})", turn, input_text(*input)) : "the opening";
}

std::string describe(const std::vector<Draw>& draws) {
  constexpr std::size_t most_listed = 20;
  std::string text;
  for (std::size_t i = 0; i < std::min(draws.size(), most_listed); ++i) {
    text += fmt::format("{}{} of {}", i == 0 ? "" : ", ", draws[i].value, draws[i].range);
  }
  if (draws.size() > most_listed) text += fmt::format(" and {} more", draws.size() - most_listed);
  return draws.empty() ? "nothing" : text;
}

}  // namespace twinlamp
