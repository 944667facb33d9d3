// Twinlamp's folder on a WebDAV server (RFC 4918). It needs only PROPFIND, MKCOL, GET, PUT and
// DELETE. No redirect is followed, so the password goes nowhere but to the account's address.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/network/http_client.hpp"
#include "twinlamp/session/player/sync/account.hpp"

namespace twinlamp {

/// No whole answer came.
class Offline : public BadInput {
 public:
  using BadInput::BadInput;
};

struct ListedFile {
  std::string name;  ///< The last part of its path, decoded. It may be any text at all.
  std::optional<std::size_t> size;
};

/// The files in an answer to PROPFIND. Throws `BadInput` if it is no such answer.
std::vector<ListedFile> read_listing(std::string_view xml);

/// Whatever fails throws `Offline` or `BadInput`. A `name` must need no percent-encoding.
class WebDavFolder {
 public:
  /// It is inside the folder that the player names.
  static constexpr std::string_view name = "twinlamp-saves";

  explicit WebDavFolder(Account account) : account_(std::move(account)) {}

  /// Checks the password and makes the folder. Gives the account, whose address has changed if the
  /// server redirects to another folder of its own.
  Account log_in();

  /// Makes the folder if it is missing.
  std::vector<ListedFile> list();
  /// Empty if it has gone.
  std::optional<std::string> get(const std::string& file);
  void put(const std::string& file, std::string bytes);
  /// One that has gone already is no error.
  void remove(const std::string& file);

 private:
  std::string url_of(const std::string& file) const;
  HttpResponse ask(HttpRequest request);
  HttpResponse ask_for_listing(const std::string& url, int depth);
  void make_folders();
  BadInput refusal(const HttpResponse& response, std::string_view what) const;

  Account account_;
  HttpClient client_;
};

}  // namespace twinlamp
