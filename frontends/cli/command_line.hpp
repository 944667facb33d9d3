// The program's front door: picks the subcommand, and turns errors into messages and exit codes.
#pragma once

#include <string>
#include <vector>

#include "twinlamp/frontends/cli/command.hpp"

namespace twinlamp::frontends {

/// `words` are the arguments after the program's name.
ExitCode run_command_line(std::vector<std::string> words);

}  // namespace twinlamp::frontends
