#include "twinlamp/session/cartridges/story/fingerprint.hpp"

#include <array>

#include <sha2.h>

#include "twinlamp/zmachine/story/story.hpp"

namespace twinlamp {

std::string sha256_of(const zmachine::Story& story) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digest{};
  return SHA256Data(story.bytes().data(), story.length(), digest.data());
}

}  // namespace twinlamp
