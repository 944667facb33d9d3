#include "twinlamp/frontends/terminal/key_reader.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <string_view>
#include <utility>

#define NCURSES_NOMACROS
#include <curses.h>

namespace twinlamp::frontends {
namespace {

constexpr std::array<std::pair<int, Key>, 11> named_keys{{
    {KEY_UP, Key::up},
    {KEY_DOWN, Key::down},
    {KEY_LEFT, Key::left},
    {KEY_RIGHT, Key::right},
    {KEY_HOME, keys::home},
    {KEY_END, keys::end},
    {KEY_PPAGE, keys::page_up},
    {KEY_NPAGE, keys::page_down},
    {KEY_DC, keys::del},
    {KEY_BACKSPACE, Key::backspace},
    {KEY_ENTER, Key::enter},
}};

/// What follows Escape and [. Terminals send these whatever their terminfo entries say.
constexpr std::array<std::pair<std::string_view, Key>, 12> sequences{{
    {"A", Key::up},
    {"B", Key::down},
    {"C", Key::right},
    {"D", Key::left},
    {"H", keys::home},
    {"1~", keys::home},
    {"F", keys::end},
    {"4~", keys::end},
    {"1;5D", keys::word_left},
    {"1;3D", keys::word_left},
    {"1;5C", keys::word_right},
    {"1;3C", keys::word_right},
}};

/// The keypad sends Escape, O and one of these letters, for the character below it.
constexpr std::string_view keypad_letters = "pqrstuvwxyjklmnoXM";
constexpr std::string_view keypad_characters = "0123456789*+,-./=\r";

template <class Table, class Name>
std::optional<Stroke> look_up(const Table& table, const Name& name) {
  const auto found = std::ranges::find(table, name, &Table::value_type::first);
  return found == table.end() ? std::nullopt : std::optional(Stroke{found->second});
}

/// The next byte of a sequence that has begun, which a slow line may hold up for a moment.
int next_byte() {
  wtimeout(stdscr, 100);
  const int byte = wgetch(stdscr);
  wtimeout(stdscr, 0);
  return byte;
}

/// What follows Escape and P or _, as far as the Escape and backslash that end it.
std::string read_control_string() {
  constexpr std::size_t longest = 256;
  std::string text;
  while (!text.ends_with("\033\\") && text.size() < longest) {
    const int byte = next_byte();
    if (byte == ERR) break;
    text += static_cast<char>(byte);
  }
  return text;
}

Key key_of(wint_t code) {
  return code == '\n' ? Key::enter : code == 0x7F ? Key::backspace : Key{code};
}

/// What follows Escape and O.
std::optional<Stroke> read_application_key() {
  const auto letter = static_cast<char>(next_byte());
  if (const std::size_t index = keypad_letters.find(letter); index != std::string_view::npos)
    return Stroke{.key = key_of(keypad_characters[index]), .on_keypad = index < 10};
  if (letter >= 'P' && letter <= 'S') return Stroke{function_key(1 + letter - 'P')};
  return look_up(sequences, std::string(1, letter));
}

}  // namespace

void reclaim_sequences() {
  for (const char* start : {"\033[M", "\033[<", "\033[200~", "\033[201~"}) define_key(start, 0);
  for (const auto& [rest, key] : sequences) define_key(("\033[" + std::string(rest)).c_str(), 0);
  for (const char letter : keypad_letters) define_key((std::string("\033O") + letter).c_str(), 0);
}

void KeyReader::read(std::deque<Stroke>& strokes) {
  for (drained_ = false; !drained_;) {
    std::optional<Stroke> stroke = read_one();
    if (!stroke) continue;
    // Pasted text is only text: none of it works a key.
    stroke->pasted = pasting_;
    if (pasting_ && stroke->key == keys::tab) stroke->key = Key{U' '};
    if (!pasting_ || stroke->is_text() || stroke->key == Key::enter) strokes.push_back(*stroke);
  }
}

std::optional<Stroke> KeyReader::read_one() {
  wint_t code = 0;
  const int kind = wget_wch(stdscr, &code);
  drained_ = kind == ERR;
  if (drained_ || (std::exchange(after_return_, code == '\r' && pasting_) && code == '\n'))
    return {};
  if (kind != KEY_CODE_YES) return code == '\033' ? read_after_escape() : Stroke{key_of(code)};
  const auto named = static_cast<int>(code);
  if (named >= KEY_F(1) && named <= KEY_F(12)) return Stroke{function_key(named - KEY_F0)};
  return look_up(named_keys, named);
}

std::optional<Stroke> KeyReader::read_after_escape() {
  const int next = wgetch(stdscr);
  if (next == '[') return read_sequence();
  if (next == 'P' || next == '_') {
    const int second = wgetch(stdscr);
    if (second == (next == 'P' ? '>' : 'G')) {
      answers_.push_back(std::string{static_cast<char>(next), static_cast<char>(second)} +
                         read_control_string());
      return std::nullopt;
    }
    if (second != ERR) ungetch(second);
  }
  if (next == 'O') return read_application_key();
  if (next == 'b' || next == 'f' || next == 'd') return Stroke{.key = key_of(next), .alt = true};
  if (next == 0x7F || next == KEY_BACKSPACE) return Stroke{.key = Key::backspace, .alt = true};
  if (next != ERR) ungetch(next);
  return Stroke{Key::escape};
}

std::optional<Stroke> KeyReader::read_sequence() {
  constexpr std::size_t longest = 128;
  std::string text;
  for (int byte = 0; byte < '@' && byte != ERR && text.size() < longest;) {
    text += static_cast<char>(byte = next_byte());
  }
  if (text.starts_with('?') || text.ends_with('t')) answers_.push_back('[' + text);
  if (text == "200~" || text == "201~") pasting_ = text == "200~";
  if (text == "M") {  // The older form of a mouse report: three bytes, each a number plus 32.
    const std::array bytes{next_byte(), next_byte(), next_byte()};
    return read_mouse(bytes[0] - ' ', bytes[1] - ' ', bytes[2] - ' ');
  }
  int button = 0;
  int column = 0;
  int row = 0;
  if (text.ends_with('M') &&
      std::sscanf(text.c_str(), "<%3d;%5d;%5d", &button, &column, &row) == 3) {
    return read_mouse(button, column, row);
  }
  return look_up(sequences, text);
}

std::optional<Stroke> KeyReader::read_mouse(int button, int column, int row) {
  const Position at{column - 1, row - 1};
  if (button == 64 || button == 65) return Stroke{button == 64 ? keys::wheel_up : keys::wheel_down};
  if (button == 2) return Stroke{keys::right_click, at};
  if (button != 0) return std::nullopt;
  const auto now = std::chrono::steady_clock::now();
  const bool twice = at == last_click_ && now - last_click_time_ < std::chrono::milliseconds(400);
  last_click_ = at;
  last_click_time_ = now;
  return Stroke{twice ? Key::double_click : Key::click, at};
}

}  // namespace twinlamp::frontends
