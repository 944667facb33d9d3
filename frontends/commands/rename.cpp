#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode rename_entry(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  std::string title;
  for (std::size_t i = 1; i < operands.size(); ++i) title += operands[i] + ' ';
  const ShelfCard card = Shelf().rename(operands.front(), title);
  fmt::print("{}: {}\n", card.id, card.title());
  return ExitCode::done;
}

}  // namespace

Command rename_command() {
  return {.name = "rename",
          .operands = "ID [TITLE]",
          .summary =
              "Change what the shelf calls a cartridge.\n"
              "Its id and its saves stay. With no TITLE, it has its own title again.",
          .fewest_operands = 1,
          .most_operands = Command::any_number,
          .run = rename_entry};
}

}  // namespace twinlamp::frontends
