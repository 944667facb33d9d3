#include "twinlamp/session/interface/sealing.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/scanning.hpp"

namespace twinlamp {

std::string Seal::around(std::string_view body) const {
  return fmt::format("{} {} {}\n{}", kind, version, checksum_of(body), body);
}

std::string_view Seal::open(std::string_view bytes) const {
  if (take_until(bytes, ' ') != kind)
    throw BadInput(fmt::format("it is damaged, or is not a {}", kind));
  const auto found = whole_number<int>(take_until(bytes, ' '));
  const auto sum = whole_number<std::uint32_t>(take_until(bytes, '\n'));
  if (found) check_format(*found, version);
  if (!found || sum != checksum_of(bytes)) throw BadInput("it is damaged");
  return bytes;
}

void check_format(int found, int known) {
  if (found != known) throw BadInput(fmt::format("its format, {}, needs a newer Twinlamp", found));
}

std::uint32_t checksum_of(std::string_view bytes) {
  return static_cast<std::uint32_t>(
      crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace twinlamp
