#include "twinlamp/frontends/streams/complaining.hpp"

#include <cstdio>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {

void complain(std::string_view message) {
  std::fflush(stdout);
  fmt::print(stderr, "twinlamp: {}\n", printable_lines(message));
}

}  // namespace twinlamp::frontends
