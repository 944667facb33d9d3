// Writes a JSON object a field at a time, straight onto the output. A game's reply is written so,
// because building it as a `Json` value first takes longer than playing the turn.
#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace twinlamp::frontends {

using Json = nlohmann::ordered_json;

/// Appends the value on one line.
void append_json_line(std::string& to, const Json& value);

/// A key is written as it is, so it must need no escapes.
class JsonWriter {
 public:
  /// Begins an object at the end of `to`.
  explicit JsonWriter(std::string& to) : to_(to) { to_ += '{'; }

  void add_text(std::string_view key, std::string_view text);
  void add_number(std::string_view key, std::integral auto number) {
    add_written(key, std::to_string(number));
  }
  void add_flag(std::string_view key, bool flag) { add_written(key, flag ? "true" : "false"); }
  void add_null(std::string_view key) { add_written(key, "null"); }
  void add_value(std::string_view key, const Json& value);

  /// The fields that follow are those of an inner object, until `end_object`.
  void begin_object(std::string_view key) { add_written(key, "{"); }
  void end_object() { to_ += '}'; }
  /// Ends the outer object, and its line.
  void end_line() { to_ += "}\n"; }

 private:
  void add_written(std::string_view key, std::string_view json);

  std::string& to_;
};

}  // namespace twinlamp::frontends
