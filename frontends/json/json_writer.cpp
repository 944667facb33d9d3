#include "twinlamp/frontends/json/json_writer.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

std::string written(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

void append_json_line(std::string& to, const Json& value) { (to += written(value)) += '\n'; }

[[gnu::flatten]] void JsonWriter::add_written(std::string_view key, std::string_view json) {
  if (to_.back() != '{') to_ += ',';
  ((((to_ += '"') += key) += '"') += ':') += json;
}

void JsonWriter::add_value(std::string_view key, const Json& value) {
  add_written(key, written(value));
}

void JsonWriter::add_text(std::string_view key, std::string_view text) {
  // Plain text has only three characters that need an escape. Any other is left to the library.
  if (!is_plain(text)) return add_value(key, text);
  add_written(key, "\"");
  const auto needs_escape = [](char c) { return c == '\n' || c == '"' || c == '\\'; };
  while (true) {
    const std::size_t length = std::ranges::find_if(text, needs_escape) - text.begin();
    to_.append(text.data(), length);
    if (length == text.size()) break;
    (to_ += '\\') += text[length] == '\n' ? 'n' : text[length];
    text.remove_prefix(length + 1);
  }
  to_ += '"';
}

}  // namespace twinlamp::frontends
