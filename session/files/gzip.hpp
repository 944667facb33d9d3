// Packs bytes in gzip's format, which browsers and `zcat` can unpack.
#pragma once

#include <string>
#include <string_view>

namespace twinlamp {

std::string gzipped(std::string_view bytes);

}  // namespace twinlamp
