#include <vector>

#include <fmt/core.h>
#include <unistd.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/reports/progress_line.hpp"
#include "twinlamp/frontends/streams/complaining.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/adding.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

Additions add_showing_progress(const Arguments& arguments) {
  const Shelf shelf;
  ProgressLine progress;
  const WorkWatcher watcher = [&,
                               to_person = isatty(STDERR_FILENO) != 0](const std::string& doing) {
    if (to_person) progress.show(doing);
    return true;
  };
  if (!arguments.has("zork")) return add_to_shelf(shelf, arguments.operands(), watcher);
  const std::vector<FreeStory> missing = free_stories_missing_from(shelf.entries());
  if (missing.empty()) fmt::print("Zork I, II and III are on the shelf already.\n");
  return fetch_to_shelf(shelf, missing, watcher);
}

ExitCode add(const Arguments& arguments) {
  if (arguments.operands().empty() != arguments.has("zork")) {
    throw BadInput("add takes files and addresses, or else --zork");
  }
  const Additions additions = add_showing_progress(arguments);
  for (const ShelfCard& card : additions.cards) {
    fmt::print("{}: {} ({})\n", card.id, printable(card.title()), card.label.kind);
  }
  for (const std::string& omission : describe_omissions(additions)) complain(omission);
  return additions.refusals.empty() ? ExitCode::done : ExitCode::bad_input;
}

}  // namespace

Command add_command() {
  return {
      .name = "add",
      .operands = "FILE|URL...",
      .summary =
          "Put stories and worlds on the shelf.\n"
          "A FILE is a story, a Blorb, a world, or a folder or zip file to search for them. A\n"
          "URL is the address of a story, a Blorb or a zip file. Each one's id is printed, and\n"
          "what was skipped goes to standard error.",
      .most_operands = Command::any_number,
      .flags = {{"zork", "", "fetch Zork I, II and III, which are MIT-licensed, from GitHub"}},
      .run = add};
}

}  // namespace twinlamp::frontends
