#include "twinlamp/frontends/sound/aiff.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace twinlamp::frontends {
namespace {

constexpr std::size_t chunk_header = 8;

std::size_t number_at(std::string_view file, std::size_t at, std::size_t size) {
  std::size_t number = 0;
  for (const unsigned char byte : file.substr(std::min(at, file.size()), size)) {
    number = number << 8 | byte;
  }
  return number;
}

/// Where the chunk's data starts, or the size of the file if there is no such chunk.
std::size_t data_of(std::string_view file, std::string_view type) {
  for (std::size_t at = chunk_header + 4; at + chunk_header <= file.size();) {
    if (file.substr(at, 4) == type) return at + chunk_header;
    const std::size_t size = number_at(file, at + 4, 4);
    at += chunk_header + size + size % 2;
  }
  return file.size();
}

}  // namespace

void simplify_aiff_samples(std::string& file) {
  // COMM holds the number of channels, of frames, and of bits in a sample. SSND holds an offset and
  // a block size, and its samples start that far after them.
  const std::size_t common = data_of(file, "COMM");
  const std::size_t sound = data_of(file, "SSND");
  if (common + 8 > file.size()) return;
  const std::size_t count = number_at(file, common, 2) * number_at(file, common + 2, 4);
  const std::size_t size = (number_at(file, common + 6, 2) + 7) / 8;
  const std::size_t first = sound + 8 + number_at(file, sound, 4);
  if (size == 0 || first + count * size > file.size()) return;
  for (std::size_t i = 0; size > 2 && i < count; ++i) {
    file[first + 2 * i] = file[first + size * i];
    file[first + 2 * i + 1] = file[first + size * i + 1];
  }
  file[common + 7] = size == 1 ? 8 : 16;
}

}  // namespace twinlamp::frontends
