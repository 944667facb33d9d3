// A Blorb's pictures, and the screen that they call for.
#include <array>
#include <string>

#include <catch2/catch.hpp>
#include <turbojpeg.h>

#include "support/paths.hpp"
#include "support/test_blorbs.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

TEST_CASE("a JPEG with stray bytes between its segments is drawn") {
  std::array<unsigned char, 64> grey{};
  grey.fill(200);
  std::string jpeg(tjBufSize(8, 8, TJSAMP_GRAY), '\0');
  auto* buffer = reinterpret_cast<unsigned char*>(jpeg.data());
  unsigned long size = jpeg.size();
  tjhandle encoder = tjInitCompress();
  tjCompress2(encoder, grey.data(), 8, 0, 8, TJPF_GRAY, &buffer, &size, TJSAMP_GRAY, 100,
              TJFLAG_NOREALLOC);
  tjDestroy(encoder);
  jpeg.resize(size);
  jpeg.insert(jpeg.find("\xFF\xDB"), 2, '\0');

  const ScratchFolder folder;
  const auto cartridge = load_cartridge(
      folder.write("a.zblorb", illustrated_blorb(read_file(probe_story()), "A", {{1, jpeg}})));
  const Image image = cartridge->picture({1}).value_or(Image{});
  REQUIRE(image.width == 8);
  CHECK(image.rgba.at(0) == 200);
}

}  // namespace
}  // namespace twinlamp::testing
