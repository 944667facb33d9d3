// The menu of cartridges.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "twinlamp/frontends/terminal/desk.hpp"

namespace twinlamp::frontends {

/// Gives one cartridge to play, two to compare, or none to quit. `problem`, unless it is empty, is
/// shown first.
std::vector<std::filesystem::path> choose_from_menu(Desk& desk, const std::string& problem);

}  // namespace twinlamp::frontends
