// Where a story's numbered variables are.
#pragma once

#include "twinlamp/zmachine/code/instruction.hpp"

namespace twinlamp::zmachine {

/// Where an operand is read from or a result goes. A result that is thrown away goes to `constant`.
///
/// A story with few globals may keep a property table where the rest would be. Writing to one of
/// those is a watched write (memory.hpp), and so they have a kind of their own.
enum class Storage : Byte { constant, local, global, stack, watched_global };

/// A variable, or a constant, with its address worked out.
struct Location {
  Word index = 0;  ///< The constant, the local's number from 0, or the global's address.
  Storage storage = Storage::constant;

  bool operator==(const Location&) const = default;
};

Location locate(const Memory& memory, Byte variable);
Location locate(const Memory& memory, Operand operand);
/// Empty for a global outside dynamic memory.
std::optional<Location> locate_for_writing(const Memory& memory, Byte variable);
inline constexpr const char* unwritable_global = "it set a global variable outside dynamic memory";

/// The variable that `locate` gave this for. Empty for a constant.
std::optional<Byte> variable_at(const Memory& memory, Location location);

}  // namespace twinlamp::zmachine
