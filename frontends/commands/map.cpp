// `twinlamp map`: draws a world's rooms, or those that a script visits.
#include <csignal>
#include <cstdio>
#include <limits>

#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/streams/complaining.hpp"
#include "twinlamp/session/authoring/mapping/surveying.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/map/drawing.hpp"

namespace twinlamp::frontends {
namespace {

void print_as_svg(const std::string& graph) {
  // Without Graphviz the pipe closes early, which must not end this program unexplained.
  std::signal(SIGPIPE, SIG_IGN);
  FILE* graphviz = popen("dot -Tsvg", "w");
  if (graphviz != nullptr) std::fputs(graph.c_str(), graphviz);
  if (graphviz == nullptr || pclose(graphviz) != 0) {
    throw BadInput("--svg needs a working `dot`, which is in the package graphviz");
  }
}

void print(const RoomMap& map, std::string_view title, const Arguments& arguments) {
  if (arguments.has("text")) {
    constexpr int endless = std::numeric_limits<int>::max();
    for (const std::string& row : draw_around(map, 0, {endless, endless})) fmt::print("{}\n", row);
  } else if (arguments.has("svg")) {
    print_as_svg(to_graphviz(map, title));
  } else {
    fmt::print("{}", to_graphviz(map, title));
  }
}

ExitCode map(const Arguments& arguments) {
  if (arguments.has("svg") && arguments.has("text")) throw BadInput("choose --svg or --text");
  const std::string& name = arguments.operands().front();
  const std::filesystem::path path = arguments.cartridge();
  const std::optional<std::string> script = arguments.text("script");
  const LoadOptions loading = arguments.loading();
  if (const auto world = script ? std::nullopt : map_of_world(path, loading)) {
    print(world->map, world->title, arguments);
    return ExitCode::done;
  }

  const auto cartridge = load_cartridge(path, loading);
  if (!script) throw BadInput(fmt::format("{}: a story is mapped by following a --script", name));
  ScriptPlayer player(*cartridge, {.session = {.seed = arguments.seed()}});
  const RoomMap seen = map_of_play(player, load_script(*script));
  const std::optional<std::string> fault = player.fault();
  if (seen.rooms().empty() && !fault) {
    throw BadInput(fmt::format("{}: it never says which room the player is in", name));
  }
  print(seen, cartridge->label().title, arguments);
  if (fault) complain(fmt::format("{}: {}", name, *fault));
  return fault ? ExitCode::faulted : ExitCode::done;
}

}  // namespace

Command map_command() {
  return {.name = "map",
          .operands = "CARTRIDGE",
          .summary = "Print a Graphviz map of a world, or of the rooms that a script visits.",
          .fewest_operands = 1,
          .most_operands = 1,
          .flags = {{"script", "FILE", "map the moves of this script, as a story needs"},
                    {"seed", "N", "seed the dice for the script"},
                    story_flag,
                    {"svg", "", "print SVG, which Graphviz draws"},
                    {"text", "", "draw the map in characters"}},
          .run = map};
}

}  // namespace twinlamp::frontends
