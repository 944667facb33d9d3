// `twinlamp pack`: makes one file of a world.
#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/session/cartridges/packing.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode write_pack(const Arguments& arguments) {
  const std::string& file = arguments.operands().back();
  if (would_be_replaced(file) && !is_pack_file(file)) {
    throw BadInput(fmt::format("{}: this file is not a pack, so it is not replaced", file));
  }
  replace_file(file, pack_world(arguments.cartridge(), arguments.loading()));
  return ExitCode::done;
}

}  // namespace

Command pack_command() {
  return {.name = "pack",
          .operands = "WORLD FILE",
          .summary =
              "Make one file of a world, to give to players. It is a Blorb, such as game.blorb.\n"
              "It holds the libraries, translations, pictures and sounds, and no tests.",
          .fewest_operands = 2,
          .most_operands = 2,
          .flags = {story_flag},
          .run = write_pack};
}

}  // namespace twinlamp::frontends
