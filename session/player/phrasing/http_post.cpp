#include "twinlamp/session/player/phrasing/http_post.hpp"

#include <algorithm>

#include <curl/curl.h>

#include "twinlamp/session/files/shared_library.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

SharedLibrary libcurl() { return SharedLibrary("libcurl.so.4"); }

#define LIBCURL(function) TWINLAMP_FUNCTION(libcurl(), function)

std::size_t receive(char* bytes, std::size_t /*size*/, std::size_t count, void* destination) {
  auto& body = *static_cast<std::string*>(destination);
  if (body.size() + count > megabyte) return 0;
  body.append(bytes, count);
  return count;
}

}  // namespace

struct HttpPost::Transfer {
  CURLM* multi = LIBCURL(curl_multi_init)();
  CURL* easy = LIBCURL(curl_easy_init)();
  curl_slist* headers = nullptr;
  std::string body;

  void add_header(const std::string& header) {
    headers = LIBCURL(curl_slist_append)(headers, header.c_str());
  }
};

HttpPost::HttpPost(const std::string& url, const std::string& key, const std::string& json,
                   std::chrono::milliseconds timeout) {
  if (!libcurl().is_installed()) throw BadInput("libcurl is not installed");
  transfer_ = std::make_unique<Transfer>();
  transfer_->add_header("Content-Type: application/json");
  transfer_->add_header("Expect:");
  if (!key.empty()) transfer_->add_header("Authorization: Bearer " + key);
  const auto set = [this](CURLoption option, auto value) {
    LIBCURL(curl_easy_setopt)(transfer_->easy, option, value);
  };
  set(CURLOPT_URL, url.c_str());
  set(CURLOPT_PROTOCOLS_STR, "http,https");
  // The player's words and key go to the endpoint that was named, and to nothing on the way.
  set(CURLOPT_PROXY, "");
  set(CURLOPT_HTTPHEADER, transfer_->headers);
  set(CURLOPT_COPYPOSTFIELDS, json.c_str());
  set(CURLOPT_TIMEOUT_MS, static_cast<long>(timeout.count()));
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_QUICK_EXIT, 1L);  // Giving up must not wait for a slow name server.
  set(CURLOPT_WRITEFUNCTION, receive);
  set(CURLOPT_WRITEDATA, &transfer_->body);
  LIBCURL(curl_multi_add_handle)(transfer_->multi, transfer_->easy);
}

HttpPost::~HttpPost() {
  LIBCURL(curl_multi_remove_handle)(transfer_->multi, transfer_->easy);
  LIBCURL(curl_easy_cleanup)(transfer_->easy);
  LIBCURL(curl_multi_cleanup)(transfer_->multi);
  LIBCURL(curl_slist_free_all)(transfer_->headers);
}

std::optional<HttpResponse> HttpPost::poll() {
  constexpr int longest_wait_ms = 20;
  int count = 0;
  LIBCURL(curl_multi_poll)(transfer_->multi, nullptr, 0, longest_wait_ms, nullptr);
  LIBCURL(curl_multi_perform)(transfer_->multi, &count);
  const CURLMsg* message = LIBCURL(curl_multi_info_read)(transfer_->multi, &count);
  if (message == nullptr) return std::nullopt;
  if (const CURLcode error = message->data.result; error != CURLE_OK) {
    return HttpResponse{0, LIBCURL(curl_easy_strerror)(error), error == CURLE_OPERATION_TIMEDOUT};
  }
  HttpResponse response{.body = std::move(transfer_->body)};
  LIBCURL(curl_easy_getinfo)(transfer_->easy, CURLINFO_RESPONSE_CODE, &response.status);
  curl_off_t seconds = 0;
  LIBCURL(curl_easy_getinfo)(transfer_->easy, CURLINFO_RETRY_AFTER, &seconds);
  response.retry_after = std::chrono::seconds(std::clamp<curl_off_t>(seconds, 0, 24 * 60 * 60));
  return response;
}

}  // namespace twinlamp
