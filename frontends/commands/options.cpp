#include <string>

#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/cli/option_flags.hpp"
#include "twinlamp/session/player/shelf/cartridge_options.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode show_or_change_options(const Arguments& arguments) {
  const ShelfCard card = store_option_flags(arguments);
  read_options(card);  // It throws if they are damaged.
  for (const std::string& line : list_options(card)) fmt::print("{}\n", line);
  return ExitCode::done;
}

}  // namespace

Command options_command() {
  return {.name = "options",
          .operands = "CARTRIDGE",
          .summary =
              "Show or change what is remembered for one cartridge.\n"
              "`play` takes the same flags. In play, /options changes them too.",
          .fewest_operands = 1,
          .most_operands = 1,
          .flags = {interpreter_flag, blorb_flag, footer_flag},
          .run = show_or_change_options};
}

}  // namespace twinlamp::frontends
