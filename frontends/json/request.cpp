#include "twinlamp/frontends/json/request.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace twinlamp::frontends {
namespace {

bool is_listed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    const std::string_view first = list.substr(0, list.find(' '));
    if (first == word) return true;
    list.remove_prefix(std::min(first.size() + 1, list.size()));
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

}  // namespace twinlamp::frontends
