// Small Blorb files, made on the spot.
#pragma once

#include <string>
#include <string_view>

namespace twinlamp::testing {

std::string blorb_holding(std::string_view story);

/// Release 7, with three pictures: 1 is red and 30 wide by 20 high, 2 is a placeholder of 21 by 48,
/// and 3 is green and 16 by 16, but has an adaptive palette.
std::string blorb_of_pictures();

}  // namespace twinlamp::testing
