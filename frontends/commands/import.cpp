// `twinlamp import`: writes the start of a port of a story.
#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/scripted/standard_streams.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/porting/importing.hpp"

namespace twinlamp::frontends {
namespace {

namespace fs = std::filesystem;

ExitCode import_story(const Arguments& arguments) {
  const std::string world = draft_port(find_cartridge(arguments.operands().front()));
  StandardStreams streams;
  if (arguments.operands().size() == 1) {
    streams.output() = world;
  } else {
    const fs::path folder = arguments.operands().back();
    const fs::path file = folder / "world.yaml";
    std::error_code failure;
    if (fs::exists(file, failure))
      throw BadInput(fmt::format("{}: it is there already", file.string()));
    fs::create_directories(folder, failure);
    if (failure) throw BadInput(fmt::format("{}: {}", folder.string(), failure.message()));
    replace_file(file, world);
    streams.output() =
        fmt::format("Wrote {}. Try it with: twinlamp play {}\n", file.string(), folder.string());
  }
  streams.flush();
  return ExitCode::done;
}

}  // namespace

Command import_command() {
  return {.name = "import",
          .operands = "STORY [DIR]",
          .summary = "Start a port of a story: print its world file, or write that into DIR.",
          .fewest_operands = 1,
          .most_operands = 2,
          .run = import_story};
}

}  // namespace twinlamp::frontends
