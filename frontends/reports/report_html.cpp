// A report as one web page that needs no other file.
#include <fmt/core.h>

#include "twinlamp/frontends/reports/report.hpp"
#include "twinlamp/session/text/counting.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; --rule: #8885; --shade: #8881; }
body { margin: 0; display: grid; grid-template-columns: 17rem minmax(0, 1fr);
       font: 15px/1.45 system-ui, sans-serif; }
nav { position: sticky; top: 0; height: 100vh; overflow-y: auto; box-sizing: border-box;
      padding: 1rem; border-right: 1px solid var(--rule); background: var(--shade); }
nav a { display: block; padding: .15rem 0; color: inherit; text-decoration: none;
        overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
nav a:hover { text-decoration: underline; }
main { padding: 1rem 2rem 50vh; max-width: 75rem; }
h1 { font-size: 1.3rem; overflow-wrap: anywhere; }
h2 { font-size: 1rem; margin: 0 0 .5rem; }
.passed, .failed { margin: 1rem 0; padding: .1rem 1rem; border-left: 4px solid #2a5; background: #2a52; }
.failed { border-color: #d44; background: #d442; }
section { margin: 1rem 0; padding: .8rem 1rem; border: 1px solid var(--rule); border-radius: 6px;
          scroll-margin-top: 1rem; }
section:target { outline: 2px solid #48d; }
section header { display: flex; gap: 1rem; }
section h2 { flex: 1; }
table { width: 100%; table-layout: fixed; border-collapse: collapse; }
th, td { padding: .4rem .7rem; border: 1px solid var(--rule); text-align: left;
         vertical-align: top; overflow-wrap: anywhere; }
th { background: var(--shade); font-weight: 500; }
td, pre { white-space: pre-wrap; font: 14px/1.45 ui-monospace, monospace; }
del { background: #e445; text-decoration: none; border-bottom: 2px solid #d44; }
ins { background: #2b55; text-decoration: none; border-bottom: 2px solid #2a5; }
summary { cursor: pointer; opacity: .7; }
@media (max-width: 50rem) { body { display: block; } nav { position: static; height: 9rem; } }
</style>
)";

constexpr std::string_view keys = R"(<script>
addEventListener("keydown", (event) => {
  const step = { j: 1, n: 1, k: -1, p: -1 }[event.key];
  if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
  const id = "d" + ((Number(location.hash.slice(2)) || 0) + step);
  if (document.getElementById(id)) location.hash = id;
});
</script>
)";

std::string marked(std::string_view text, const std::vector<Span>& changes, std::string_view tag) {
  std::string html;
  std::size_t at = 0;
  for (const Span& change : changes) {
    html += fmt::format("{0}<{1}>{2}</{1}>", escaped_markup(text.substr(at, change.begin - at)),
                        tag, escaped_markup(text.substr(change.begin, change.end - change.begin)));
    at = change.end;
  }
  return html + escaped_markup(text.substr(at));
}

std::string paragraphs(const std::vector<std::string>& lines) {
  std::string html;
  for (const std::string& line : lines) html += fmt::format("<p>{}</p>\n", escaped_markup(line));
  return html;
}

std::string section(const Report& report, std::size_t number) {
  const Report::Entry& entry = report.entries[number - 1];
  std::string html =
      fmt::format("<section id=\"d{}\"><header><h2>{}</h2>", number, escaped_markup(entry.title));
  if (number > 1) html += fmt::format("<a href=\"#d{}\">Previous</a>", number - 1);
  if (number < report.entries.size()) html += fmt::format("<a href=\"#d{}\">Next</a>", number + 1);
  html += "</header>\n";
  if (entry.script && !entry.script->empty()) {
    constexpr std::size_t longest_open_script = 12;
    html += fmt::format("<details{}><summary>Script of {}</summary><pre>\n{}</pre></details>\n",
                        entry.script->size() <= longest_open_script ? " open" : "",
                        counted(entry.script->size(), "command", "commands"),
                        escaped_markup(script_text(*entry.script)));
  }
  const std::string a = full_text(entry.difference->answers[0]);
  const std::string b = full_text(entry.difference->answers[1]);
  const WordDiff diff = diff_words(a, b, report.leniency);
  html += fmt::format(
      "<table><tr><th>{}</th><th>{}</th></tr>\n<tr><td>{}</td><td>{}</td></tr></table>\n",
      escaped_markup(report.names[0]), escaped_markup(report.names[1]), marked(a, diff.a, "del"),
      marked(b, diff.b, "ins"));
  return html + paragraphs(entry.remarks) + "</section>\n";
}

/// The turns between two differences, folded away.
std::string interlude(const std::vector<PlayedTurn>& turns, std::size_t first, std::size_t end) {
  if (first >= end) return "";
  std::string text = first > 0 ? ">" : "";
  for (std::size_t turn = first; turn < end; ++turn) {
    if (turns[turn].input) text += input_text(*turns[turn].input) + '\n';
    text += turns[turn].text;
  }
  const std::string range = first + 1 == end ? fmt::format("Turn {}", first)
                                             : fmt::format("Turns {} to {}", first, end - 1);
  return fmt::format("<details><summary>{}</summary><pre>{}</pre></details>\n", range,
                     escaped_markup(without_prompt(text)));
}

}  // namespace

std::string escaped_markup(std::string_view text) {
  std::string markup;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t character = next_character(text, at);
    if (std::u32string_view(U"<>&\"'").find(character) != std::u32string_view::npos) {
      markup += character == '<'   ? "&lt;"
                : character == '>' ? "&gt;"
                : character == '&' ? "&amp;"
                : character == '"' ? "&quot;"
                                   : "&#39;";
    } else if (character == 0xFFFE || character == 0xFFFF) {
      markup += "\uFFFD";  // XML allows neither, even as a reference.
    } else {
      markup += character != '\n' && is_control(character) ? " " : to_utf8({&character, 1});
    }
  }
  return markup;
}

bool is_report_html(std::string_view contents) {
  return contents.starts_with("<!DOCTYPE html>") &&
         contents.find("</title>\n<nav><h2>Differences</h2>") != std::string_view::npos;
}

std::string report_html(const Report& report) {
  const std::string title =
      escaped_markup(fmt::format("{} and {}", report.names[0], report.names[1]));
  std::string html =
      fmt::format("{}<title>{}</title>\n<nav><h2>Differences</h2>\n<p>{}</p>\n", head, title,
                  report.entries.empty()
                      ? (report.passed ? "None." : "None in what was compared.")
                      : "Press <kbd>j</kbd> for the next and <kbd>k</kbd> for the one before.");
  for (std::size_t i = 0; i < report.entries.size(); ++i) {
    html += fmt::format("<a href=\"#d{0}\" title=\"{1}\">{1}</a>\n", i + 1,
                        escaped_markup(report.entries[i].title));
  }
  html += fmt::format("</nav>\n<main><h1>{}</h1>\n<div class=\"{}\">{}{}</div>\n", title,
                      report.passed ? "passed" : "failed", paragraphs(report.summary),
                      paragraphs(report.remarks));
  std::size_t next_turn = 0;
  for (std::size_t i = 0; i < report.entries.size(); ++i) {
    const std::size_t turn = report.entries[i].difference->turn;
    if (report.turns) html += interlude(*report.turns, next_turn, turn);
    next_turn = turn + 1;
    html += section(report, i + 1);
  }
  if (report.turns) html += interlude(*report.turns, next_turn, report.turns->size());
  return html + fmt::format("</main>\n{}</html>\n", keys);
}

}  // namespace twinlamp::frontends
