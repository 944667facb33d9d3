#include "dialogue.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::testing {
namespace {

constexpr std::array<std::pair<std::string_view, Key>, 9> key_names{{
    {"backspace", Key::backspace},
    {"enter", Key::enter},
    {"escape", Key::escape},
    {"up", Key::up},
    {"right", Key::right},
    {"f1", Key::f1},
    {"f12", Key::f12},
    {"keypad0", Key::keypad0},
    {"keypad9", Key::keypad9},
}};

/// The size of the line buffer in programs/prelude.h.
constexpr std::size_t usual_length = 60;

std::string line(char mark, std::string_view text) {
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  return fmt::format("!{}{}{}\n", mark, text.empty() ? "" : " ", text);
}

std::string escaped(std::string_view text) {
  std::string result;
  for (const char byte : text) result += byte == '\n' ? "\\n" : std::string(1, byte);
  return result;
}

std::string timeout(int ms) { return ms == 0 ? "" : fmt::format(", {} ms", ms); }

std::string terminators(const std::vector<Key>& keys) {
  if (keys.empty()) return "";
  if (keys.size() > key_names.size()) return fmt::format(", until {} keys", keys.size());
  std::string result = ", until";
  for (const Key key : keys) {
    const auto* named = std::ranges::find(key_names, key, [](auto pair) { return pair.second; });
    result += fmt::format(" {}", named == key_names.end() ? "?" : named->first);
  }
  return result;
}

std::string name_of(const LineWait& wait) {
  std::string result = "line";
  if (wait.max_length != usual_length) result += fmt::format(" of {}", wait.max_length);
  result += timeout(wait.timeout_ms) + terminators(wait.terminators);
  if (wait.continued || !wait.preloaded.empty()) {
    result += fmt::format(", {} [{}]", wait.continued ? "continued" : "preloaded", wait.preloaded);
  }
  return result;
}

std::string name_of(const FileWait& wait) {
  const std::string_view unasked = wait.ask_player ? "" : ", unasked";
  switch (wait.purpose) {
    case FilePurpose::save: return "file to save";
    case FilePurpose::restore: return "file to restore";
    case FilePurpose::transcript: return "file to transcribe";
    case FilePurpose::record: return "file to record";
    case FilePurpose::replay: return "file to replay";
    case FilePurpose::read_table: return fmt::format("file to read {}{}", wait.name, unasked);
    case FilePurpose::write_table: break;
  }
  return fmt::format("file to write {} [{}]{}", wait.name, wait.contents, unasked);
}

std::string name_of(const Sound& sound) {
  constexpr std::array actions{"prepare", "start", "stop", "unload"};
  const std::string result =
      fmt::format("sound {} {}", sound.number, actions.at(static_cast<std::size_t>(sound.action)));
  if (sound.action != Sound::Action::start) return result;
  return fmt::format("{}, volume {}, {} times", result, sound.volume, sound.repeats);
}

std::string name_of(const KeyWait& wait) { return "key" + timeout(wait.timeout_ms); }
std::string name_of(const Paused&) { return "paused"; }
std::string name_of(const Ended&) { return "ended"; }
std::string name_of(const Faulted&) { return "faulted"; }
std::string name_of(const Bleep& bleep) { return bleep.high ? "bleep high" : "bleep low"; }
std::string name_of(const Cleared&) { return "cleared"; }
std::string name_of(const FileRefused&) { return "file refused"; }
std::string name_of(const Slip&) { return "slip"; }
std::string name_of(const auto&) { return "another event"; }

/// As the Standard writes true colours.
std::string name_of(const Rgb& colour) {
  return fmt::format("{:04X}", colour.blue / 8 << 10 | colour.green / 8 << 5 | colour.red / 8);
}

std::string name_of(const Style& style) {
  std::string words;
  if (style.bold) words += " bold";
  if (style.italic) words += " italic";
  if (style.reverse) words += " reverse";
  if (style.fixed_pitch) words += " fixed";
  if (style.foreground) words += " " + name_of(*style.foreground);
  if (style.background) words += " on " + name_of(*style.background);
  return fmt::format("{{{}}}", trimmed(words));
}

int overlap(int start, int length, int other_start, int other_length) {
  return std::min(start + length, other_start + other_length) - std::max(start, other_start);
}

}  // namespace

