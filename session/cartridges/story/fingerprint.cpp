#include "twinlamp/session/cartridges/story/fingerprint.hpp"

#include <array>
#include <cstdint>

#include <sha2.h>

#include "twinlamp/zmachine/story/story.hpp"

namespace twinlamp {

std::string sha256_of(const zmachine::Story& story) {
  return sha256_of_bytes({reinterpret_cast<const char*>(story.bytes().data()), story.length()});
}

std::string sha256_of_bytes(std::string_view bytes) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digest{};
  return SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                    digest.data());
}

}  // namespace twinlamp
