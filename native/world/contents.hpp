// What a world holds before any play, by name.
#pragma once

#include <string_view>
#include <vector>

#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native {

/// The value that the property has at the start, or none if the world has no such property.
Value initial_value(const World& world, EntityId entity, std::string_view property);

/// A record's field, or none.
Value field_of(const World& world, Value record, std::string_view name);

/// In order, without the one that stands for none.
std::vector<EntityId> entities_of(const World& world);

}  // namespace twinlamp::native
