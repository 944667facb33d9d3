#include "twinlamp/session/player/sync/webdav_folder.hpp"

#include <utility>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "twinlamp/session/player/network/web_address.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr long multi_status = 207;
constexpr long not_found = 404;

/// Each server has its own prefix for WebDAV's namespace, or several, or none.
std::vector<pugi::xml_node> children_called(pugi::xml_node parent, std::string_view wanted) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent.children()) {
    const std::string_view name = child.name();
    if (name.substr(name.find(':') + 1) == wanted) found.push_back(child);
  }
  return found;
}

std::optional<std::size_t> size_in(pugi::xml_node response) {
  for (const pugi::xml_node group : children_called(response, "propstat")) {
    for (const pugi::xml_node properties : children_called(group, "prop")) {
      for (const pugi::xml_node length : children_called(properties, "getcontentlength")) {
        if (const auto size = whole_number<std::size_t>(trimmed(length.child_value()))) return size;
      }
    }
  }
  return std::nullopt;
}

bool succeeded(const HttpResponse& response) { return response.status / 100 == 2; }

}  // namespace

std::vector<ListedFile> read_listing(std::string_view xml) {
  pugi::xml_document document;
  const bool is_xml = document.load_buffer(xml.data(), xml.size());
  const std::vector<pugi::xml_node> roots = children_called(document.root(), "multistatus");
  if (!is_xml || roots.empty()) throw BadInput("the server's list of files cannot be read");
  std::vector<ListedFile> files;
  for (const pugi::xml_node response : children_called(roots.front(), "response")) {
    for (const pugi::xml_node href : children_called(response, "href")) {
      const std::string_view path = trimmed(href.child_value());
      const std::string_view name = path.substr(path.rfind('/') + 1);
      if (!name.empty()) files.push_back({percent_decoded(name), size_in(response)});
    }
  }
  return files;
}

std::string WebDavFolder::url_of(const std::string& file) const {
  return fmt::format("{}{}/{}", account_.url, name, file);
}

HttpResponse WebDavFolder::ask(HttpRequest request) {
  request.user = account_.user;
  request.password = account_.password;
  request.largest_answer = largest_version;
  HttpResponse response = *client_.send(std::move(request), [](HttpProgress) { return true; });
  if (response.status != 0) return response;
  const std::string failure = fmt::format("{}: {}", account_.url, response.body);
  if (response.too_large) throw BadInput(failure);
  throw Offline(failure);
}

HttpResponse WebDavFolder::ask_for_listing(const std::string& url, int depth) {
  return ask({.method = "PROPFIND",
              .url = url,
              .headers = {fmt::format("Depth: {}", depth), "Content-Type: application/xml"},
              .body = R"(<?xml version="1.0" encoding="utf-8"?>)"
                      R"(<propfind xmlns="DAV:"><prop><getcontentlength/></prop></propfind>)"});
}

// The server's own words are never shown, since they might quote the password.
BadInput WebDavFolder::refusal(const HttpResponse& response, std::string_view what) const {
  std::string cause = fmt::format("the server would not {} (HTTP {})", what, response.status);
  if (response.status == 401) {
    cause = fmt::format("the server refused the name {} or its password", account_.user);
  } else if (response.status == 507) {
    cause = "the server is full";
  } else if (const auto target = parse_web_address(response.redirect)) {
    cause = fmt::format(
        "the server redirects to {}, and the password was not sent there. If that "
        "is your server, log in to the folder's address on it",
        target->origin());
  }
  return BadInput(fmt::format("{}: {}", account_.url, cause));
}

Account WebDavFolder::log_in() {
  constexpr int most_redirects = 5;
  HttpResponse response = ask_for_listing(account_.url, 0);
  for (int redirects = 0; redirects < most_redirects; ++redirects) {
    const std::optional<WebAddress> target = parse_web_address(response.redirect);
    const bool is_same_server = target && account_.url.starts_with(target->origin() + '/');
    if (!is_same_server || target->has_query) break;
    account_.url = folder_address(target->origin() + target->path);
    response = ask_for_listing(account_.url, 0);
  }
  if (response.status != multi_status && response.status != not_found) {
    throw refusal(response, "list it as a WebDAV folder");
  }
  list();
  return account_;
}

void WebDavFolder::make_folders() {
  // Either may be there already, or be made by another machine just now, so the last word is a
  // listing's.
  ask({.method = "MKCOL", .url = account_.url});
  const HttpResponse made = ask({.method = "MKCOL", .url = url_of("")});
  if (!succeeded(made) && ask_for_listing(url_of(""), 0).status != multi_status) {
    throw refusal(made, "make a folder there");
  }
}

std::vector<ListedFile> WebDavFolder::list() {
  HttpResponse response = ask_for_listing(url_of(""), 1);
  if (response.status == not_found) {
    make_folders();
    response = ask_for_listing(url_of(""), 1);
  }
  if (response.status != multi_status) throw refusal(response, "list the saves");
  return read_listing(response.body);
}

std::optional<std::string> WebDavFolder::get(const std::string& file) {
  HttpResponse response = ask({.url = url_of(file)});
  if (response.status == not_found) return std::nullopt;
  if (!succeeded(response)) throw refusal(response, "hand over a save");
  return std::move(response.body);
}

void WebDavFolder::put(const std::string& file, std::string bytes) {
  const HttpResponse response = ask({.method = "PUT",
                                     .url = url_of(file),
                                     .headers = {"Content-Type: application/octet-stream"},
                                     .body = std::move(bytes)});
  if (succeeded(response)) return;
  ask({.method = "DELETE", .url = url_of(file)});  // A full server may have kept a part.
  throw refusal(response, "take a save, and may be full or read-only");
}

void WebDavFolder::remove(const std::string& file) {
  const HttpResponse response = ask({.method = "DELETE", .url = url_of(file)});
  if (!succeeded(response) && response.status != not_found) {
    throw refusal(response, "delete an old save");
  }
}

}  // namespace twinlamp
