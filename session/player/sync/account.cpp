#include "twinlamp/session/player/sync/account.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>
#include <unistd.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/player/network/web_address.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/sync/version_store.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr int account_format = 1;

fs::path account_file(const fs::path& root) { return sync_folder(root) / "account.json"; }
fs::path status_file(const fs::path& root) { return sync_folder(root) / "status"; }

void remove_file(const fs::path& file) {
  std::error_code error;
  fs::remove(file, error);
  if (error) throw BadInput(fmt::format("{}: {}", file.string(), error.message()));
}

}  // namespace

std::string folder_address(std::string_view typed) {
  std::string text(trimmed(typed));
  if (text.find("://") == std::string::npos) text.insert(0, "https://");
  const std::optional<WebAddress> address = parse_web_address(text);
  if (!address) throw BadInput("the address must be that of a WebDAV folder, starting https://");
  if (address->has_user) {
    throw BadInput(
        "leave the name and password out of the address: give --user, and you are asked");
  }
  if (address->has_query) {
    throw BadInput(
        "a WebDAV folder's address has no ? or #. On Nextcloud it is "
        "https://HOST/remote.php/dav/files/NAME/");
  }
  if (address->scheme != "https" && !address->is_this_machine()) {
    throw BadInput("plain HTTP would show your password to the network. Use https://");
  }
  return address->origin() + address->path + (address->path.ends_with('/') ? "" : "/");
}

bool is_logged_in(const fs::path& root) { return would_be_replaced(account_file(root)); }

Account decode_account(std::string_view bytes) {
  try {
    const auto json = nlohmann::json::parse(bytes);
    if (!json.at("version").is_number_integer()) throw BadInput("it is damaged");
    check_format(json["version"], account_format);
    const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
    Account account{folder_address(text("url"))};
    account.user = text("user");
    account.password = text("password");
    return account;
  } catch (const nlohmann::json::exception&) {
    throw BadInput("it is damaged");  // The library's own message might quote the password.
  }
}

Account read_account(const fs::path& root) {
  if (!is_logged_in(root)) {
    throw BadInput("you are not logged in. `twinlamp login URL --user NAME` names a server");
  }
  const fs::path file = account_file(root);
  make_private(file);  // A copy from a backup may have lost its mode.
  const std::string bytes = read_file(file, megabyte);
  try {
    return decode_account(bytes);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}. Log in again", file.string(), error.what()));
  }
}

void store_account(const fs::path& root, const Account& account) {
  const fs::path file = account_file(root);
  make_private_folder(file.parent_path());
  make_private(file.parent_path());
  remove_file(status_file(root));
  // The new file takes the mode of the old, before anything is written to it.
  const int old = open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (old >= 0) close(old);
  make_private(file);
  const nlohmann::json json{{"version", account_format},
                            {"url", account.url},
                            {"user", account.user},
                            {"password", account.password}};
  replace_file(file, json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

void forget_account(const fs::path& root) {
  remove_file(account_file(root));
  remove_file(status_file(root));
}

// The status is a line that says "online" or "offline", a line for the problem, and a line for each
// version on the server.
SyncStatus decode_sync_status(std::string_view bytes) {
  SyncStatus status{.offline = take_until(bytes, '\n') == "offline"};
  status.problem = printable(take_until(bytes, '\n'));
  while (!bytes.empty()) {
    std::string_view line = take_until(bytes, '\n');
    if (const auto id = take_version_id(line)) status.on_server.insert(*id);
  }
  return status;
}

SyncStatus read_sync_status(const fs::path& root) {
  try {
    return decode_sync_status(read_file(status_file(root)));
  } catch (const BadInput&) {
    return {};
  }
}

void store_sync_status(const fs::path& root, const SyncStatus& status) {
  std::string text =
      fmt::format("{}\n{}\n", status.offline ? "offline" : "online", printable(status.problem));
  for (const VersionId& id : status.on_server) text += id.text() + '\n';
  replace_file(status_file(root), text);
}

}  // namespace twinlamp
