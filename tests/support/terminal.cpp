#include "support/terminal.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <fstream>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vterm.h>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::testing {
namespace {

/// As against asleep, or ended.
bool is_running(pid_t process) {
  std::string status;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), status);
  return status.find(") R ") != std::string::npos || status.find(") D ") != std::string::npos;
}

winsize window_of(ScreenSize size) {
  return {static_cast<unsigned short>(size.rows), static_cast<unsigned short>(size.columns)};
}

Colour colour_of(const VTermScreen* screen, VTermColor colour) {
  if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour)) return std::nullopt;
  vterm_screen_convert_color_to_rgb(screen, &colour);
  return Rgb{colour.rgb.red, colour.rgb.green, colour.rgb.blue};
}

int wipe_images(VTermRect cells, void* images) {
  for (int row = cells.start_row; row < cells.end_row; ++row) {
    for (int column = cells.start_col; column < cells.end_col; ++column) {
      static_cast<TerminalImages*>(images)->wipe({column, row});
    }
  }
  return 1;
}

constexpr VTermScreenCallbacks screen_callbacks{.damage = wipe_images};

}  // namespace

Terminal::Terminal(const TerminalLaunch& what)
    : emulator_(vterm_new(what.size.rows, what.size.columns)),
      size_(what.size),
      answer_(what.answer) {
  vterm_set_utf8(emulator_, 1);
  vterm_screen_set_callbacks(vterm_obtain_screen(emulator_), &screen_callbacks, &images_);
  vterm_screen_enable_altscreen(vterm_obtain_screen(emulator_), 1);
  vterm_screen_reset(vterm_obtain_screen(emulator_), 1);

  std::vector<std::string> words{"env",
                                 "-i",
                                 "TERM=xterm-256color",
                                 "SDL_AUDIODRIVER=dummy",
                                 no_zork_server,
                                 "XDG_DATA_HOME=" + (what.home / "data").string(),
                                 "XDG_CONFIG_HOME=" + (what.home / "config").string()};
  words.insert(words.end(), what.environment.begin(), what.environment.end());
  words.push_back(build_path("twinlamp"));
  words.insert(words.end(), what.arguments.begin(), what.arguments.end());
  const std::vector<char*> arguments = pointers(words);

  const winsize window = window_of(size_);
  process_ = forkpty(&descriptor_, nullptr, nullptr, &window);
  if (process_ < 0) throw std::system_error(errno, std::generic_category(), "forkpty");
  if (process_ == 0) _exit(execv("/usr/bin/env", arguments.data()));
  fcntl(descriptor_, F_SETFD, FD_CLOEXEC);
}

Terminal::~Terminal() {
  if (process_ != 0) kill(process_, SIGKILL);
  if (process_ != 0) waitpid(process_, nullptr, 0);
  hang_up();
  vterm_free(emulator_);
}

void Terminal::type(std::string_view bytes) {
  if (write(descriptor_, bytes.data(), bytes.size()) != std::ssize(bytes)) {
    throw std::system_error(errno, std::generic_category(), "typing");
  }
}

void Terminal::click(Position at, int button) {
  type(fmt::format("\033[<{0};{1};{2}M\033[<{0};{1};{2}m", button, at.column + 1, at.row + 1));
}

void Terminal::resize(ScreenSize size) {
  size_ = size;
  vterm_set_size(emulator_, size.rows, size.columns);
  const winsize window = window_of(size);
  ioctl(descriptor_, TIOCSWINSZ, &window);
}

bool Terminal::listen(int milliseconds) {
  pollfd waited{descriptor_, POLLIN, 0};
  if (poll(&waited, 1, milliseconds) <= 0) return false;
  std::string bytes(1 << 14, '\0');
  const ssize_t count = read(descriptor_, bytes.data(), bytes.size());
  if (count <= 0) return false;
  output_.append(bytes, 0, count);
  interpret();
  return true;
}

