#include "twinlamp/frontends/web/engine/message.hpp"

namespace twinlamp::frontends::web {

Message Message::decode(std::string_view encoded) {
  const std::size_t end = encoded.find('\0');
  return {Json::parse(encoded.substr(0, end)), std::string(encoded.substr(end + 1))};
}

std::string Message::encode() const {
  return fields.dump(-1, ' ', false, Json::error_handler_t::replace) + '\0' + attachments;
}

Json Message::attach(std::string_view bytes) {
  Json stand_in;
  stand_in["$bytes"] = {attachments.size(), bytes.size()};
  attachments += bytes;
  return stand_in;
}

std::string_view Message::attached(const Json& stand_in) const {
  const Json& place = stand_in.at("$bytes");
  return std::string_view(attachments).substr(place.at(0), place.at(1));
}

}  // namespace twinlamp::frontends::web
