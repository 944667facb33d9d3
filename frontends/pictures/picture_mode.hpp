// The ways of drawing pictures in a terminal, and how to ask a terminal which of them it has.
#pragma once

#include <optional>
#include <string_view>

namespace twinlamp::frontends {

enum class PictureMode { automatic, sixel, kitty, iterm, cells, none };

/// Takes a value of `--pictures`. Throws `BadInput` if it names no mode.
PictureMode picture_mode_named(std::string_view name);

constexpr bool sends_pixels(PictureMode mode) {
  return mode == PictureMode::sixel || mode == PictureMode::kitty || mode == PictureMode::iterm;
}

struct PixelSize {
  int width = 0;
  int height = 0;
  bool operator==(const PixelSize&) const = default;
};

/// How pictures are to be drawn, once that has been settled.
struct PictureOutput {
  PictureMode mode = PictureMode::none;
  PixelSize cell{8, 16};  ///< The size of the terminal's cells.
  bool operator==(const PictureOutput&) const = default;
};

/// What a terminal has said about itself. It ignores any question that it does not know.
class TerminalAnswers {
 public:
  static constexpr std::string_view cell_size_question = "\033[16t";
  static constexpr std::string_view kitty_question = "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\";
  /// Its name, the size of its cells, and its features. Every terminal answers the last, which
  /// therefore marks the end of the answers.
  static constexpr std::string_view questions = "\033[>0q\033[16t\033[c";

  /// Takes one answer, without the Escape that began it.
  void take(std::string_view answer);
  bool are_complete() const { return complete_; }

  /// `measured` is the size of a cell by the size of the window, if the system knows that.
  PictureOutput choose(PictureMode wanted, std::optional<PixelSize> measured) const;

 private:
  bool complete_ = false;
  bool sixel_ = false;
  bool kitty_ = false;
  bool iterm_ = false;
  std::optional<PixelSize> cell_;
};

}  // namespace twinlamp::frontends
