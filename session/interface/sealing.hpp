// The first line of a stored snapshot or save, which gives its kind, its format's version, and a
// checksum of the rest.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace twinlamp {

struct Seal {
  std::string_view kind;
  int version = 1;

  std::string around(std::string_view body) const;
  /// Gives the body. Throws `BadInput` if the bytes are of another kind, too new, or damaged.
  std::string_view open(std::string_view bytes) const;
};

/// Throws `BadInput` unless this Twinlamp knows the version that was found.
void check_format(int found, int known);

/// CRC-32.
std::uint32_t checksum_of(std::string_view bytes);

}  // namespace twinlamp
