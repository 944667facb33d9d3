#include "support/test_blorbs.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

#include <png.h>

namespace twinlamp::testing {
namespace {

struct Resource {
  std::string usage;
  std::size_t number = 0;
  std::string chunk;
};

std::string big_endian(std::size_t value, int bytes = 4) {
  std::string result;
  while (bytes-- > 0) result += static_cast<char>(value >> (8 * bytes));
  return result;
}

std::string chunk(std::string type, std::string_view data) {
  return type.append(big_endian(data.size())).append(data).append(data.size() % 2, '\0');
}

std::string blorb(const std::vector<Resource>& resources, const std::string& other_chunks = "") {
  const std::size_t first_resource = 24 + 12 * resources.size();
  std::string index = big_endian(resources.size());
  std::string body;
  for (const Resource& resource : resources) {
    index += resource.usage + big_endian(resource.number);
    index += big_endian(first_resource + body.size());
    body += resource.chunk;
  }
  return chunk("FORM", "IFRS" + chunk("RIdx", index) + body + other_chunks);
}

/// Every pixel is palette entry 2, the first that an adaptive picture borrows.
std::string plain_picture(png_uint_32 width, png_uint_32 height, png_byte red, png_byte green) {
  const png_byte palette[] = {0, 0, 0, 0, 0, 0, red, green, 0};
  const std::vector<png_byte> pixels(std::size_t{width} * height, 2);
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = width,
                  .height = height,
                  .format = PNG_FORMAT_RGB_COLORMAP,
                  .colormap_entries = 3};
  std::string file(4096, '\0');
  png_alloc_size_t size = file.size();
  png_image_write_to_memory(&image, file.data(), &size, 0, pixels.data(), 0, palette);
  return chunk("PNG ", file.substr(0, size));
}

}  // namespace

std::string blorb_holding(std::string_view story) {
  return blorb({{"Exec", 0, chunk("ZCOD", story)}});
}

std::string blorb_of_pictures() {
  return blorb({{"Pict", 1, plain_picture(30, 20, 255, 0)},
                {"Pict", 2, chunk("Rect", big_endian(21) + big_endian(48))},
                {"Pict", 3, plain_picture(16, 16, 0, 255)}},
               chunk("APal", big_endian(3)) + chunk("RelN", big_endian(7, 2)));
}

}  // namespace twinlamp::testing
