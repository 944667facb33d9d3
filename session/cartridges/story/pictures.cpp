#include "twinlamp/session/cartridges/story/pictures.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <png.h>
#include <turbojpeg.h>

namespace twinlamp {
namespace {

using zmachine::Picture;

constexpr int most_pixels = 1 << 24;
constexpr int channels = 4;

using Palette = std::array<std::array<std::uint8_t, channels>, 256>;

/// Fills `pixels` with colours or, given a palette to fill, with one index a pixel.
bool read_png(const Picture& picture, std::vector<std::uint8_t>& pixels, Palette* palette) {
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, void (*)(png_imagep)> release(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, picture.data.data(), picture.data.size()) == 0)
    return false;
  const bool indexed = (png.format & PNG_FORMAT_FLAG_COLORMAP) != 0;
  const zmachine::Size size{static_cast<int>(png.width), static_cast<int>(png.height)};
  if (size != picture.size || (palette != nullptr && !indexed)) return false;
  png.format = palette != nullptr ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA;
  pixels.resize(PNG_IMAGE_SIZE(png));
  return png_image_finish_read(&png, nullptr, pixels.data(), 0, palette) != 0;
}

bool read_adaptive_png(const Picture& picture, const Picture& palette_source,
                       std::vector<std::uint8_t>& rgba) {
  std::vector<std::uint8_t> indices;
  Palette borrowed{};
  Palette palette{};
  if (!read_png(palette_source, indices, &borrowed) || !read_png(picture, indices, &palette))
    return false;
  // Entries 0 and 1 are never borrowed, and neither is transparency.
  for (std::size_t i = 2; i < palette.size(); ++i) {
    if (borrowed[i].back() != 0) std::copy_n(borrowed[i].begin(), channels - 1, palette[i].begin());
  }
  for (const std::uint8_t index : indices) {
    rgba.insert(rgba.end(), palette[index].begin(), palette[index].end());
  }
  return true;
}

bool read_jpeg(const Picture& picture, std::vector<std::uint8_t>& rgba) {
  const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
  const auto [width, height] = picture.size;
  rgba.resize(static_cast<std::size_t>(width) * height * channels);
  return tjDecompress2(decoder.get(), reinterpret_cast<const unsigned char*>(picture.data.data()),
                       picture.data.size(), rgba.data(), width, 0, height, TJPF_RGBA,
                       TJFLAG_LIMITSCANS) == 0;
}

bool is_decodable(const Picture* picture) {
  if (picture == nullptr || picture->format == Picture::Format::placeholder) return false;
  const int pixels = picture->size.width * picture->size.height;
  return pixels > 0 && pixels <= most_pixels;
}

}  // namespace

std::optional<Image> decode_picture(const zmachine::Blorb& resources, PictureId id) {
  const Picture* picture = resources.picture(id.number);
  if (!is_decodable(picture)) return std::nullopt;
  const Picture* palette_source = resources.picture(id.palette_from);
  const bool borrows = palette_source != picture && is_decodable(palette_source);

  Image image{picture->size.width, picture->size.height};
  const bool decoded =
      picture->format == Picture::Format::jpeg
          ? read_jpeg(*picture, image.rgba)
          : (borrows && read_adaptive_png(*picture, *palette_source, image.rgba)) ||
                read_png(*picture, image.rgba, nullptr);
  return decoded ? std::optional(std::move(image)) : std::nullopt;
}

}  // namespace twinlamp
