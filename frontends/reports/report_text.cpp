// A report for a terminal or a pipe.
#include <algorithm>

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "twinlamp/frontends/reports/report.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/text/wrapping.hpp"

namespace twinlamp::frontends {
namespace {

constexpr int width_in_a_pipe = 120;
constexpr int narrowest_column = 20;
constexpr std::size_t longest_reply_shown = 20'000;

// A game's text holds no control characters, so these can stand for colour while it is wrapped.
constexpr char colour_on = '\x01';
constexpr char colour_off = '\x02';
constexpr std::string_view plain = "\x1B[0m";

struct Marks {
  std::string_view before;
  std::string_view after;
  std::string_view colour;
};

constexpr Both<Marks> marks{{{"[-", "-]", "\x1B[1;4;31m"}, {"{+", "+}", "\x1B[1;4;32m"}}};

std::string marked(std::string_view text, const std::vector<Span>& changes, const Marks& mark,
                   bool colour) {
  std::string result;
  std::size_t at = 0;
  for (const Span& change : changes) {
    const std::string_view words = text.substr(change.begin, change.end - change.begin);
    result += text.substr(at, change.begin - at);
    result += colour ? fmt::format("{}{}{}", colour_on, words, colour_off)
                     : fmt::format("{}{}{}", mark.before, words, mark.after);
    at = change.end;
  }
  return result += text.substr(at);
}

/// Lines that are each `width` columns wide, and that each end with the colour off.
std::vector<std::string> column(std::string_view text, int width, const Marks& mark) {
  std::vector<std::string> lines;
  bool coloured = false;
  for (const std::string_view source : wrapped(text, width)) {
    std::string& line = lines.emplace_back(coloured ? mark.colour : "");
    for (const char c : source) {
      if (c == colour_on || c == colour_off) {
        coloured = c == colour_on;
        line += coloured ? mark.colour : plain;
      } else {
        line += c;
      }
    }
    line += coloured ? plain : "";
    line.append(std::max(width - columns_of(source), 0), ' ');
  }
  return lines;
}

std::string rows(const Both<std::string>& texts, int width) {
  Both<std::vector<std::string>> lines{column(texts[0], width, marks[0]),
                                       column(texts[1], width, marks[1])};
  const std::size_t count = std::max(lines[0].size(), lines[1].size());
  for (auto& side : lines) side.resize(count, std::string(width, ' '));
  std::string result;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string row = fmt::format("  {} | {}", lines[0][i], lines[1][i]);
    result += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  }
  return result;
}

std::string shown_text(const Answer& answer) {
  if (answer.text.size() <= longest_reply_shown) return full_text(answer);
  Answer cut = answer;
  cut.text.resize(cut.text.find_last_of(" \n", longest_reply_shown) + 1);
  cut.text += "…";
  return full_text(cut);
}

std::string script_lines(const Script& script, int width) {
  std::string line = "Script:";
  for (const ScriptLine& input : script) {
    line += fmt::format("{} {}", &input == script.data() ? "" : " /", input_text(input));
  }
  return fmt::format("{}\n", fmt::join(wrapped(line, width), "\n"));
}

}  // namespace

std::string columns_text(const Both<std::string>& names, const Difference& difference,
                         const Leniency& leniency, const TextStyle& style) {
  const int width = std::max((style.width - 5) / 2, narrowest_column);
  const std::string a = shown_text(difference.answers[0]);
  const std::string b = shown_text(difference.answers[1]);
  const WordDiff diff = diff_words(a, b, leniency);
  const std::string rule(width, '-');
  return rows(names, width) + fmt::format("  {}-+-{}\n", rule, rule) +
         rows(
             {marked(a, diff.a, marks[0], style.colour), marked(b, diff.b, marks[1], style.colour)},
             width);
}

std::string report_text(const Report& report, const TextStyle& style) {
  std::string text;
  for (const Report::Entry& entry : report.entries) {
    text += style.colour ? fmt::format("\x1B[1m{}{}\n", entry.title, plain) : entry.title + '\n';
    if (entry.script && !entry.script->empty()) text += script_lines(*entry.script, style.width);
    text += columns_text(report.names, *entry.difference, report.leniency, style);
    for (const std::string& remark : entry.remarks) text += remark + '\n';
    text += '\n';
  }
  for (const std::string& line : report.remarks) text += line + '\n';
  for (const std::string& line : report.summary) text += line + '\n';
  return text;
}

TextStyle output_style() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return {width_in_a_pipe, false};

  return {size.ws_col > 0 ? size.ws_col : width_in_a_pipe,
          environment("NO_COLOR").empty() && environment("TERM") != "dumb"};
}

}  // namespace twinlamp::frontends
