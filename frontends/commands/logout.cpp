#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/sync/account.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode logout(const Arguments&) {
  const bool was_logged_in = is_logged_in(data_folder());
  forget_account(data_folder());
  fmt::print("{}\n", was_logged_in ? "Logged out. Your saves stay, here and on the server."
                                   : "You were not logged in.");
  return ExitCode::done;
}

}  // namespace

Command logout_command() {
  return {.name = "logout",
          .summary = "Forget the server and its password, and keep every save.",
          .run = logout};
}

}  // namespace twinlamp::frontends
