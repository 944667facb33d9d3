// One request to `twinlamp serve`, with its fields checked as they are read.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/frontends/json/reply_json.hpp"

namespace twinlamp::frontends {

/// Each reading throws `BadInput` if the field is of another kind, or is needed and missing.
class Request {
 public:
  /// The object must outlive this.
  explicit Request(const Json& object) : object_(object) {}

  bool has(const char* field) const;
  const std::string& text(const char* field) const;
  std::uint64_t number(const char* field, std::uint64_t least, std::uint64_t most) const;
  std::optional<std::uint64_t> optional_number(const char* field, std::uint64_t least,
                                               std::uint64_t most) const;

  /// Throws `BadInput` if there is a field besides `id`, `op` and these, which are set off by
  /// spaces.
  void allow_only(std::string_view fields) const;

 private:
  const Json& needed(const char* field) const;

  const Json& object_;
};

/// Throws `BadInput` unless the line is one small object of strings and numbers.
Json parse_request(std::string_view line);

}  // namespace twinlamp::frontends
