// A request whose only purpose is to have a model loaded. A local server may need minutes for that,
// and gives up if the connection closes, so this one is kept open on a thread of its own.
#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <string>

#include "twinlamp/session/player/phrasing/http_post.hpp"

namespace twinlamp {

class WarmUp {
 public:
  /// The arguments are those of `HttpPost`.
  WarmUp(const std::string& url, const std::string& key, const std::string& json);
  /// Closes the connection, if it is still open.
  ~WarmUp() { abandoned_ = true; }

  /// Never waits. Empty while the server has yet to answer.
  std::optional<HttpResponse> response() const;

 private:
  std::atomic<bool> abandoned_ = false;
  std::shared_future<HttpResponse> response_;  ///< Destroying it joins the thread.
};

}  // namespace twinlamp
