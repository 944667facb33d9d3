#include "twinlamp/session/transcripts/script.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/key_codes.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr long most_lines = 2'000'000;

// A recording gives a key as its ZSCII code in brackets.
constexpr int timeout_code = 0;

/// Takes "[N]" from the front of `text`, if it is there.
std::optional<int> take_code(std::string_view& text) {
  if (!text.starts_with('[')) return std::nullopt;
  std::string_view rest = text.substr(1);
  const std::optional<int> code = take_number<int>(rest);
  if (!code || code < 0 || !rest.starts_with(']')) return std::nullopt;
  text = rest.substr(1);
  return code;
}

std::optional<char32_t> character_of(int code) {
  if (code == '[') return U'[';
  return letter_with_code(code);
}

std::optional<Key> key_of(int code, bool alone) {
  if (const auto named = key_with_code(code)) return named;
  const Key key{static_cast<char32_t>(code)};
  const bool fits = key == Key::backspace || key == Key::enter || key == Key::escape || code == ' ';
  return fits && alone ? std::optional(key) : std::nullopt;
}

int code_of(Key key) {
  const auto code = code_of_key(key);
  return code ? *code : static_cast<int>(key);
}

/// Whether `codes` is a whole ending for the line, in which case the line gains it.
bool take_ending(std::string_view codes, ScriptLine& line) {
  const std::optional<int> code = take_code(codes);
  if (code == timeout_code && codes.empty()) {
    line.ended_by.reset();
    return true;
  }
  const std::optional<Key> key = code ? key_of(*code, line.text.empty()) : std::nullopt;
  if (!key) return false;
  KeyPress press{*key};
  if (is_click(*key)) {
    press.pointer.column = std::max(take_code(codes).value_or(1), 1) - 1;
    press.pointer.row = std::max(take_code(codes).value_or(1), 1) - 1;
  }
  if (codes.empty()) line.ended_by = press;
  return codes.empty();
}

bool is_comment(std::string_view line) {
  if (!line.starts_with('#')) return false;
  return line == "#" || line.starts_with("# ") || line.starts_with("#\u00A0");
}

}  // namespace

KeyPress ScriptLine::as_key() const {
  std::size_t at = 0;
  return text.empty() ? ended_by.value_or(KeyPress{}) : KeyPress{Key{next_character(text, at)}};
}

ScriptLine parse_input(std::string_view typed) {
  std::string_view rest = typed;
  while (rest.ends_with(' ') || rest.ends_with('\t')) rest.remove_suffix(1);
  // A space is a key in its own right.
  if (rest.empty() && typed.starts_with(' ')) return {"", KeyPress{Key{U' '}}};
  if (rest.find('[') == std::string_view::npos) return {std::string(rest)};
  ScriptLine line;
  while (!rest.empty() && !take_ending(rest, line)) {
    std::string_view after = rest;
    const std::optional<int> code = take_code(after);
    if (const auto character = code ? character_of(*code) : std::nullopt) {
      line.text += to_utf8({&*character, 1});
      rest = after;
    } else {
      line.text += rest.front();
      rest.remove_prefix(1);
    }
  }
  return line;
}

[[gnu::flatten]] void ScriptReader::read(TextLines& lines, Script& script) {
  while (const std::optional<std::string_view> line = lines.next()) {
    const std::string_view content = trimmed(*line);
    if (is_comment(content)) {
      std::optional<Directive> directive = directive_reader_.read(content, lines);
      if (!directive) continue;
      directives_.push_back(std::move(*directive));
      if (directives_.back().jumps())
        script.push_back({.directives = std::exchange(directives_, {})});
      continue;
    }
    if (content.empty() && style_ == Style::prompted) continue;
    const bool prompted = content.starts_with('>');
    if (style_ == Style::unknown && !content.empty()) {
      style_ = prompted ? Style::prompted : Style::bare;
      if (prompted) std::erase_if(script, [](const ScriptLine& blank) { return !blank.jumps(); });
    }
    script.push_back(parse_input(prompted ? trimmed(content.substr(1)) : *line));
    if (!directives_.empty()) script.back().directives = std::exchange(directives_, {});
  }
}

Script parse_script(std::string text, std::string name) {
  Script script;
  const auto count = std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
  if (count > most_lines) {
    throw BadInput(fmt::format("{}: longer than the limit of {} lines", name, most_lines));
  }
  script.reserve(count + 1);
  TextLines lines(std::move(name), std::move(text));
  ScriptReader().read(lines, script);
  return script;
}

Script load_script(const std::filesystem::path& path) {
  return parse_script(read_file(path), path.string());
}

void append_input(std::string& to, const ScriptLine& line) {
  if (line.jumps()) {
    to += line.directives.back().kind == Directive::Kind::seed ? "/restart" : "/restore";
    return;
  }
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  if (std::ranges::all_of(line.text, is_plain)) {
    to += line.text;
  } else {
    to += printable(line.text);
  }
  if (!line.ended_by) {
    to += fmt::format("[{}]", timeout_code);
    return;
  }
  const auto [key, pointer] = *line.ended_by;
  if (key == Key::enter) return;
  to += key == Key{U' '} ? " " : fmt::format("[{}]", code_of(key));
  if (is_click(key)) to += fmt::format("[{}][{}]", pointer.column + 1, pointer.row + 1);
}

std::string input_text(const ScriptLine& line) {
  std::string text;
  append_input(text, line);
  return text;
}

std::string recorded_text(const ScriptLine& line) {
  std::string text;
  for (const Directive& directive : line.directives) append_directive(text, directive);
  if (line.jumps()) return text;
  ScriptLine escaped{"", line.ended_by};
  for (const char byte : line.text) {
    escaped.text += byte == '[' ? "[91]" : std::string(1, byte);
  }
  // A blank line is skipped in a script that starts with a prompt, but ">" is always an input.
  const std::string input = input_text(escaped);
  return text + (input.empty() ? ">\n" : script_text({escaped}));
}

std::string script_text(const Script& script) {
  const bool needs_prompts = std::ranges::any_of(script, [](const ScriptLine& line) {
    const std::string input = input_text(line);
    const bool has_byte_order_mark = input.starts_with("\uFEFF");
    return is_comment(trimmed(input)) || trimmed(input).starts_with('>') || has_byte_order_mark;
  });
  std::string text;
  for (const ScriptLine& line : script) {
    for (const Directive& directive : line.directives) append_directive(text, directive);
    if (line.jumps()) continue;
    const std::string input = input_text(line);
    text += needs_prompts ? "> " : "";
    text += input == " " ? "[32]" : input;
    text += '\n';
  }
  return text;
}

}  // namespace twinlamp
