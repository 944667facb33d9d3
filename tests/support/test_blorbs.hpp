// Small Blorb files, made on the spot.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp::testing {

struct Resource {
  std::string usage;
  std::size_t number = 0;
  std::string chunk;
};

std::string big_endian(std::size_t value, int bytes = 4);
std::string chunk(std::string type, std::string_view data);
std::string blorb(const std::vector<Resource>& resources, const std::string& other_chunks = "");

std::string blorb_holding(std::string_view story);

/// Release 7, with three pictures: 1 is red and 30 wide by 20 high, 2 is a placeholder of 21 by 48,
/// and 3 is green and 16 by 16, but has an adaptive palette.
std::string blorb_of_pictures();

/// Pictures of one cell each. Picture 0 has blue and yellow as entries 2 and 3 of its palette, and
/// shows the yellow. Picture 1 has only red, as entry 2. Pictures 2 and 3 are adaptive, and show
/// the entries of those numbers. Picture 4 is damaged.
std::string blorb_of_palettes();

struct NumberedFile {
  std::size_t number = 0;
  std::string bytes;
};

/// A story with PNG or JPEG pictures that were drawn for a screen of 1280 by 800, and scale with
/// it, and with AIFF or Ogg sounds.
std::string illustrated_blorb(std::string_view story, std::string_view title,
                              const std::vector<NumberedFile>& files);

}  // namespace twinlamp::testing
