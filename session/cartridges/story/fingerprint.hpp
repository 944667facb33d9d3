// Tells one build of a story from every other.
#pragma once

#include <string>
#include <string_view>

namespace twinlamp {

namespace zmachine {
class Story;
}

/// The SHA-256 of the story as far as its header says that it goes, since copies differ in padding.
std::string sha256_of(const zmachine::Story& story);

std::string sha256_of_bytes(std::string_view bytes);

}  // namespace twinlamp
