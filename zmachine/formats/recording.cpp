#include "twinlamp/zmachine/formats/recording.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include <fmt/core.h>

#include "twinlamp/zmachine/text/unicode.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr char32_t byte_order_mark = 0xFEFF;

std::optional<Word> take_code(std::string_view& line) {
  if (!line.starts_with('[')) return std::nullopt;
  Word code = 0;
  const auto [stop, error] = std::from_chars(line.data() + 1, line.data() + line.size(), code);
  const std::string_view rest = line.substr(stop - line.data());
  if (error != std::errc{} || !rest.starts_with(']')) return std::nullopt;
  line = rest.substr(1);
  return code;
}

}  // namespace

std::string write_recorded_input(const RecordedInput& input, const CharacterSet& characters) {
  std::string line;
  for (std::string_view text = input.text; !text.empty();) {
    const char32_t character = take_character(text);
    const std::optional<Byte> code = characters.from_unicode(character);
    if (code && (*code == '[' || *code >= zscii::first_extra)) {
      line += fmt::format("[{}]", *code);
    } else {
      append_utf8(line, character == '\n' ? U' ' : character);
    }
  }
  if (input.terminator != zscii::newline) line += fmt::format("[{}]", input.terminator);
  if (zscii::is_click(input.terminator)) {
    line += fmt::format("[{}][{}]", input.mouse.x, input.mouse.y);
  }
  return line + '\n';
}

RecordedInput take_recorded_input(std::string_view& file, const CharacterSet& characters) {
  std::string_view line = file.substr(0, file.find('\n'));
  file.remove_prefix(std::min(line.size() + 1, file.size()));

  RecordedInput input;
  while (!line.empty()) {
    const std::optional<Word> code = take_code(line);
    if (code && *code >= zscii::first_extra && *code <= zscii::last_extra) {
      input.text += characters.to_unicode(std::string(1, static_cast<char>(*code)));
      continue;
    }
    if (code && (*code < ' ' || *code > '~')) {
      input.terminator = static_cast<Byte>(*code);
      input.mouse.x = take_code(line).value_or(1);
      input.mouse.y = take_code(line).value_or(1);
      break;
    }
    const char32_t character = code ? *code : take_character(line);
    if (is_printable(character) && character != byte_order_mark) append_utf8(input.text, character);
  }
  return input;
}

}  // namespace twinlamp::zmachine
