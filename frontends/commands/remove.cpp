#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode remove(const Arguments& arguments) {
  const ShelfCard card = Shelf().remove(arguments.operands().front());
  fmt::print("Removed {}. Its saves stay in {}\n", card.title(), card.folder.string());
  return ExitCode::done;
}

}  // namespace

Command remove_command() {
  return {.name = "remove",
          .operands = "ID",
          .summary = "Take a cartridge off the shelf, and keep its saves.",
          .fewest_operands = 1,
          .most_operands = 1,
          .run = remove};
}

}  // namespace twinlamp::frontends