// Control strings, which may be images, are taken out. libvterm gets the rest.
void Terminal::interpret() {
  while (interpreted_ < output_.size()) {
    const std::string_view rest = std::string_view(output_).substr(interpreted_);
    constexpr std::string_view frame = "\033[?2026";
    if (frame.starts_with(rest)) return;  // Only the start of a sequence has come.
    if (rest.starts_with(frame)) in_mid_frame_ = rest[frame.size()] == 'h';
    if (rest.starts_with("\033P") || rest.starts_with("\033_") || rest.starts_with("\033]")) {
      // An image comes in many reads, and only the latest need be searched for its end.
      const std::size_t from = std::max(searched_, interpreted_ + 2) - interpreted_ - 1;
      const std::size_t end = std::min(rest.find("\033\\", from), rest.find('\a', from));
      if (end == std::string_view::npos) return void(searched_ = output_.size());
      images_.take(rest.substr(0, end), cursor());
      interpreted_ += end + (rest[end] == '\a' ? 1 : 2);
      continue;
    }
    if (rest.starts_with("\033[c") && !answer_.empty()) type(answer_);
    const std::size_t end = std::min(rest.find('\033', 1), rest.size());
    vterm_input_write(emulator_, rest.data(), end);
    interpreted_ += end;
  }
}

void Terminal::await(const std::function<bool()>& condition, std::string_view called) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error(fmt::format("waited in vain for {} on:\n{}", called, screen()));
    }
    if (!listen(10)) usleep(1000);
  }
}

void Terminal::await(std::string_view text) {
  await([&] { return shows(text); }, fmt::format("'{}'", text));
  // A game that is busy never sleeps, so this does not wait long.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
  while (std::chrono::steady_clock::now() < deadline) {
    const bool was_running = is_running(process_);
    if (!listen(was_running ? 1 : 0) && !was_running) break;
  }
}

void Terminal::await_line(std::string_view text) {
  await([&] { return row(cursor().row) == text; }, fmt::format("the line '{}'", text));
}

std::string Terminal::row(int number) const {
  std::string text(std::size_t{16} * size_.columns, '\0');
  const VTermRect cells{number, number + 1, 0, size_.columns};
  text.resize(
      vterm_screen_get_text(vterm_obtain_screen(emulator_), text.data(), text.size(), cells));
  return text.erase(text.find_last_not_of(' ') + 1);
}

std::string Terminal::screen() const {
  std::string text;
  for (int number = 0; number < size_.rows; ++number) text += row(number) + '\n';
  return text;
}

Position Terminal::cursor() const {
  VTermPos at{};
  vterm_state_get_cursorpos(vterm_obtain_state(emulator_), &at);
  return {at.col, at.row};
}

Position Terminal::find(std::string_view text) const {
  for (int number = 0; number < size_.rows; ++number) {
    const std::string line = row(number);
    const std::size_t at = line.find(text);
    if (at != std::string::npos) return {columns_of(line.substr(0, at)), number};
  }
  throw std::runtime_error(fmt::format("'{}' is not on:\n{}", text, screen()));
}

Style Terminal::style_at(Position at) const {
  const VTermScreen* cells = vterm_obtain_screen(emulator_);
  VTermScreenCell cell{};
  vterm_screen_get_cell(cells, {at.row, at.column}, &cell);
  return {.bold = cell.attrs.bold != 0,
          .italic = cell.attrs.italic != 0,
          .reverse = cell.attrs.reverse != 0,
          .foreground = colour_of(cells, cell.fg),
          .background = colour_of(cells, cell.bg)};
}

void Terminal::hang_up() {
  if (descriptor_ >= 0) close(std::exchange(descriptor_, -1));
}

int Terminal::finish() {
  int status = 0;
  await([&] { return waitpid(process_, &status, WNOHANG) != 0; }, "the program's end");
  process_ = 0;
  while (listen(0)) continue;
  return exit_code_of(status);
}

bool Terminal::is_restored() const {
  termios modes{};
  return tcgetattr(descriptor_, &modes) == 0 && (modes.c_lflag & ECHO) != 0 &&
         (modes.c_lflag & ICANON) != 0;
}

}  // namespace twinlamp::testing
