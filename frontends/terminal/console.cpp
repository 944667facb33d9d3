#include "twinlamp/frontends/terminal/console.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <clocale>
#include <cstdio>
#include <string_view>
#include <utility>
#include <vector>

#define NCURSES_NOMACROS
#include <curses.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termcap.h>
#include <unistd.h>

#include "twinlamp/frontends/pictures/chafa.hpp"
#include "twinlamp/frontends/terminal/palette.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

bool can_move_cursor(const std::string& type) {
  return !type.empty() && tgetent(nullptr, type.c_str()) == 1 && tigetstr("cup") != nullptr;
}

/// ncurses gives all 24 bits of colour only through the terminfo entries that end in "-direct".
std::string terminal_type() {
  const std::string type = environment("TERM");
  const std::string direct = type.substr(0, type.find("-256color")) + "-direct";
  const std::string depth = environment("COLORTERM");
  return (depth == "truecolor" || depth == "24bit") && can_move_cursor(direct) ? direct : type;
}

bool has_hung_up() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

void send(std::string_view bytes) {
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
  std::fflush(stdout);
}

std::optional<PixelSize> measure_cell() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0) {
    return std::nullopt;
  }
  return PixelSize{window.ws_xpixel / window.ws_col, window.ws_ypixel / window.ws_row};
}

attr_t attributes_of(const Look& look) {
  return (look.bold ? A_BOLD : 0) | (look.reverse ? A_REVERSE : 0) | (look.dim ? A_DIM : 0) |
         (look.underline ? A_UNDERLINE : 0) |
         (!look.italic                    ? 0
          : (termattrs() & A_ITALIC) != 0 ? A_ITALIC
                                          : A_UNDERLINE);
}

}  // namespace

bool Console::is_available() {
  return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 &&
         can_move_cursor(environment("TERM"));
}

Console::Console(bool mouse, PictureMode pictures) : mouse_(mouse), pictures_(pictures) {
  // All text is UTF-8, also in the many containers that set no locale.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  use_tioctl(true);
  screen_ = newterm(terminal_type().c_str(), stdout, stdin);
  if (screen_ == nullptr) throw BadInput("this terminal cannot be used; try --plain");
  raw();
  noecho();
  nonl();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  idlok(stdscr, true);
  typeahead(-1);
  set_escdelay(25);
  reclaim_sequences();
  colours_ = has_colors() && environment("NO_COLOR").empty();
  if (colours_) {
    start_color();
    use_default_colors();
  }
  set_modes(true);
}

Console::~Console() {
  erase_pixels();
  set_modes(false);
  endwin();
  delscreen(screen_);
}

void Console::set_modes(bool on) {
  if (!on) colour_cursor(std::nullopt);
  send(on ? "\033[?2004h" : "\033[?2004l");  // Bracketed paste.
  if (mouse_) send(on ? "\033[?1000h\033[?1006h" : "\033[?1006l\033[?1000l");
}

ScreenSize Console::size() const { return {getmaxx(stdscr), getmaxy(stdscr)}; }

void Console::prepare_for_pictures() {
  if (answers_ || pictures_ == PictureMode::none) return;
  require_chafa();
  answers_.emplace();
  if (pictures_ == PictureMode::automatic && !colours_) pictures_ = PictureMode::cells;
  if (pictures_ == PictureMode::cells) return;
  // tmux and screen would take the question about kitty's images for the window's new title.
  const std::string type = environment("TERM");
  if (!type.starts_with("tmux") && !type.starts_with("screen"))
    send(TerminalAnswers::kitty_question);
  send(TerminalAnswers::questions);
  // Answers that come later than this still count, at the cost of drawing the screen again.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(300);
  while (!answers_->are_complete() && std::chrono::steady_clock::now() < deadline) {
    if (wait_for_any(signals_, nullptr, 50) == Woken::signal) heed_signals();
    read_keys();
  }
  start_afresh();  // A terminal may print a question that it does not know.
}

PictureOutput Console::picture_output() const {
  return answers_ ? answers_->choose(pictures_, measure_cell()) : PictureOutput{};
}

int Console::pair_for(const Look& look) const {
  if (!colours_ || (!look.foreground && !look.background)) return 0;
  const auto number = [](const Colour& colour) {
    return colour ? nearest_colour(*colour, COLORS) : -1;
  };
  return std::max(0, alloc_pair(number(look.foreground), number(look.background)));
}

void Console::present_row(const Canvas& canvas, int row) const {
  std::vector<cchar_t> cells;
  const Glyph* before = nullptr;
  for (int column = 0; column < canvas.columns(); ++column) {
    const Glyph& glyph = canvas.at({column, row});
    if (glyph.character == 0) continue;
    if (before != nullptr && glyph == *before) {
      cells.push_back(cells.back());
      continue;
    }
    // ncurses goes by the C library's widths, and a row would slip where those are not ours.
    auto character = static_cast<wchar_t>(glyph.character);
    const bool wide = column + 1 < canvas.columns() && canvas.at({column + 1, row}).character == 0;
    if (wcwidth(character) != (wide ? 2 : 1)) character = wide ? L'？' : L'?';
    const std::array text{character, static_cast<wchar_t>(glyph.mark), L'\0'};
    int pair = pair_for(glyph.look);
    setcchar(&cells.emplace_back(), text.data(), attributes_of(glyph.look), 0, &pair);
    before = &glyph;
  }
  mvwadd_wchnstr(stdscr, row, 0, cells.data(), static_cast<int>(cells.size()));
}

