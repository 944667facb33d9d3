// Stories of random code, for holding one way of running code against another.
#pragma once

#include <string>

namespace twinlamp::testing {

/// A story file of version 3, 4, 5 or 8 that reads no input and always stops. It calls its routines
/// often enough for them to count as hot. Some stories then quit, and the others fault, at an
/// instruction that may well have run safely many times before.
std::string random_story(unsigned seed);

}  // namespace twinlamp::testing
