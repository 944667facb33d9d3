#include "twinlamp/frontends/json/request.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "twinlamp/session/text/scanning.hpp"

namespace twinlamp::frontends {
namespace {

constexpr std::size_t most_fields = 16;

bool is_listed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    if (take_until(list, ' ') == word) return true;
  }
  return false;
}

}  // namespace

bool Request::has(const char* field) const {
  const auto found = object_.find(field);
  return found != object_.end() && !found->is_null();
}

const Json& Request::needed(const char* field) const {
  if (!has(field)) throw BadInput(fmt::format("the request needs \"{}\"", field));
  return object_[field];
}

const std::string& Request::text(const char* field) const {
  const Json& value = needed(field);
  if (!value.is_string()) throw BadInput(fmt::format("\"{}\" must be a string", field));
  return value.get_ref<const std::string&>();
}

std::uint64_t Request::number(const char* field, std::uint64_t least, std::uint64_t most) const {
  const Json& value = needed(field);
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() < least ||
      value.get<std::uint64_t>() > most) {
    throw BadInput(fmt::format("\"{}\" must be a whole number from {} to {}", field, least, most));
  }
  return value.get<std::uint64_t>();
}

std::optional<std::uint64_t> Request::optional_number(const char* field, std::uint64_t least,
                                                      std::uint64_t most) const {
  return has(field) ? std::optional(number(field, least, most)) : std::nullopt;
}

void Request::allow_only(std::string_view fields) const {
  for (auto field = object_.begin(); field != object_.end(); ++field) {
    if (field.key() == "id" || field.key() == "op" || is_listed(field.key(), fields)) continue;
    throw BadInput(fmt::format("\"{}\" is not a field of \"{}\", which takes: {}", field.key(),
                               text("op"), fields));
  }
}

Json parse_request(std::string_view line) {
  // The library looks fields up one by one, and copies nested values by recursion.
  std::size_t fields = 0;
  const auto flat_and_small = [&](int depth, Json::parse_event_t event, Json& /*value*/) {
    const bool nests =
        event == Json::parse_event_t::object_start || event == Json::parse_event_t::array_start;
    if (nests && (depth > 0 || event == Json::parse_event_t::array_start)) {
      throw BadInput("a request is one object of strings and numbers");
    }
    if (event == Json::parse_event_t::key && ++fields > most_fields) {
      throw BadInput("the request has too many fields");
    }
    return true;
  };
  Json object = Json::parse(line, flat_and_small, false);
  if (!object.is_object()) throw BadInput("a request is one JSON object on one line");
  return object;
}

}  // namespace twinlamp::frontends