void Console::present(const Canvas& canvas) {
  if (!canvas.cursor) curs_set(0);
  canvas.has_rasters() ? present_pixels(canvas) : present_text(canvas);
  if (!canvas.cursor) return;
  curs_set(1);
  // Among pictures the cursor takes the colour of the text, since its own may be that of the page.
  if (answers_ && colours_ && Area{0, 0, canvas.columns(), canvas.rows()}.holds(*canvas.cursor)) {
    const Look& look = canvas.at(*canvas.cursor).look;
    colour_cursor(look.reverse ? std::nullopt : look.foreground);
  }
}

void Console::colour_cursor(const Colour& colour) {
  if (std::exchange(cursor_colour_, colour) == colour) return;
  if (!colour) return send("\033]112\033\\");
  send(fmt::format("\033]12;#{:02x}{:02x}{:02x}\033\\", colour->red, colour->green, colour->blue));
}

void Console::present_pixels(const Canvas& canvas) {
  if (!pixel_writer_ || pixel_writer_->output() != canvas.raster_output()) {
    start_afresh();
    // ncurses is left with a blank screen that it has drawn, so that it has no cause to draw again.
    werase(stdscr);
    wrefresh(stdscr);
    pixel_writer_.emplace(canvas.raster_output(), colours_);
  }
  send(pixel_writer_->update(canvas));
}

void Console::erase_pixels() {
  if (pixel_writer_) send(pixel_writer_->erase());
  pixel_writer_.reset();
}

void Console::start_afresh() {
  erase_pixels();
  clearok(curscr, true);
  shown_ = {};
}

void Console::present_text(const Canvas& canvas) {
  if (pixel_writer_) start_afresh();
  const bool same_size = canvas.columns() == shown_.columns() && canvas.rows() == shown_.rows();
  for (int row = 0; row < canvas.rows(); ++row) {
    bool changed = !same_size;
    for (int column = 0; column < canvas.columns() && !changed; ++column) {
      changed = canvas.at({column, row}) != shown_.at({column, row});
    }
    if (changed) present_row(canvas, row);
  }
  if (canvas.cursor) wmove(stdscr, canvas.cursor->row, canvas.cursor->column);
  wrefresh(stdscr);
  shown_ = canvas;
}

void Console::bleep() { beep(); }

Stroke Console::wait(int timeout_ms, FileWatch* watch, int speaker, int sync) {
  while (strokes_.empty()) {
    switch (wait_for_any(signals_, watch, timeout_ms, speaker, sync)) {
      case Woken::timeout: return {keys::timed_out};
      case Woken::file_change: return {keys::files_changed};
      case Woken::sound: return {keys::sound_ended};
      case Woken::sync: return {keys::redraw};
      case Woken::signal: heed_signals(); break;
      case Woken::input: read_keys(); break;
    }
  }
  const Stroke stroke = strokes_.front();
  strokes_.pop_front();
  if (stroke.key == control('z')) suspend();
  if (stroke.key != control('z') && stroke.key != control('l')) return stroke;
  start_afresh();
  return {keys::redraw};
}

bool Console::has_typed_ahead(int timeout_ms) {
  if (strokes_.empty() && timeout_ms > 0) wait_for_any(signals_, nullptr, timeout_ms);
  read_keys();
  return std::ranges::any_of(strokes_, &Stroke::is_key);
}

bool Console::take_if_pressed(Key key) {
  heed_signals();
  read_keys();
  const auto found = std::ranges::find(strokes_, key, &Stroke::key);
  if (found == strokes_.end()) return false;
  strokes_.erase(strokes_.begin(), found + 1);
  return true;
}

void Console::suspend() {
  erase_pixels();
  set_modes(false);
  kill(0, SIGTSTP);  // ncurses leaves the screen, stops, and comes back.
  set_modes(true);
  raise(SIGWINCH);  // The shell got any such news meanwhile.
}

void Console::heed_signals() {
  while (const std::optional<int> signal = signals_.take()) {
    if (*signal != SIGINT && *signal != SIGWINCH) throw HangUp{};
    if (winsize window{}; *signal == SIGWINCH && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0) {
      resize_term(window.ws_row, window.ws_col);
      start_afresh();
      // It may be the font that has changed.
      if (sends_pixels(picture_output().mode)) send(TerminalAnswers::cell_size_question);
    }
    strokes_.push_back({*signal == SIGINT ? control('c') : keys::redraw});
  }
}

void Console::read_keys() {
  if (has_hung_up()) throw HangUp{};
  keys_.read(strokes_);
  const std::vector<std::string> answers = keys_.take_answers();
  if (!answers_ || answers.empty()) return;
  const PictureOutput before = picture_output();
  for (const std::string& answer : answers) answers_->take(answer);
  if (picture_output() != before) strokes_.push_back({keys::redraw});
}

}  // namespace twinlamp::frontends
