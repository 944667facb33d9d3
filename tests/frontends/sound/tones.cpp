#include "tones.hpp"

#include <bit>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <string>

#include "support/test_blorbs.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

/// Signed bytes, at half of full scale.
std::string sine(double samples_a_cycle, std::size_t count) {
  std::string samples;
  for (std::size_t i = 0; i < count; ++i) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(i) / samples_a_cycle;
    samples += static_cast<char>(std::lround(64 * std::sin(angle)));
  }
  return samples;
}

/// One channel of eight bits, as Infocom's are.
std::string aiff(const std::string& samples, unsigned rate) {
  const int spare_bits = std::countl_zero(rate);
  const std::string rate_in_80_bits =
      big_endian(16383 + 31 - spare_bits, 2) + big_endian(rate << spare_bits) + big_endian(0);
  const std::string common =
      big_endian(1, 2) + big_endian(samples.size()) + big_endian(8, 2) + rate_in_80_bits;
  return chunk("FORM",
               "AIFF" + chunk("COMM", common) + chunk("SSND", std::string(8, '\0') + samples));
}

/// One note, held for four rows of 0.12 s. Its period of 428 plays 8,287 samples a second.
std::string tracker_module() {
  constexpr std::size_t cycle = 32;
  constexpr std::size_t row_size = 16;
  std::string file(20 + 22, '\0');  // The names of the song and of its first sample.
  // That sample's length in words, its tuning and volume, and the part of it that repeats.
  file +=
      big_endian(cycle / 2, 2) + big_endian(64, 2) + big_endian(0, 2) + big_endian(cycle / 2, 2);
  file.append(std::size_t{30} * 30, '\0');             // The other samples.
  file += '\1' + std::string(1 + 128, '\0') + "M.K.";  // The song is pattern 0 alone.
  std::string pattern(64 * row_size, '\0');
  pattern.replace(0, 4, big_endian(428 << 16 | 1 << 12));  // The period and the sample.
  pattern.replace(3 * row_size, 4, big_endian(0xD00));     // Effect D ends the pattern.
  return file + pattern + sine(cycle, cycle);
}

}  // namespace

std::string write_tones(const ScratchFolder& folder, int version) {
  constexpr unsigned rate = 11'025;
  const std::string story =
      read_file(build_path("tests/frontends/tones.z" + std::to_string(version)));
  const std::string ogg = read_file(build_path("tests/frontends/tone.ogg"));
  const std::string notes =
      chunk("Loop", big_endian(3) + big_endian(1) + big_endian(4) + big_endian(0)) +
      chunk("RDes", big_endian(1) + "Snd " + big_endian(3) + big_endian(6) + "a bell");
  return folder.write("tones.zblorb", blorb({{"Exec", 0, chunk("ZCOD", story)},
                                             {"Snd ", 3, aiff(sine(rate / 440.0, rate / 5), rate)},
                                             {"Snd ", 4, aiff(sine(rate / 880.0, rate / 5), rate)},
                                             {"Snd ", 5, chunk("OGGV", ogg)},
                                             {"Snd ", 6, chunk("MOD ", tracker_module())},
                                             {"Snd ", 7, chunk("OGGV", ogg.substr(0, 100))},
                                             {"Snd ", 8, aiff(sine(8, 60'000), 1)}},
                                            notes));
}

}  // namespace twinlamp::testing
