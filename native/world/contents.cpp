#include "twinlamp/native/world/contents.hpp"

#include <algorithm>

namespace twinlamp::native {

Value initial_value(const World& world, EntityId entity, std::string_view property) {
  const Word word = world.property_named(property);
  return exists(word) ? world.initial[index_of(world.cell(entity, word))] : Value{};
}

Value field_of(const World& world, Value record, std::string_view name) {
  if (!record.is(Sort::record)) return {};
  const auto& fields = world.records[record.index()].fields;
  const auto found = std::ranges::find(fields, Value(world.words.find(name)), &Record::Field::key);
  return found == fields.end() ? Value{} : found->value;
}

std::vector<EntityId> entities_of(const World& world) {
  std::vector<EntityId> all;
  for (std::size_t i = 1; i < world.entities.size(); ++i) all.push_back(static_cast<EntityId>(i));
  return all;
}

}  // namespace twinlamp::native
