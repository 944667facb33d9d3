// Text with the looks that a cartridge asked for. It is UTF-8, unwrapped, and holds no control
// character but the line feed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace twinlamp {

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  bool operator==(const Rgb&) const = default;
};

/// An empty colour is the frontend's own default.
using Colour = std::optional<Rgb>;

struct Style {
  bool bold = false;
  bool italic = false;
  bool reverse = false;
  bool fixed_pitch = false;
  Colour foreground;
  Colour background;
  bool operator==(const Style&) const = default;
};

/// The style that holds from byte `offset` until the next change.
struct StyleChange {
  std::size_t offset = 0;
  Style style;
  bool operator==(const StyleChange&) const = default;
};

struct StyledText {
  std::string text;
  std::vector<StyleChange> styles;  ///< In order. Text before the first change is plain.
  bool operator==(const StyledText&) const = default;
};

}  // namespace twinlamp
