// Which names the standard library had in each edition of the world format. A world can only have
// meant to replace a name that its own edition had, so any other that it defines is its own.
//
// When an edition is released, its names are listed in editions.cpp and never change again.
#pragma once

#include <cstdint>
#include <string_view>

namespace twinlamp::native {

inline constexpr int first_edition = 1;  ///< That of a world which states none.
inline constexpr int latest_edition = 2;

/// Names of different sorts do not clash: `light` can be both an action and a trait.
enum class NameSort : std::uint8_t {
  value,    ///< An entity, variable, flag or table.
  routine,  ///< A procedure, text, script or built-in function.
  action,
  event,
  property,  ///< Or a trait, kind or tag.
  record,
  verb,  ///< The first word of a line of grammar, as the parser compares it.
};

/// Whether a name of the standard library's has come since that edition.
bool is_newer_than(int edition, NameSort sort, std::string_view name);

}  // namespace twinlamp::native
