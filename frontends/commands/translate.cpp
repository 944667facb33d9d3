// `twinlamp translate`: prints a world's wording as a gettext template.
#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/session/authoring/translation/translations.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode translate(const Arguments& arguments) {
  const std::filesystem::path world = arguments.cartridge();
  fmt::print("{}", translation::extract(world, arguments.loading().story));
  return ExitCode::done;
}

}  // namespace

Command translate_command() {
  return {.name = "translate",
          .operands = "WORLD",
          .summary =
              "Print a world's text as a gettext PO file, for translating.\n"
              "Saved in the world's folder as es.po and filled in, it is played with --lang es.",
          .fewest_operands = 1,
          .most_operands = 1,
          .flags = {story_flag},
          .run = translate};
}

}  // namespace twinlamp::frontends
