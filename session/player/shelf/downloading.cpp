#include "twinlamp/session/player/shelf/downloading.hpp"

#include <optional>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/network/http_client.hpp"
#include "twinlamp/session/player/network/web_address.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr std::size_t largest_download = 256 * megabyte;

std::string last_part_of(const WebAddress& address) {
  const std::string path = printable(percent_decoded(address.path));
  return path.substr(path.rfind('/') + 1);
}

std::string describe_download(const std::string& name, HttpProgress progress) {
  const std::string whole =
      progress.expected ? fmt::format(" of {}", *progress.expected >> 10) : "";
  return fmt::format("Fetching {}: {}{} KB", name, progress.received >> 10, whole);
}

std::string why_it_failed(const HttpResponse& response) {
  if (response.too_large) {
    return fmt::format("larger than the limit of {} MB", largest_download / megabyte);
  }
  if (response.status == 0) return "it could not be fetched: " + response.body;
  if (response.status == 404) return "the server has no such file (404)";
  return fmt::format("the server did not give the file ({})", response.status);
}

}  // namespace

bool is_address(std::string_view text) {
  const std::size_t end = text.find("://");
  return end != text.npos && end > 0 && text.find_first_of("/. ") > end;
}

Download download(const std::string& address, const WorkWatcher& watcher) {
  const std::optional<WebAddress> asked = parse_web_address(address);
  if (!asked) throw BadInput(address + ": this is not a whole http:// or https:// address");
  const std::string shown = asked->origin() + asked->path;
  std::optional<HttpResponse> response = HttpClient().send(
      {.url = address, .largest_answer = largest_download, .follow_redirects = true},
      [&, name = last_part_of(*asked)](HttpProgress progress) {
        return !watcher || watcher(describe_download(name, progress));
      });
  if (!response) throw WorkStopped{};
  if (response->status != 200) throw BadInput(shown + ": " + why_it_failed(*response));
  return {shown, last_part_of(parse_web_address(response->url).value_or(*asked)),
          std::move(response->body)};
}

}  // namespace twinlamp
