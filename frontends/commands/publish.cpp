// `twinlamp publish`: makes one web page that plays a cartridge.
#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/publishing/style_sheet.hpp"
#include "twinlamp/frontends/publishing/web_page.hpp"
#include "twinlamp/frontends/streams/complaining.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode publish(const Arguments& arguments) {
  constexpr std::size_t largest_page = 1024 * megabyte;
  const std::string& file = arguments.operands().back();
  if (would_be_replaced(file) && !is_web_page(read_file(file, largest_page))) {
    throw BadInput(
        fmt::format("{}: this file is not a published game, so it is not replaced", file));
  }
  LoadOptions loading = arguments.loading();
  loading.blorb = arguments.text("blorb");
  const PortableCartridge game = make_portable(arguments.cartridge(), loading);
  PageChoices choices{.language = loading.language, .seed = arguments.seed()};
  choices.theme = arguments.text("theme").value_or(choices.theme);
  if (const auto style = arguments.text("style")) choices.style_sheet = read_style_sheet(*style);

  const WebPage page = make_web_page(read_web_player(), game, choices);
  replace_file(file, page.html);
  for (const std::string& warning : page.warnings) complain(warning);
  if (!game.story.empty()) {
    complain(
        "the page holds the story that this port borrows from, so that story's licence applies");
  }
  return ExitCode::done;
}

}  // namespace

Command publish_command() {
  return {
      .name = "publish",
      .operands = "CARTRIDGE FILE.html",
      .summary =
          "Make one web page that plays a world or a story, on a phone or a desktop.\n"
          "It works offline, from a file or from any host, and keeps its saves in the browser.",
      .fewest_operands = 2,
      .most_operands = 2,
      .flags = {{"theme", "NAME",
                 "open in default (as the system is), light, dark, amber or green"},
                {"style", "FILE", "add a style sheet, with the pictures and typefaces it names"},
                language_flag,
                {"blorb", "FILE", "take a story's pictures and sounds from this file"},
                story_flag,
                {"seed", "N", "give every new game the same dice"}},
      .run = publish};
}

}  // namespace twinlamp::frontends
