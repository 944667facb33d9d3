#include "twinlamp/session/player/network/web_address.hpp"

#include <charconv>
#include <memory>

#include <arpa/inet.h>

#include "twinlamp/session/player/network/libcurl.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {

std::string WebAddress::origin() const {
  return scheme + "://" + host + (port.empty() ? "" : ":") + port;
}

bool WebAddress::is_this_machine() const {
  in_addr number{};
  return host == "localhost" || host == "[::1]" ||
         (inet_pton(AF_INET, host.c_str(), &number) == 1 && host.starts_with("127."));
}

std::optional<WebAddress> parse_web_address(const std::string& text) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> url(LIBCURL(curl_url)(),
                                                     LIBCURL(curl_url_cleanup));
  if (LIBCURL(curl_url_set)(url.get(), CURLUPART_URL, text.c_str(), CURLU_ALLOW_SPACE) !=
      CURLUE_OK) {
    return std::nullopt;
  }
  const auto part = [&](CURLUPart which) {
    char* found = nullptr;
    LIBCURL(curl_url_get)(url.get(), which, &found, CURLU_NO_DEFAULT_PORT);
    std::string copy = found == nullptr ? "" : found;
    LIBCURL(curl_free)(found);
    return copy;
  };
  WebAddress address{part(CURLUPART_SCHEME), lower_case(part(CURLUPART_HOST)),
                     part(CURLUPART_PORT)};
  if (address.scheme != "http" && address.scheme != "https") return std::nullopt;
  for (const unsigned char byte : part(CURLUPART_PATH)) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    if (byte > ' ' && byte < 127) {
      address.path += static_cast<char>(byte);
    } else {
      address.path += {'%', digits[byte / 16], digits[byte % 16]};
    }
  }
  address.has_user = !part(CURLUPART_USER).empty() || !part(CURLUPART_PASSWORD).empty();
  address.has_query = text.find_first_of("?#") != std::string::npos;
  return address;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    auto byte = static_cast<unsigned char>(text[at]);
    if (byte == '%' && at + 2 < text.size()) {
      const char* digits = text.data() + at + 1;
      unsigned char value = 0;
      if (std::from_chars(digits, digits + 2, value, 16).ptr == digits + 2) {
        byte = value;
        at += 2;
      }
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

}  // namespace twinlamp
