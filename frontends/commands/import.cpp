// `twinlamp import`: writes the start of a port of a story.
#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/streams/standard_streams.hpp"
#include "twinlamp/session/authoring/porting/importing.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

namespace fs = std::filesystem;

ExitCode import_story(const Arguments& arguments) {
  const std::string world = draft_port(arguments.cartridge());
  StandardStreams streams;
  if (arguments.operands().size() == 1) {
    streams.output() = world;
  } else {
    const fs::path folder = arguments.operands().back();
    const fs::path file = folder / "world.yaml";
    if (is_there(file)) throw BadInput(fmt::format("{}: it is there already", file.string()));
    // A world is all the YAML files in its folder, so the port would be mixed with any that are
    // there.
    for (const fs::path& other : is_folder(folder) ? paths_in(folder) : std::vector<fs::path>()) {
      if (is_folder(other) || is_hidden(other) || !is_world_source(other)) continue;
      throw BadInput(fmt::format("{}: it is there already, and would become part of the port",
                                 other.string()));
    }
    make_folder(folder);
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
