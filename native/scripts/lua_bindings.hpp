// Values as Lua sees them, and the world's names as its globals. Numbers, flags, words and lists
// are Lua's own. Any other value is packed whole into a light userdata.
#pragma once

#include <lua.hpp>

#include "twinlamp/native/scripts/scripts.hpp"

namespace twinlamp::native {

Scripts::Context& context_of(lua_State* lua);

void push_value(lua_State* lua, Value value, int depth = 0);
Value to_value(lua_State* lua, int index, int depth = 0);

/// Pushes the object that serves as every script's globals. It looks first in the table on the top
/// of the stack, which it replaces.
void push_globals(lua_State* lua);

/// Runs work that may throw `Failure` from inside Lua.
template <class Work>
int guarded(lua_State* lua, Work work) {
  try {
    return work();
  } catch (const std::exception&) {
    context_of(lua).failure = std::current_exception();
  }
  return luaL_error(lua, "failed");
}

}  // namespace twinlamp::native
