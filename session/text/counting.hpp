// Numbers of things, in words.
#pragma once

#include <string>
#include <string_view>

namespace twinlamp {

/// Such as "1 reply" or "2 replies".
inline std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return (std::to_string(count) += ' ') += count == 1 ? one : many;
}

}  // namespace twinlamp
