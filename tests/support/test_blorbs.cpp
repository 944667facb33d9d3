#include "support/test_blorbs.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

#include <png.h>

namespace twinlamp::testing {

std::string big_endian(std::size_t value, int bytes) {
  std::string result;
  while (bytes-- > 0) result += static_cast<char>(value >> (8 * bytes));
  return result;
}

std::string chunk(std::string type, std::string_view data) {
  return type.append(big_endian(data.size())).append(data).append(data.size() % 2, '\0');
}

std::string blorb(const std::vector<Resource>& resources, const std::string& other_chunks) {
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

namespace {

/// Every pixel has the last colour of the palette. `colours` start at entry 2, the first that an
/// adaptive picture borrows, and are three bytes each.
std::string plain_picture(png_uint_32 width, png_uint_32 height, std::vector<png_byte> colours) {
  colours.insert(colours.begin(), 6, 0);
  const auto count = static_cast<png_byte>(colours.size() / 3);
  const std::vector<png_byte> pixels(std::size_t{width} * height, count - 1);
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = width,
                  .height = height,
                  .format = PNG_FORMAT_RGB_COLORMAP,
                  .colormap_entries = count};
  std::string file(4096, '\0');
  png_alloc_size_t size = file.size();
  png_image_write_to_memory(&image, file.data(), &size, 0, pixels.data(), 0, colours.data());
  return chunk("PNG ", file.substr(0, size));
}

}  // namespace

std::string blorb_holding(std::string_view story) {
  return blorb({{"Exec", 0, chunk("ZCOD", story)}});
}

std::string blorb_of_pictures() {
  return blorb({{"Pict", 1, plain_picture(30, 20, {255, 0, 0})},
                {"Pict", 2, chunk("Rect", big_endian(21) + big_endian(48))},
                {"Pict", 3, plain_picture(16, 16, {0, 255, 0})}},
               chunk("APal", big_endian(3)) + chunk("RelN", big_endian(7, 2)));
}

std::string blorb_of_palettes() {
  return blorb({{"Pict", 0, plain_picture(8, 16, {0, 0, 255, 255, 255, 0})},
                {"Pict", 1, plain_picture(8, 16, {255, 0, 0})},
                {"Pict", 2, plain_picture(8, 16, {9, 9, 9})},
                {"Pict", 3, plain_picture(8, 16, {9, 9, 9, 9, 9, 9})},
                {"Pict", 4, chunk("JPEG", "\xFF\xD8 damaged")}},
               chunk("APal", big_endian(2) + big_endian(3)));
}

std::string illustrated_blorb(std::string_view story, std::string_view title,
                              const std::vector<NumberedFile>& files) {
  std::vector<Resource> resources{{"Exec", 0, chunk("ZCOD", story)}};
  const std::string no_limits(16, '\0');
  std::string resolutions = big_endian(1280) + big_endian(800) + no_limits;
  for (const auto& [number, bytes] : files) {
    if (bytes.starts_with("FORM") || bytes.starts_with("OggS")) {
      resources.push_back(
          {"Snd ", number,
           bytes[0] == 'O' ? chunk("OGGV", bytes) : chunk("FORM", bytes.substr(8))});
      continue;
    }
    resources.push_back(
        {"Pict", number, chunk(bytes.starts_with("\x89PNG") ? "PNG " : "JPEG", bytes)});
    resolutions += big_endian(number) + big_endian(1) + big_endian(1) + no_limits;
  }
  const std::string record = "<ifindex><story><bibliographic><title>" + std::string(title) +
                             "</title></bibliographic></story></ifindex>";
  return blorb(resources, chunk("Reso", resolutions) + chunk("IFmd", record));
}

}  // namespace twinlamp::testing
