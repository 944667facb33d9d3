// HTTP and HTTPS requests, one at a time, that can be watched and abandoned.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace twinlamp {

struct HttpRequest {
  std::string method = "GET";
  std::string url;
  std::vector<std::string> headers;  ///< Such as "Depth: 1".
  std::optional<std::string> body;
  std::string user;  ///< Unless this is empty, it and the password go as Basic authentication.
  std::string password;
  std::size_t largest_answer = std::size_t{1} << 20;  ///< In bytes.
  std::chrono::milliseconds time_allowed{0};          ///< For all of it. 0 is no limit.
  /// How long the server may take to connect, or send nothing. 0 is no limit.
  std::chrono::seconds silence_allowed{30};
  /// Up to ten are followed, and never from HTTPS to HTTP. Not for a request that holds a secret.
  bool follow_redirects = false;
  /// Whether to heed `https_proxy` and its like. A request to this machine never does.
  bool use_proxy = true;
};

struct HttpResponse {
  long status = 0;  ///< 0 if no whole answer came, and then `body` says why.
  std::string body;
  bool timed_out = false;
  bool too_large = false;
  std::string url;                      ///< That answered, after any redirects.
  std::string redirect;                 ///< Where a redirect that was not followed leads.
  std::chrono::seconds retry_after{0};  ///< How long the server asks to be left alone.
  std::chrono::steady_clock::time_point received = std::chrono::steady_clock::now();
};

struct HttpProgress {
  std::size_t received = 0;             ///< Bytes of the answer.
  std::optional<std::size_t> expected;  ///< If the server has said.
};

/// It keeps its connections open from one request to the next.
class HttpClient {
 public:
  /// Throws `BadInput` if libcurl is missing.
  HttpClient();
  /// Abandons any request that is under way, at once.
  ~HttpClient();

  /// Abandons any request that is under way.
  void start(HttpRequest request);
  /// After `start`. Waits a few milliseconds at most, and is empty until the exchange is over.
  std::optional<HttpResponse> poll();
  HttpProgress progress() const;

  /// Starts and polls. `keep_going` is called every few milliseconds, and if it gives false the
  /// request is abandoned and the result is empty.
  std::optional<HttpResponse> send(HttpRequest request,
                                   const std::function<bool(HttpProgress)>& keep_going);

 private:
  struct Transfer;
  void* connections_;  ///< libcurl's multi handle.
  std::unique_ptr<Transfer> transfer_;
};

}  // namespace twinlamp
