// A short name for a string that depends only on its text, so that it is the same in every story
// and release that has the string. Ports store these, so the way to work one out cannot change.
#pragma once

#include <string>
#include <string_view>

namespace twinlamp::zmachine {

/// A tilde and six digits of base 36, such as "~k3x9qa": the last six of the text's 32-bit FNV-1a
/// hash. The text is in UTF-8.
std::string string_fingerprint(std::string_view text);

bool is_string_fingerprint(std::string_view word);

}  // namespace twinlamp::zmachine
