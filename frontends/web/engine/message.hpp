// A request from the page, or the engine's answer. It crosses as JSON, a zero byte, and then any
// files and pictures end to end. In the JSON, {"$bytes": [start, size]} stands for each of those.
// page/protocol.ts lists the requests and their answers.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace twinlamp::frontends::web {

using Json = nlohmann::json;

struct Message {
  static Message decode(std::string_view encoded);
  std::string encode() const;

  /// Adds the bytes, and gives what is to stand for them in `fields`.
  Json attach(std::string_view bytes);
  std::string_view attached(const Json& stand_in) const;

  /// Empty if there is no such field.
  std::string text(const char* field) const { return fields.value(field, ""); }

  Json fields = Json::object();
  std::string attachments;
};

}  // namespace twinlamp::frontends::web
