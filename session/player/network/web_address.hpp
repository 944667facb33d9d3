// An HTTP or HTTPS address, taken apart by the same code that will connect to it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace twinlamp {

struct WebAddress {
  std::string scheme;      ///< "http" or "https".
  std::string host;        ///< In lower case. An IPv6 address has its brackets.
  std::string port;        ///< Empty for the scheme's own.
  std::string path;        ///< Percent-encoded. It starts with a slash.
  bool has_user = false;   ///< A name or a password stood before the host.
  bool has_query = false;  ///< There was a `?` or a `#`.

  /// The scheme, host and port, such as "https://example.org:8443".
  std::string origin() const;
  bool is_this_machine() const;
};

/// Empty unless it is a whole HTTP or HTTPS address. Spaces and accents in its path may be typed as
/// they are, or percent-encoded. Throws `BadInput` if libcurl is missing.
std::optional<WebAddress> parse_web_address(const std::string& text);

std::string percent_decoded(std::string_view text);

}  // namespace twinlamp
