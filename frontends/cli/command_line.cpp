#include "twinlamp/frontends/cli/command_line.hpp"

#include <algorithm>
#include <exception>
#include <new>

#include <fmt/core.h>

#include "twinlamp/frontends/cli/commands.hpp"
#include "twinlamp/frontends/streams/complaining.hpp"

namespace twinlamp::frontends {
namespace {

void print_overview(const std::vector<Command>& commands) {
  fmt::print(
      "Twinlamp plays Z-machine stories and native worlds, and compares them.\n\n"
      "Usage: twinlamp [COMMAND] [ARGUMENT...]\n\nCommands:\n");
  for (const Command& command : commands) {
    const std::string_view first_line = command.summary.substr(0, command.summary.find('\n'));
    fmt::print("  {:<10}{}\n", command.name, first_line);
  }
  fmt::print(
      "\nWith no command, `play` is meant. `twinlamp COMMAND --help` lists a command's options,\n"
      "and `twinlamp --version` gives the version.\n");
}

ExitCode dispatch(std::vector<std::string> words) {
  const std::vector<Command> commands = all_commands();
  const std::string first = words.empty() ? "" : words.front();
  if (first == "--version") {
    fmt::print("twinlamp {}\n", TWINLAMP_VERSION);
    return ExitCode::done;
  }
  auto command = std::ranges::find(commands, first, &Command::name);
  if (command != commands.end()) {
    words.erase(words.begin());
  } else {
    command = std::ranges::find(commands, "play", &Command::name);
  }
  if (first == "--help" || first == "-h" || first == "help") {
    print_overview(commands);
    return ExitCode::done;
  }
  const Arguments arguments(*command, words);
  if (!arguments.has("help")) return command->run(arguments);
  fmt::print("{}", help_text(*command));
  return ExitCode::done;
}

}  // namespace

ExitCode run_command_line(std::vector<std::string> words) {
  try {
    return dispatch(std::move(words));
  } catch (const std::bad_alloc&) {
    complain("out of memory");
    return ExitCode::bad_input;
  } catch (const std::exception& error) {
    complain(error.what());
    return ExitCode::bad_input;
  }
}

}  // namespace twinlamp::frontends
