#include "support/gallery.hpp"

#include "support/test_blorbs.hpp"

namespace twinlamp::testing {
namespace {

/// Silence in one channel of 8 bits, at 8192 samples a second.
std::string silent_aiff(std::size_t samples) {
  const std::string rate = big_endian(0x400C, 2) + big_endian(0x80000000) + big_endian(0);
  const std::string common = big_endian(1, 2) + big_endian(samples) + big_endian(8, 2) + rate;
  return chunk("FORM",
               "AIFF" + chunk("COMM", common) + chunk("SSND", std::string(8 + samples, '\0')));
}

}  // namespace

std::filesystem::path write_gallery(const ScratchFolder& folder, const std::string& name) {
  std::filesystem::copy(source_path("tests/illustrated/gallery"), folder.path() / name,
                        std::filesystem::copy_options::recursive);
  const std::string pictures = blorb_of_pictures();
  std::size_t end = 0;
  for (const char* file : {"/art/red.png", "/art/green.png"}) {
    const std::size_t start = pictures.find("\x89PNG", end);
    end = pictures.find("IEND", start) + 8;
    folder.write(name + file, pictures.substr(start, end - start));
  }
  folder.write(name + "/art/waltz.aiff", silent_aiff(200));
  folder.write(name + "/chimes/chime.aiff", silent_aiff(100));
  return folder.path() / name;
}

}  // namespace twinlamp::testing
