#include <filesystem>
#include <vector>

#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/streams/complaining.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode add(const Arguments& arguments) {
  const std::vector<std::filesystem::path> paths(arguments.operands().begin(),
                                                 arguments.operands().end());
  const auto [cards, refusals] = Shelf().add_all(paths);
  for (const ShelfCard& card : cards) {
    fmt::print("{}: {} ({})\n", card.id, printable(card.label.title), card.label.kind);
  }
  for (const std::string& refusal : refusals) complain(refusal);
  return refusals.empty() ? ExitCode::done : ExitCode::bad_input;
}

}  // namespace

Command add_command() {
  return {.name = "add",
          .operands = "FILE...",
          .summary =
              "Put stories and worlds on the shelf.\n"
              "A FILE is a story, a Blorb, a world, or a folder to search for them. Each one's id\n"
              "is printed.",
          .fewest_operands = 1,
          .most_operands = Command::any_number,
          .run = add};
}

}  // namespace twinlamp::frontends
