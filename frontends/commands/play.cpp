#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/cli/option_flags.hpp"
#include "twinlamp/frontends/plain/plain.hpp"
#include "twinlamp/frontends/playing/sync_process.hpp"
#include "twinlamp/frontends/terminal/terminal.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp::frontends {
namespace {

std::shared_ptr<Phrasing> choose_phrasing(const Arguments& arguments, PhrasingOptions options) {
  options.endpoint = arguments.text("endpoint").value_or(options.endpoint);
  if (arguments.has("model")) options.models = arguments.texts("model");
  if (options.endpoint.empty()) {
    if (arguments.has("model")) throw BadInput("--model needs --endpoint");
    return nullptr;
  }
  options.key = environment("TWINLAMP_API_KEY");
  return std::make_shared<Phrasing>(std::move(options));
}

ExitCode play(const Arguments& arguments) {
  Settings settings = load_settings();
  PlayRequest request;
  request.loading = {arguments.loading().language, {.search = search_shelf}};
  request.pictures = picture_mode_named(arguments.text("pictures").value_or("auto"));
  request.options.seed = arguments.seed();
  request.options.trial = arguments.has("watch");
  request.options.suggests = settings.suggestions;
  request.options.muted = !settings.sound;
  request.options.phrasing = choose_phrasing(arguments, settings.phrasing);
  if (!arguments.operands().empty()) request.cartridge = arguments.cartridge();
  if (const auto story = arguments.text("story")) {
    // It goes on the shelf, where the port will find it again from the menu, once it proves right.
    if (request.cartridge) load_cartridge(*request.cartridge, {.story = {story}});
    const Placement placed = Shelf().place(*story, *load_cartridge(*story), Listing::listed);
    if (!placed.problem.empty()) throw BadInput(placed.problem);
  }
  if (has_option_flags(arguments)) store_option_flags(arguments);
  if (request.options.trial) {
    if (!request.cartridge) throw BadInput("--watch needs a cartridge to watch");
    // A replay must meet the same dice as the game that it replays.
    if (!request.options.seed) request.options.seed = Dice(std::nullopt).state().bits;
  }
  if (!request.cartridge) SyncProcess().start();  // It can be done by the time one is chosen.
  if (arguments.has("plain") || !has_terminal()) return play_plainly(std::move(request));
  play_in_terminal(std::move(request), std::move(settings));
  return ExitCode::done;
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .operands = "[CARTRIDGE]",
      .summary =
          "Play a cartridge, or choose one from the menu.\n"
          "A CARTRIDGE is a story file, a Blorb, a world's folder or file, or an id on the\n"
          "shelf. The game is saved after every input, and resumes where it was left. In\n"
          "play, /help lists the keys and commands.",
      .most_operands = 1,
      .flags =
          {{"plain", "", "play line by line, for a screen reader or a pipe"},
           {"pictures", "HOW",
            "draw pictures as auto (the default), sixel, kitty, iterm, cells or none"},
           {"seed", "N", "seed the dice of a new game"},
           interpreter_flag,
           blorb_flag,
           footer_flag,
           language_flag,
           story_flag,
           {"watch", "",
            "for authors: start afresh, and replay the game whenever the cartridge's files change"},
           {"endpoint", "URL",
            "after a miss, ask this OpenAI-compatible server what was meant, with any key in "
            "TWINLAMP_API_KEY"},
           {"model", "NAME", "the model to ask; repeat it for others to try in turn"}},
      .run = play};
}

}  // namespace twinlamp::frontends
