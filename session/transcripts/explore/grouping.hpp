// Decides which of an exploration's differences are alike, so that they are reported once.
#pragma once

#include <string>

#include "twinlamp/session/transcripts/explore/lexicon.hpp"

namespace twinlamp::exploring {

/// Equal for differences that are alike. It is the first few words at which the replies differ,
/// without numbers or the names of things. So "You drop the lamp" beside "Dropped" has the same
/// key as "You drop the rope" beside "Dropped".
std::string group_key(const Difference& difference, const Lexicon& lexicon);

}  // namespace twinlamp::exploring
