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

bool is_decodable(const Picture* picture) {
  if (picture == nullptr || picture->format == Picture::Format::placeholder) return false;
  const int pixels = picture->size.width * picture->size.height;
  return pixels > 0 && pixels <= most_pixels;
}

bool read_adaptive_png(const zmachine::Blorb& resources, const PictureId& id,
                       std::vector<std::uint8_t>& rgba) {
  std::vector<std::uint8_t> indices;
  Palette palette{};
  if (!read_png(*resources.picture(id.number), indices, &palette)) return false;
  for (const int number : id.palettes) {
    const Picture* source = resources.picture(number);
    std::vector<std::uint8_t> unused;
    Palette taken{};
    if (!is_decodable(source) || !read_png(*source, unused, &taken)) continue;
    // Entries 0 and 1 are never taken, and neither is transparency.
    for (int i = 2; i < source->palette_size; ++i) {
      std::copy_n(taken[i].begin(), channels - 1, palette[i].begin());
    }
  }
  rgba.resize(indices.size() * channels);
  for (std::size_t i = 0; i < indices.size(); ++i) {
    std::ranges::copy(palette[indices[i]], &rgba[i * channels]);
  }
  return true;
}

bool read_jpeg(const Picture& picture, std::vector<std::uint8_t>& rgba) {
  const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
  const auto [width, height] = picture.size;
  rgba.resize(static_cast<std::size_t>(width) * height * channels);
  const int result = tjDecompress2(
      decoder.get(), reinterpret_cast<const unsigned char*>(picture.data.data()),
      picture.data.size(), rgba.data(), width, 0, height, TJPF_RGBA, TJFLAG_LIMITSCANS);
  // A warning, as of stray bytes, still leaves a picture.
  return result == 0 || tjGetErrorCode(decoder.get()) == TJERR_WARNING;
}

std::optional<zmachine::Colour> colour_in(const Image& image, const zmachine::Area& area, int x,
                                          int y) {
  if (!area.contains({x, y, 1, 1})) return std::nullopt;
  const auto column = std::int64_t{x - area.x} * image.width / area.width;
  const auto row = std::int64_t{y - area.y} * image.height / area.height;
  const std::uint8_t* pixel = &image.rgba[channels * (row * image.width + column)];
  if (pixel[3] < 128) return std::nullopt;
  return zmachine::word(pixel[2] / 8 << 10 | pixel[1] / 8 << 5 | pixel[0] / 8);
}

}  // namespace

std::optional<Image> decode_picture(const zmachine::Blorb& resources, const PictureId& id) {
  const Picture* picture = resources.picture(id.number);
  if (!is_decodable(picture)) return std::nullopt;
  Image image{picture->size.width, picture->size.height};
  const bool decoded =
      picture->format == Picture::Format::jpeg
          ? read_jpeg(*picture, image.rgba)
          : (!id.palettes.empty() && read_adaptive_png(resources, id, image.rgba)) ||
                read_png(*picture, image.rgba, nullptr);
  return decoded ? std::optional(std::move(image)) : std::nullopt;
}

std::optional<PictureFile> file_of_picture(const zmachine::Blorb& resources, int number) {
  const Picture* picture = resources.picture(number);
  if (!is_decodable(picture)) return std::nullopt;
  return PictureFile{picture->format == Picture::Format::png ? "image/png" : "image/jpeg",
                     picture->data};
}

PictureId picture_of(const zmachine::Layer& layer) {
  return {layer.picture.value_or(0), {layer.palettes.begin(), layer.palettes.end()}};
}

zmachine::PictureSampler sampler_for(const zmachine::Blorb& resources) {
  if (resources.picture_count() == 0) return {};
  // A story samples the same picture again and again, so the last one is kept.
  return [&resources, decoded = std::optional<PictureId>(), image = std::optional<Image>()](
             const zmachine::Layer& layer, int x, int y) mutable {
    if (const PictureId id = picture_of(layer); id != decoded) {
      image = decode_picture(resources, id);
      decoded = id;
    }
    return image ? colour_in(*image, layer.area, x, y) : std::nullopt;
  };
}

std::optional<ScreenSize> screen_for_pictures(const zmachine::Blorb& resources) {
  if (resources.picture_count() == 0) return std::nullopt;
  // Infocom's stories were made for 640 by 400 pixels, and some others refuse less.
  constexpr zmachine::Size least{640, 400};
  constexpr zmachine::Size most{1280, 960};
  const zmachine::Size standard = resources.standard_screen();
  zmachine::Size wanted{std::clamp(resources.least_screen().width, least.width, most.width),
                        std::clamp(resources.least_screen().height, least.height, most.height)};
  if (standard.width > 0) {
    // Scaled pictures fill the screen only if it has the shape of the standard one.
    wanted = {std::max(wanted.width, wanted.height * standard.width / standard.height),
              std::max(wanted.height, wanted.width * standard.height / standard.width)};
  }
  return ScreenSize{(std::min(wanted.width, most.width) + cell_width - 1) / cell_width,
                    (std::min(wanted.height, most.height) + cell_height - 1) / cell_height};
}

}  // namespace twinlamp
