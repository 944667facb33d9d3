// The one way to tell of a problem on standard error.
#pragma once

#include <string_view>

namespace twinlamp::frontends {

/// It comes after all that has been printed. Whatever the message quotes stays text.
void complain(std::string_view message);

}  // namespace twinlamp::frontends
