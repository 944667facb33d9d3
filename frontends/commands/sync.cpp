#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/streams/complaining.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/sync/syncing.hpp"
#include "twinlamp/session/text/counting.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode sync_now(const Arguments&) {
  const SyncReport report = sync_saves(data_folder());
  const bool is_whole = !report.offline && report.problems.empty();
  for (const std::string& news : report.news) fmt::print("{}\n", news);
  if (report.sent + report.received > 0) {
    fmt::print("Sent {} and received {}.\n", counted(report.sent, "file", "files"),
               report.received);
  } else if (is_whole) {
    fmt::print("There was nothing to send or receive.\n");
  }
  for (const std::string& problem : report.problems) complain(problem);
  if (report.offline) complain(*report.offline + ". Your saves are kept here until the next sync");
  return is_whole ? ExitCode::done : ExitCode::bad_input;
}

}  // namespace

Command sync_command() {
  return {.name = "sync",
          .summary =
              "Exchange saves with the server that `login` named.\n"
              "Nothing is overwritten: a game that was played on two machines is kept twice.",
          .run = sync_now};
}

}  // namespace twinlamp::frontends
