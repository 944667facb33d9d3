// One request to `twinlamp serve`, with its fields checked as they are read.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/frontends/json/json_writer.hpp"

namespace twinlamp::frontends {

/// Each reading throws `BadInput` if the field is of another kind, or is needed and missing.
class Request {
 public:
  /// Throws `BadInput` unless the line is one small object of strings and numbers.
  explicit Request(std::string_view line);
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;
  ~Request();

  /// Adds the request's `id` to its reply, if it has one.
  void add_id(JsonWriter& reply) const;

  bool has(std::string_view field) const;
  const std::string& text(std::string_view field) const;
  std::uint64_t number(std::string_view field, std::uint64_t least, std::uint64_t most) const;
  std::optional<std::uint64_t> optional_number(std::string_view field, std::uint64_t least,
                                               std::uint64_t most) const;

  /// Throws `BadInput` if there is a field besides `id`, `op` and these, which are set off by
  /// spaces.
  void allow_only(std::string_view fields) const;

 private:
  struct Field;
  class Reader;

  /// Null if there is no such field.
  const Field* find(std::string_view field) const;
  const Json& needed(std::string_view field) const;

  std::vector<Field> fields_;
};

}  // namespace twinlamp::frontends
