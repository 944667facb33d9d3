// The images on a test terminal's screen, which libvterm knows nothing of. As in real terminals, a
// sixel or iTerm2 image is wiped from a cell when text is written there, and a kitty image stays
// until it is deleted.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/screen.hpp"

namespace twinlamp::testing {

class TerminalImages {
 public:
  /// A cell is that many pixels wide and high.
  TerminalImages(int width, int height) : cell_width_(width), cell_height_(height) {}

  /// Takes a control string, from its Escape up to but not including its terminator.
  void take(std::string_view sequence, Position cursor);
  void wipe(Position at);

  /// How many have been sent, whether they still show or not.
  std::size_t count() const { return images_.size(); }
  bool covers(Position at) const { return image_at(at) != nullptr; }
  /// The pixel in the middle of the foot of a cell. Empty unless a sixel or kitty image shows
  /// there.
  Colour colour_at(Position at) const;

 private:
  struct SentImage {
    std::optional<int> kitty_id;
    Position corner;
    int width = 0;  ///< In pixels.
    int height = 0;
    std::string data;
    std::vector<bool> shows;  ///< For each of its cells.
  };

  void add(SentImage image);
  void take_kitty(std::string_view keys, std::string_view data, Position cursor);
  std::optional<std::size_t> index_in(const SentImage& image, Position at) const;
  const SentImage* image_at(Position at) const;

  int cell_width_;
  int cell_height_;
  std::vector<SentImage> images_;
  std::vector<std::size_t> showing_;  ///< Which of those may still show, oldest first.
};

}  // namespace twinlamp::testing
