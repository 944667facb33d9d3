// The table of subcommands. To add one, write commands/NAME.cpp with a function
// `Command NAME_command()`: the build lists that folder.
#pragma once

#include <vector>

#include "twinlamp/frontends/cli/command.hpp"

namespace twinlamp::frontends {

std::vector<Command> all_commands();

}  // namespace twinlamp::frontends