Key key_named(std::string_view name) {
  for (const auto& [known, key] : key_names) {
    if (known == name) return key;
  }
  return Key{to_characters(name).at(0)};
}

std::string describe_text(std::string_view text) {
  std::string result;
  std::istringstream lines{std::string(text)};
  for (std::string each; std::getline(lines, each);) result += line('|', each);
  return result;
}

std::string describe_outcome(const Reply& reply) {
  const auto describe = [](const auto& what) { return line('*', name_of(what)); };
  std::string result;
  for (const Event& event : reply.events) {
    if (std::holds_alternative<Missed>(event)) continue;  // The programs know few words.
    // How many slips one mistake makes is no part of the Standard.
    const std::string described = std::visit(describe, event);
    if (!std::holds_alternative<Slip>(event) || !result.ends_with(described)) result += described;
  }
  if (!reply.transcript.empty()) result += line('*', "transcript " + escaped(reply.transcript));
  if (!reply.recording.empty()) result += line('*', "recording " + escaped(reply.recording));
  return result + std::visit(describe, reply.wait);
}

std::string describe_styles(const StyledText& text) {
  std::string marked = text.text;
  for (auto change = text.styles.rbegin(); change != text.styles.rend(); ++change) {
    marked.insert(change->offset, name_of(change->style));
  }
  return line('=', escaped(marked));
}

std::string describe_status(const Status& status) {
  std::string result = status.room;
  if (status.score) result += fmt::format(", score {}", *status.score);
  if (status.moves) result += fmt::format(", moves {}", *status.moves);
  if (status.time) result += fmt::format(", time {}:{}", status.time->hours, status.time->minutes);
  return line('=', result);
}

std::string describe_grid(const Screen& screen) {
  std::string result;
  for (std::size_t row = 0; row < screen.grid.size(); ++row) {
    std::u32string characters;
    for (const Cell& cell : screen.grid[row]) characters += std::max(cell.character, U' ');
    if (characters.find_first_not_of(U' ') == std::u32string::npos) continue;
    result += line('=', fmt::format("{}: {}", row, to_utf8(characters)));
  }
  return result;
}

std::string describe_boxes(const Screen& screen) {
  std::string result;
  for (const TextBox& box : screen.boxes) {
    std::u32string text;
    for (std::size_t offset = 0; offset <= box.text.size(); ++offset) {
      for (const PictureInText& picture : box.pictures) {
        if (picture.offset == offset) text += to_characters(fmt::format("[{}]", picture.id.number));
      }
      if (box.cursor == offset) text += U'_';
      if (offset < box.text.size()) text += box.text[offset].character;
    }
    result += line('=', escaped(to_utf8(text)));
  }
  return result;
}

std::string describe_pictures(const Screen& screen, const Cartridge& cartridge) {
  std::string result;
  for (const auto& [area, clip, paint, boxed] : screen.backdrop) {
    const auto* picture = std::get_if<PictureId>(&paint);
    if (picture == nullptr) continue;
    const auto pixels = cartridge.picture(*picture).value().rgba;
    result += line('=', fmt::format("{} at {},{} {}x{}, showing {}x{}, in {:02X}{:02X}{:02X}",
                                    picture->number, area.x, area.y, area.width, area.height,
                                    overlap(area.x, area.width, clip.x, clip.width),
                                    overlap(area.y, area.height, clip.y, clip.height), pixels.at(0),
                                    pixels.at(1), pixels.at(2)));
  }
  return result;
}

}  // namespace twinlamp::testing
