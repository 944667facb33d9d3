#include "support/terminal_images.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <utility>

namespace twinlamp::testing {
namespace {

/// The number that follows the name, or 0.
int number_after(std::string_view text, std::string_view name) {
  const std::size_t at = text.find(name);
  if (at == std::string_view::npos) return 0;
  return std::atoi(std::string(text.substr(at + name.size(), 9)).c_str());
}

/// Reads numbers with semicolons between them.
std::vector<int> take_numbers(const char*& next) {
  std::vector<int> numbers;
  do {
    char* end = nullptr;
    numbers.push_back(static_cast<int>(std::strtol(next + 1, &end, 10)));
    next = end;
  } while (*next == ';');
  return numbers;
}

Colour sixel_pixel(const std::string& data, int x, int y) {
  const auto level = [](int hundredths) {
    return static_cast<std::uint8_t>(hundredths * 255 / 100);
  };
  std::map<int, Rgb> palette;
  Colour found;
  int pen = 0;
  int repeats = 1;
  Position at;  // Its row counts bands of six pixels.
  for (const char* next = data.c_str(); *next != 0;) {
    if (*next == '#') {
      const std::vector<int> n = take_numbers(next);
      pen = n[0];
      if (n.size() == 5) palette[pen] = {level(n[2]), level(n[3]), level(n[4])};
    } else if (*next == '!') {
      repeats = take_numbers(next)[0];
    } else if (const char code = *next++; code == '$' || code == '-') {
      at = {0, at.row + (code == '-' ? 1 : 0)};
    } else {
      const bool is_here = at.row == y / 6 && at.column <= x && x < at.column + repeats;
      if (is_here && ((code - '?') >> y % 6 & 1) != 0) found = palette.at(pen);
      at.column += std::exchange(repeats, 1);
    }
  }
  return found;
}

/// The data is chunks of base 64, each with its own padding, of four bytes a pixel.
Colour kitty_pixel(std::string_view data, int index) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::vector<std::uint8_t> bytes;
  int skip = 4 * index;
  for (; bytes.size() < 4 && data.size() >= 4; data.remove_prefix(4)) {
    const int count = data[2] == '=' ? 1 : data[3] == '=' ? 2 : 3;
    for (int i = 0; i < count; ++i) {
      if (skip-- > 0) continue;
      bytes.push_back(static_cast<std::uint8_t>(digits.find(data[i]) << (2 + 2 * i) |
                                                digits.find(data[i + 1]) >> (4 - 2 * i)));
    }
  }
  return bytes.at(3) == 0 ? Colour{} : Rgb{bytes[0], bytes[1], bytes[2]};
}

}  // namespace

void TerminalImages::take(std::string_view sequence, Position cursor) {
  if (sequence.starts_with("\033_G")) {
    const std::size_t end = std::min(sequence.find(';'), sequence.size() - 1);
    take_kitty(sequence.substr(0, end + 1), sequence.substr(end + 1), cursor);
  } else if (sequence.starts_with("\033]1337;File=")) {
    add({.corner = cursor,
         .width = number_after(sequence, "width=") * cell_width_,
         .height = number_after(sequence, "height=") * cell_height_});
  } else if (const std::size_t at = sequence.find("q\""); at != std::string_view::npos) {
    const std::string data(sequence.substr(at + 1));
    const char* next = data.c_str();
    const std::vector<int> size = take_numbers(next);
    add({.corner = cursor, .width = size.at(2), .height = size.at(3), .data = next});
  }
}

void TerminalImages::take_kitty(std::string_view keys, std::string_view data, Position cursor) {
  const auto has = [&](std::string_view key) { return keys.find(key) != std::string_view::npos; };
  if (has("a=T")) {
    add({number_after(keys, "i="), cursor, number_after(keys, "s="), number_after(keys, "v=")});
  } else if (has("a=d")) {
    std::erase_if(showing_, [&](std::size_t index) {
      return has("d=A") || images_[index].kitty_id == number_after(keys, "i=");
    });
  } else if (!has("a=q")) {
    images_.back().data += data;
  }
}

void TerminalImages::add(SentImage image) {
  const auto cells = [](int pixels, int cell) { return std::size_t{1} + (pixels - 1) / cell; };
  image.shows.assign(cells(image.width, cell_width_) * cells(image.height, cell_height_), true);
  std::erase_if(showing_,
                [&](std::size_t i) { return std::ranges::count(images_[i].shows, true) == 0; });
  showing_.push_back(images_.size());
  images_.push_back(std::move(image));
}

std::optional<std::size_t> TerminalImages::index_in(const SentImage& image, Position at) const {
  const int column = at.column - image.corner.column;
  const int row = at.row - image.corner.row;
  if (column < 0 || row < 0 || column * cell_width_ >= image.width ||
      row * cell_height_ >= image.height)
    return std::nullopt;
  return row * (1 + (image.width - 1) / cell_width_) + column;
}

void TerminalImages::wipe(Position at) {
  for (const std::size_t number : showing_) {
    SentImage& image = images_[number];
    if (const auto index = index_in(image, at); index && !image.kitty_id)
      image.shows[*index] = false;
  }
}

const TerminalImages::SentImage* TerminalImages::image_at(Position at) const {
  for (auto number = showing_.rbegin(); number != showing_.rend(); ++number) {
    const SentImage& image = images_[*number];
    if (const auto index = index_in(image, at); index && image.shows[*index]) return &image;
  }
  return nullptr;
}

Colour TerminalImages::colour_at(Position at) const {
  const SentImage* image = image_at(at);
  if (image == nullptr) return std::nullopt;
  const int x = (at.column - image->corner.column) * cell_width_ + cell_width_ / 2;
  const int y = (at.row - image->corner.row + 1) * cell_height_ - 1;
  return image->kitty_id ? kitty_pixel(image->data, y * image->width + x)
                         : sixel_pixel(image->data, x, y);
}

}  // namespace twinlamp::testing
