// What a session says and shows, in the notation of programs/README.md.
#pragma once

#include <string>
#include <string_view>

#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp::testing {

/// A single character, or a name such as "enter" or "f1".
Key key_named(std::string_view name);

std::string describe_text(std::string_view text);
/// The reply's events, its text for other streams, and its wait.
std::string describe_outcome(const Reply& reply);

std::string describe_styles(const StyledText& text);
std::string describe_status(const Status& status);
std::string describe_grid(const Screen& screen);
/// Each text box on one line, with its pictures as [1], and the cursor as _.
std::string describe_boxes(const Screen& screen);
std::string describe_pictures(const Screen& screen, const Cartridge& cartridge);

}  // namespace twinlamp::testing
