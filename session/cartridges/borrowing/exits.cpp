#include "twinlamp/session/cartridges/borrowing/exits.hpp"

namespace twinlamp::porting {
namespace {

using namespace zmachine;

Address string_at(const SourceStory& source, Word packed) {
  const Address address = source.story.string_address(packed);
  return source.has_string(address) ? address : 0;
}

/// One value, which is an object, a string or a routine according to its size.
StoredExit read_inform_exit(const SourceStory& source, Word value) {
  if (value == 0 || source.objects.find(value) != nullptr) return {.to = value};
  if (const Address blocked = string_at(source, value)) return {.blocked = blocked};
  return {.routine = source.story.routine_address(value)};
}

/// The length tells the five kinds apart. Each is a byte longer where an object takes two.
StoredExit read_infocom_exit(const SourceStory& source, std::span<const Byte> data) {
  enum Kind { plain = 1, blocked, by_routine, by_variable, by_door };
  const bool wide = source.story.version() > 3;
  const auto word_at = [&](std::size_t at) { return load_word(&data[at]); };
  const auto object_at = [&](std::size_t index) { return wide ? word_at(2 * index) : data[index]; };
  switch (data.size() - (wide ? 1 : 0)) {
    case plain: return {.to = object_at(0)};
    case blocked: return {.blocked = string_at(source, word_at(0))};
    case by_routine: return {.routine = source.story.routine_address(word_at(0))};
    case by_variable:
      return {.to = object_at(0),
              .variable = data[wide ? 4 : 1] - first_global,
              .blocked = string_at(source, word_at(2))};
    case by_door:
      return {.to = object_at(0),
              .door = object_at(1),
              .blocked = string_at(source, word_at(wide ? 4 : 2))};
    default: return {};
  }
}

}  // namespace

StoredExit read_exit(const SourceStory& source, const PropertyRecord& property) {
  return source.is_inform() ? read_inform_exit(source, property.values().front())
                            : read_infocom_exit(source, property.data);
}

}  // namespace twinlamp::porting
