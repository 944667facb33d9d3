// Shows the world to Lua: its values as Lua values, and its names as Lua's globals.
//
// Numbers, flags, words and lists are copied into Lua's own types. Any other value, such as an
// entity, fits in eight bytes and so travels as a light userdata. All of those share one metatable,
// which makes `lamp.weight` read a property and `scold(cook)` call a procedure.
#pragma once

#include <lua.hpp>

#include "twinlamp/native/scripts/scripts.hpp"

namespace twinlamp::native {

LuaRunner::Context& context_of(lua_State* lua);

void push_value(lua_State* lua, Value value, int depth = 0);
Value to_value(lua_State* lua, int index, int depth = 0);

/// Replaces the table of library functions on top of the stack with the object that serves as every
/// script's globals. That object gives those functions, the built-in ones and the world's names.
void push_globals(lua_State* lua);

/// Runs work that may throw, in a function that Lua has called. An exception is put aside in the
/// context and raised as a Lua error instead.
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
