#include <fmt/core.h>
#include <termios.h>
#include <unistd.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/plain/line_source.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/sync/webdav_folder.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

/// While it lasts, a terminal on standard input shows nothing that is typed but the line's end.
class HiddenTyping {
 public:
  HiddenTyping() : is_terminal_(tcgetattr(STDIN_FILENO, &before_) == 0) {
    termios hidden = before_;
    hidden.c_lflag = (hidden.c_lflag & ~ECHO) | ECHONL;
    if (is_terminal_) tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
  }
  ~HiddenTyping() {
    if (is_terminal_) tcsetattr(STDIN_FILENO, TCSANOW, &before_);
  }

 private:
  termios before_{};
  bool is_terminal_;
};

std::string read_password(const std::string& user) {
  StandardStreams streams;
  LineSource source(streams);
  const HiddenTyping hidden;
  if (source.from_terminal()) fmt::print(stderr, "Password for {}: ", user);
  std::optional<std::string> line;
  while (!(line = source.take()) && !source.ended()) source.wait(nullptr, -1);
  if (!line && source.from_terminal()) fmt::print(stderr, "\n");
  if (!line || line->empty()) {
    throw BadInput("no password was given, at the prompt or on the first line of standard input");
  }
  return *line;
}

ExitCode login(const Arguments& arguments) {
  const std::filesystem::path root = data_folder();
  Account account{folder_address(arguments.operands().front())};
  account.user = arguments.text("user").value_or("");
  if (account.user.empty()) throw BadInput("login needs --user NAME");
  if (account.user != printable(account.user) || account.user.find(':') != std::string::npos) {
    throw BadInput("--user takes a name alone, with no colon. The password is asked for");
  }
  account.password = read_password(account.user);
  account = WebDavFolder(account).log_in();
  store_account(root, account);
  fmt::print("Logged in to {} as {}.\nSaves are synced as you play, or now with `twinlamp sync`.\n",
             account.url, account.user);
  return ExitCode::done;
}

}  // namespace

Command login_command() {
  return {.name = "login",
          .operands = "URL",
          .summary =
              "Keep saves in a WebDAV folder too, to go on playing on another machine.\n"
              "On Nextcloud the URL is https://HOST/remote.php/dav/files/NAME/. The password\n"
              "comes from a prompt, or from standard input.",
          .fewest_operands = 1,
          .most_operands = 1,
          .flags = {{"user", "NAME", "your name on the server"}},
          .run = login};
}

}  // namespace twinlamp::frontends
