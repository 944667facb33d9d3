#include "twinlamp/frontends/json/request.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "twinlamp/session/interface/errors.hpp"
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

struct Request::Field {
  std::string name;
  Json value;
};

/// Takes each piece of the line from the library's parser, which stops if one gives false. So a
/// request that is too large or too deep is refused before it has been built.
class Request::Reader final : public Json::json_sax_t {
 public:
  explicit Reader(std::vector<Field>& fields) : fields_(fields) {}

  bool start_object(std::size_t /*size*/) override {
    if (std::exchange(begun_, true)) refuse_nesting();
    return true;
  }
  bool start_array(std::size_t /*size*/) override { refuse_nesting(); }
  bool end_object() override { return true; }
  bool end_array() override { return true; }

  bool key(std::string& name) override {
    if (++keys_ > most_fields) throw BadInput("the request has too many fields");
    const auto known = std::ranges::find(fields_, name, &Field::name);
    field_ = known != fields_.end() ? &*known : &fields_.emplace_back(Field{name});
    return true;
  }

  bool null() override { return set(nullptr); }
  bool boolean(bool value) override { return set(value); }
  bool number_integer(std::int64_t value) override { return set(value); }
  bool number_unsigned(std::uint64_t value) override { return set(value); }
  bool number_float(double value, const std::string& /*digits*/) override { return set(value); }
  bool string(std::string& value) override { return set(value); }
  bool binary(Json::binary_t& /*value*/) override { return false; }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  [[noreturn]] static void refuse_nesting() {
    throw BadInput("a request is one object of strings and numbers");
  }

  bool set(Json value) {
    if (field_ != nullptr) field_->value.swap(value);
    return field_ != nullptr;
  }

  std::vector<Field>& fields_;
  Field* field_ = nullptr;
  std::size_t keys_ = 0;
  bool begun_ = false;
};

Request::Request(std::string_view line) {
  fields_.reserve(most_fields);
  Reader reader(fields_);
  if (!Json::sax_parse(line, &reader)) throw BadInput("a request is one JSON object on one line");
}

Request::~Request() = default;

const Request::Field* Request::find(std::string_view field) const {
  const auto found = std::ranges::find(fields_, field, &Field::name);
  return found != fields_.end() ? &*found : nullptr;
}

void Request::add_id(JsonWriter& reply) const {
  const Field* id = find("id");
  if (id == nullptr) return;
  if (id->value.is_number_unsigned()) return reply.add_number("id", id->value.get<std::uint64_t>());
  reply.add_value("id", id->value);
}

bool Request::has(std::string_view field) const {
  const Field* found = find(field);
  return found != nullptr && !found->value.is_null();
}

const Json& Request::needed(std::string_view field) const {
  const Field* found = find(field);
  if (found == nullptr || found->value.is_null()) {
    throw BadInput(fmt::format("the request needs \"{}\"", field));
  }
  return found->value;
}

const std::string& Request::text(std::string_view field) const {
  const Json& value = needed(field);
  if (!value.is_string()) throw BadInput(fmt::format("\"{}\" must be a string", field));
  return value.get_ref<const std::string&>();
}

std::uint64_t Request::number(std::string_view field, std::uint64_t least,
                              std::uint64_t most) const {
  const Json& value = needed(field);
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() < least ||
      value.get<std::uint64_t>() > most) {
    throw BadInput(fmt::format("\"{}\" must be a whole number from {} to {}", field, least, most));
  }
  return value.get<std::uint64_t>();
}

std::optional<std::uint64_t> Request::optional_number(std::string_view field, std::uint64_t least,
                                                      std::uint64_t most) const {
  return has(field) ? std::optional(number(field, least, most)) : std::nullopt;
}

void Request::allow_only(std::string_view fields) const {
  for (const Field& field : fields_) {
    const std::string_view name = field.name;
    if (name == "id" || name == "op" || is_listed(name, fields)) continue;
    throw BadInput(
        fmt::format("\"{}\" is not a field of \"{}\", which takes: {}", name, text("op"), fields));
  }
}

}  // namespace twinlamp::frontends
