// Teaches the parser its words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/compiler/compilation.hpp"

namespace twinlamp::native {

/// The word as the parser compares it.
Word word_of(World& world, std::string_view typed);
Meaning& teach(World& world, Word word, Use use);
bool is_used_as(const World& world, Word word, Use use);

// Each teaches the parser that these words name the entity.
void add_name(Compilation& compilation, EntityId entity, std::string_view name);
void add_plural(Compilation& compilation, EntityId entity, std::string_view name);
void add_adjectives(Compilation& compilation, EntityId entity, std::string_view words);

/// What several things of this name are called, or nothing if none of the plurals fits the name.
/// For "piece of eight" and the plurals "pieces" and "money", it is "pieces of eight".
std::string plural_of_name(Compilation& compilation, std::string_view name,
                           const std::vector<std::string>& plurals);

}  // namespace twinlamp::native
