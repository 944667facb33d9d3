// One HTTP POST of JSON that can be watched and abandoned. libcurl brings dozens of libraries with
// it and would slow every start, so it is loaded only when a request is made.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

namespace twinlamp {

struct HttpResponse {
  long status = 0;  ///< 0 if none came, and then `body` says why.
  std::string body;
  bool timed_out = false;
  std::chrono::seconds retry_after{0};  ///< How long the server asks to be left alone.
  std::chrono::steady_clock::time_point received = std::chrono::steady_clock::now();
};

class HttpPost {
 public:
  /// `key` is sent as a bearer token unless it is empty. Throws `BadInput` if libcurl is missing.
  HttpPost(const std::string& url, const std::string& key, const std::string& json,
           std::chrono::milliseconds timeout);
  ~HttpPost();

  /// Waits a few milliseconds at most. Empty until the exchange is over.
  std::optional<HttpResponse> poll();

 private:
  struct Transfer;
  std::unique_ptr<Transfer> transfer_;
};

}  // namespace twinlamp
