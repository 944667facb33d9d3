// `twinlamp new`: starts a world.
#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/session/authoring/new_world.hpp"
#include "twinlamp/session/authoring/schema.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode start_world(const Arguments& arguments) {
  if (arguments.has("schema") != arguments.operands().empty()) {
    throw BadInput("give either a folder to make, or --schema");
  }
  if (arguments.has("schema")) {
    fmt::print("{}", world_schema());
    return ExitCode::done;
  }
  const std::string& folder = arguments.operands().front();
  create_world(folder);
  fmt::print(
      "Made {0}, with a world to edit in world.yaml.\n"
      "  twinlamp play {0} --watch   plays it, and reloads it as you save\n"
      "  twinlamp test {0}           checks it against win.transcript\n",
      folder);
  return ExitCode::done;
}

}  // namespace

Command new_command() {
  return {.name = "new",
          .operands = "DIR",
          .summary = "Start a world: a small one that plays, with its test and a JSON Schema.",
          .most_operands = 1,
          .flags = {{"schema", "", "only print the schema, as for a world that exists"}},
          .run = start_world};
}

}  // namespace twinlamp::frontends
