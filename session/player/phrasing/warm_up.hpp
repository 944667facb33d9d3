// A request whose only purpose is to have a model loaded. A local server may need minutes for that,
// and gives up if the connection closes, so this one is kept open on a thread of its own.
#pragma once

#include <atomic>
#include <future>
#include <optional>

#include "twinlamp/session/player/network/http_client.hpp"

namespace twinlamp {

class WarmUp {
 public:
  explicit WarmUp(HttpRequest request);
  /// Closes the connection, if it is still open.
  ~WarmUp() { abandoned_ = true; }

  /// Never waits. Empty while the server has yet to answer.
  std::optional<HttpResponse> response() const;

 private:
  std::atomic<bool> abandoned_ = false;
  std::shared_future<HttpResponse> response_;  ///< Destroying it joins the thread.
};

}  // namespace twinlamp
