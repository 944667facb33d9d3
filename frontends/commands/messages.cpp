// `twinlamp messages`: lists the stock messages.
#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/session/authoring/stock_messages.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode list_messages(const Arguments& arguments) {
  fmt::print("{}", stock_messages(arguments.text("lang").value_or("en")));
  return ExitCode::done;
}

}  // namespace

Command messages_command() {
  return {.name = "messages",
          .summary =
              "List every stock message of a world, with its id.\n"
              "To replace one, copy its line into your world under `messages`, and reword it.",
          .flags = {{"lang", "CODE", "list those of another language, such as es"}},
          .run = list_messages};
}

}  // namespace twinlamp::frontends
