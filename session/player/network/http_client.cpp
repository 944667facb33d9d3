#include "twinlamp/session/player/network/http_client.hpp"

#include <algorithm>
#include <utility>

#include "twinlamp/session/player/network/libcurl.hpp"
#include "twinlamp/session/player/network/web_address.hpp"

namespace twinlamp {

struct HttpClient::Transfer {
  CURLM* multi;
  HttpRequest request;
  CURL* easy = LIBCURL(curl_easy_init)();
  curl_slist* headers = nullptr;
  std::string answer;
  bool too_large = false;

  Transfer(CURLM* connections, HttpRequest wanted)
      : multi(connections), request(std::move(wanted)) {
    set_destination();
    set_content();
    set_limits();
    LIBCURL(curl_multi_add_handle)(multi, easy);
  }

  ~Transfer() {
    LIBCURL(curl_multi_remove_handle)(multi, easy);
    LIBCURL(curl_easy_cleanup)(easy);
    LIBCURL(curl_slist_free_all)(headers);
  }

  void set(CURLoption option, auto value) { LIBCURL(curl_easy_setopt)(easy, option, value); }

  template <class Value>
  Value get(CURLINFO fact) const {
    Value value{};
    LIBCURL(curl_easy_getinfo)(easy, fact, &value);
    return value;
  }

  std::string get_text(CURLINFO fact) const {
    const char* text = get<char*>(fact);
    return text == nullptr ? "" : text;
  }

  void set_destination() {
    const std::optional<WebAddress> address = parse_web_address(request.url);
    set(CURLOPT_URL, request.url.c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    if (!request.use_proxy || (address && address->is_this_machine())) set(CURLOPT_PROXY, "");
    set(CURLOPT_FOLLOWLOCATION, static_cast<long>(request.follow_redirects));
    set(CURLOPT_MAXREDIRS, 10L);
    set(CURLOPT_REDIR_PROTOCOLS_STR,
        address && address->scheme == "https" ? "https" : "http,https");
  }

  void set_content() {
    set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
    set(CURLOPT_NOBODY, static_cast<long>(request.method == "HEAD"));
    set(CURLOPT_USERAGENT, "Twinlamp");
    request.headers.emplace_back("Expect:");  // Otherwise a large body waits for leave to be sent.
    for (const std::string& header : request.headers) {
      headers = LIBCURL(curl_slist_append)(headers, header.c_str());
    }
    set(CURLOPT_HTTPHEADER, headers);
    if (request.body) {
      set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body->size()));
      set(CURLOPT_POSTFIELDS, request.body->data());
    }
    if (!request.user.empty()) {
      set(CURLOPT_USERNAME, request.user.c_str());
      set(CURLOPT_PASSWORD, request.password.c_str());
    }
    set(CURLOPT_WRITEFUNCTION, receive);
    set(CURLOPT_WRITEDATA, this);
  }

  void set_limits() {
    const auto silence = static_cast<long>(request.silence_allowed.count());
    set(CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(request.largest_answer));
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(request.time_allowed.count()));
    set(CURLOPT_CONNECTTIMEOUT, silence);
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_LOW_SPEED_TIME, silence);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_QUICK_EXIT, 1L);  // Giving up must not wait for a slow name server.
  }

  static std::size_t receive(char* bytes, std::size_t /*size*/, std::size_t count, void* self) {
    Transfer& transfer = *static_cast<Transfer*>(self);
    transfer.too_large = transfer.answer.size() + count > transfer.request.largest_answer;
    if (transfer.too_large) return 0;
    transfer.answer.append(bytes, count);
    return count;
  }

  HttpResponse response(CURLcode error) {
    if (too_large || error == CURLE_FILESIZE_EXCEEDED) {
      return {.body = "The answer is too large", .too_large = true};
    }
    if (error != CURLE_OK) {
      return {.body = LIBCURL(curl_easy_strerror)(error),
              .timed_out = error == CURLE_OPERATION_TIMEDOUT};
    }
    HttpResponse whole{.status = get<long>(CURLINFO_RESPONSE_CODE), .body = std::move(answer)};
    whole.url = get_text(CURLINFO_EFFECTIVE_URL);
    whole.redirect = get_text(CURLINFO_REDIRECT_URL);
    whole.retry_after = std::chrono::seconds(
        std::clamp<curl_off_t>(get<curl_off_t>(CURLINFO_RETRY_AFTER), 0, 24 * 60 * 60));
    return whole;
  }
};

HttpClient::HttpClient() : connections_(LIBCURL(curl_multi_init)()) {}

HttpClient::~HttpClient() {
  transfer_.reset();
  LIBCURL(curl_multi_cleanup)(connections_);
}

void HttpClient::start(HttpRequest request) {
  transfer_.reset();
  transfer_ = std::make_unique<Transfer>(connections_, std::move(request));
}

std::optional<HttpResponse> HttpClient::poll() {
  constexpr int longest_wait_ms = 20;
  int count = 0;
  LIBCURL(curl_multi_poll)(connections_, nullptr, 0, longest_wait_ms, nullptr);
  LIBCURL(curl_multi_perform)(connections_, &count);
  const CURLMsg* message = LIBCURL(curl_multi_info_read)(connections_, &count);
  if (message == nullptr) return std::nullopt;
  HttpResponse response = transfer_->response(message->data.result);
  transfer_.reset();
  return response;
}

HttpProgress HttpClient::progress() const {
  if (!transfer_) return {};
  HttpProgress progress{.received = transfer_->answer.size()};
  const auto length = transfer_->get<curl_off_t>(CURLINFO_CONTENT_LENGTH_DOWNLOAD_T);
  if (length > 0) progress.expected = static_cast<std::size_t>(length);
  return progress;
}

std::optional<HttpResponse> HttpClient::send(HttpRequest request,
                                             const std::function<bool(HttpProgress)>& keep_going) {
  start(std::move(request));
  while (keep_going(progress())) {
    if (std::optional<HttpResponse> response = poll()) return response;
  }
  transfer_.reset();
  return std::nullopt;
}

}  // namespace twinlamp
