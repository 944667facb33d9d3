// The `twinlamp` of this build in a real terminal: a pseudo-terminal whose screen libvterm keeps.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "support/terminal_images.hpp"
#include "twinlamp/session/interface/screen.hpp"

struct VTerm;

namespace twinlamp::testing {

/// What an xterm sends for each.
namespace sent {
inline constexpr std::string_view up = "\033OA";
inline constexpr std::string_view down = "\033OB";
inline constexpr std::string_view left = "\033OD";
inline constexpr std::string_view page_up = "\033[5~";
inline constexpr std::string_view del = "\033[3~";
inline constexpr std::string_view escape = "\033";
inline constexpr std::string_view f1 = "\033OP";
inline constexpr std::string_view f2 = "\033OQ";
inline constexpr std::string_view f3 = "\033OR";
inline constexpr std::string_view f4 = "\033OS";
inline constexpr std::string_view f5 = "\033[15~";
inline constexpr std::string_view wheel_up = "\033[<64;1;1M";
}  // namespace sent

/// What terminals say when they are asked what they can do. All have cells of 8 by 16 pixels.
namespace answers {
inline constexpr std::string_view plain = "\033[?62;22c";
inline constexpr std::string_view sixel =
    "\033P>|XTerm(379)\033\\\033[6;16;8t\033[?63;1;2;4;6;9;15;16;17;18;21;22;28;29c";
inline constexpr std::string_view kitty = "\033_Gi=31;OK\033\\\033[6;16;8t\033[?62;c";
inline constexpr std::string_view iterm = "\033P>|iTerm2 3.5.0\033\\\033[?62;4c";
}  // namespace answers

struct TerminalLaunch {
  std::vector<std::string> arguments;
  std::filesystem::path home;  ///< For its saves and settings.
  std::vector<std::string> environment;
  ScreenSize size{80, 24};
  std::string_view answer = answers::plain;  ///< To a request for its features.
};

class Terminal {
 public:
  explicit Terminal(const TerminalLaunch& what);
  /// Kills the program if it is still running.
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  pid_t process() const { return process_; }

  void type(std::string_view bytes);
  void enter(std::string_view line) { type(std::string(line) + '\r'); }
  void click(Position at, int button = 0);
  void resize(ScreenSize size);

  /// Takes in output until the condition holds. After 20 seconds it throws, with the screen.
  void await(const std::function<bool()>& condition, std::string_view called);
  /// Until the text is shown, and the rest of that screen has been drawn.
  void await(std::string_view text);
  /// Until the cursor's row holds just this text.
  void await_line(std::string_view text);
  /// Takes in what comes within that time, and gives whether anything did.
  bool listen(int milliseconds);

  /// Each row ends in a line feed, and not in spaces.
  std::string screen() const;
  std::string row(int number) const;
  bool shows(std::string_view text) const { return screen().find(text) != std::string::npos; }
  Position cursor() const;
  /// Where ASCII text starts. Throws if it is not on the screen.
  Position find(std::string_view text) const;
  /// An empty colour is the terminal's own.
  Style style_at(Position at) const;
  const TerminalImages& images() const { return images_; }
  /// Whether the program has said that it is drawing, and not yet that it has finished.
  bool is_in_mid_frame() const { return in_mid_frame_; }
  /// Every byte that the program has sent.
  const std::string& output() const { return output_; }

  /// Closes the terminal, as closing its window does.
  void hang_up();
  /// Waits for the end, and gives the exit code, or 128 and the signal's number.
  int finish();
  /// Whether the terminal echoes and reads whole lines, as it did at the start.
  bool is_restored() const;

 private:
  void interpret();

  VTerm* emulator_;
  ScreenSize size_;
  int descriptor_ = -1;
  pid_t process_ = 0;
  std::string output_;
  std::size_t interpreted_ = 0;  ///< How much of the output.
  std::size_t searched_ = 0;     ///< For the end of a control string.
  std::string_view answer_;
  bool in_mid_frame_ = false;
  TerminalImages images_{cell_width, cell_height};
};

}  // namespace twinlamp::testing
