#include "twinlamp/native/scripts/lua_bindings.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <new>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/play/builtins.hpp"
#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native {
namespace {

// Lua holds an entity or the like as a light userdata, which is a pointer's worth of bits. Where
// those are too few for a value, as in WebAssembly, it points to the one copy of that value in a
// table.
#if UINTPTR_MAX == UINT64_MAX

void* as_pointer(lua_State* /*lua*/, Value value) { return std::bit_cast<void*>(value); }
Value from_pointer(void* pointer) { return std::bit_cast<Value>(pointer); }

#else

void* as_pointer(lua_State* lua, Value value) {
  const auto key = std::bit_cast<lua_Integer>(value);
  luaL_checkstack(lua, 3, nullptr);
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, "values");
  lua_rawgeti(lua, -1, key);
  void* copy = lua_touserdata(lua, -1);
  if (copy == nullptr) {
    copy = new (lua_newuserdatauv(lua, sizeof value, 0)) Value(value);
    lua_rawseti(lua, -3, key);
  }
  lua_pop(lua, 2);
  return copy;
}

Value from_pointer(void* pointer) { return *static_cast<const Value*>(pointer); }

#endif

constexpr int deepest_list = 16;
constexpr int most_arguments = 16;

Turn& turn_of(lua_State* lua) { return context_of(lua).turn; }

// Calls `function` with Lua's arguments from stack index `first` on, and gives Lua its result.
template <class Function>
int call_into_world(lua_State* lua, int first, Function function) {
  return guarded(lua, [&] {
    std::array<Value, most_arguments> arguments;
    const int count = std::min(lua_gettop(lua) - first + 1, most_arguments);
    for (int i = 0; i < count; ++i) arguments[i] = to_value(lua, first + i);
    push_value(lua, function(std::span<const Value>(arguments.data(), count)));
    // A stop, refusal or ending breaks off the script, as it would any steps.
    return turn_of(lua).evaluator().flow() == Flow::normal ? 1 : lua_error(lua);
  });
}

int call_builtin(lua_State* lua) {
  const Builtin& builtin =
      builtins()[static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(1)))];
  return call_into_world(lua, 1, [&](std::span<const Value> arguments) {
    return builtin.run(turn_of(lua), Arguments(arguments));
  });
}

int call_routine(lua_State* lua) {
  return call_into_world(lua, 1, [&](std::span<const Value> arguments) {
    Turn& turn = turn_of(lua);
    if (!arguments[0].is(Sort::routine)) {
      throw Failure(fmt::format("{} cannot be called", turn.scratch().describe(arguments[0])));
    }
    return turn.evaluator().invoke(static_cast<RoutineId>(arguments[0].index()),
                                   arguments.subspan(1));
  });
}

template <bool ends_line>
int print(lua_State* lua) {
  return call_into_world(lua, 1, [&](std::span<const Value> values) {
    for (const Value value : values) turn_of(lua).print(value);
    if (ends_line) turn_of(lua).page().end_line();
    return Value{};
  });
}

int get_item(lua_State* lua) {
  return call_into_world(lua, 1, [&](std::span<const Value> given) {
    Turn& turn = turn_of(lua);
    if (given[0].is(Sort::entity) &&
        !exists(turn.world().property_named(turn.scratch().text(given[1])))) {
      throw Failure(fmt::format("unknown property {}", turn.scratch().describe(given[1])));
    }
    return turn.item(given[0], given[1]);
  });
}

int set_item(lua_State* lua) {
  return call_into_world(lua, 1, [&](std::span<const Value> given) {
    turn_of(lua).transaction().set_item(given[0], given[1], given[2]);
    return Value{};
  });
}

// Lua's own `tostring` shows addresses, which differ from run to run. This prints as the world
// does.
int to_string(lua_State* lua) {
  return guarded(lua, [&] {
    const std::string text = turn_of(lua).rendered(to_value(lua, 1));
    lua_pushlstring(lua, text.data(), text.size());
    return 1;
  });
}

Value* part_named(Command& command, std::string_view name) {
  if (name == "action") return &command.action;
  if (name == "actor") return &command.actor;
  if (name == "noun") return &command.noun;
  return name == "second" ? &command.second : nullptr;
}

Value global_named(Turn& turn, std::string_view name) {
  const World& world = turn.world();
  if (const Value* part = part_named(turn.command(), name)) return *part;
  if (name == "self") return turn.evaluator().self();
  if (name == "here") return turn.here();
  if (name == "direction") return turn.evaluator().slot_of_sort(Sort::entity);
  if (name == "number") return turn.evaluator().slot_of_sort(Sort::number);
  if (name == "text") return turn.evaluator().slot_of_sort(Sort::word);
  if (const Cell* cell = lookup(world.cells, name)) return turn.get(*cell);
  if (const Value* constant = lookup(world.constants, name)) return *constant;
  if (const RoutineId* routine = lookup(world.procedures, name)) return *routine;
  if (const ActionId* action = lookup(world.action_ids, name)) return *action;
  throw Failure(fmt::format("unknown name \"{}\"", name));
}

int get_global(lua_State* lua) {
  const std::string_view name = luaL_checkstring(lua, 2);
  const World& world = turn_of(lua).world();
  lua_pushvalue(lua, 2);
  if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL && !world.constants.contains(name) &&
      !world.cells.contains(name)) {
    return 1;
  }
  return guarded(lua, [&] {
    push_value(lua, global_named(turn_of(lua), name));
    return 1;
  });
}

int set_global(lua_State* lua) {
  const std::string_view name = luaL_checkstring(lua, 2);
  return guarded(lua, [&] {
    Turn& turn = turn_of(lua);
    if (Value* part = part_named(turn.command(), name)) {
      *part = to_value(lua, 3);
    } else if (const Cell* cell = lookup(turn.world().cells, name)) {
      turn.transaction().set(*cell, to_value(lua, 3));
    } else {
      throw Failure(fmt::format("\"{}\" is not a variable of the world; use \"local\"", name));
    }
    return 0;
  });
}

void add_functions(lua_State* lua) {
  for (std::size_t i = 0; i < builtins().size(); ++i) {
    const std::string_view signature = builtins()[i].signature;
    // A world may have had a procedure of this name before the engine did.
    if (turn_of(lua).world().procedures.contains(signature.substr(0, signature.find('('))))
      continue;
    lua_pushlstring(lua, signature.data(), signature.find('('));
    lua_pushinteger(lua, static_cast<lua_Integer>(i));
    lua_pushcclosure(lua, call_builtin, 1);
    lua_rawset(lua, -3);
  }
  constexpr luaL_Reg printing[] = {
      {"say", print<true>}, {"write", print<false>}, {"tostring", to_string}, {}};
  luaL_setfuncs(lua, printing, 0);
}

}  // namespace

LuaRunner::Context& context_of(lua_State* lua) {
  void* context = nullptr;
  lua_getallocf(lua, &context);
  return *static_cast<LuaRunner::Context*>(context);
}

void push_value(lua_State* lua, Value value, int depth) {
  if (depth > deepest_list) throw Failure("lists are nested too deeply");
  luaL_checkstack(lua, 2, nullptr);
  const Scratch& scratch = turn_of(lua).scratch();
  switch (value.sort()) {
    case Sort::none: return lua_pushnil(lua);
    case Sort::flag: return lua_pushboolean(lua, value.index());
    case Sort::number: return lua_pushinteger(lua, value.index());
    case Sort::word:
      lua_pushlstring(lua, scratch.text(value).data(), scratch.text(value).size());
      return;
    case Sort::list: {
      lua_createtable(lua, static_cast<int>(scratch.items(value).size()), 0);
      lua_Integer index = 0;
      for (const Value item : scratch.items(value)) {
        push_value(lua, item.owned_by(value.owner()), depth + 1);
        lua_rawseti(lua, -2, ++index);
      }
      return;
    }
    default: lua_pushlightuserdata(lua, as_pointer(lua, value));
  }
}

Value to_value(lua_State* lua, int index, int depth) {
  if (depth > deepest_list) throw Failure("lists are nested too deeply");
  Scratch& scratch = turn_of(lua).scratch();
  switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL: return {};
    case LUA_TBOOLEAN: return Value::flag(lua_toboolean(lua, index));
    case LUA_TLIGHTUSERDATA: return from_pointer(lua_touserdata(lua, index));
    case LUA_TSTRING: return scratch.word(lua_tostring(lua, index));
    case LUA_TNUMBER: {
      int is_whole = 0;
      const lua_Integer number = lua_tointegerx(lua, index, &is_whole);
      if (!is_whole || !std::in_range<std::int32_t>(number)) {
        throw Failure("the world holds only whole numbers of up to nine digits");
      }
      return Value::number(static_cast<std::int32_t>(number));
    }
    case LUA_TTABLE: {
      luaL_checkstack(lua, 1, nullptr);
      Scratch::ListMaker list(scratch);
      for (lua_Integer i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; ++i) {
        list.add(to_value(lua, lua_gettop(lua), depth + 1));
        lua_pop(lua, 1);
      }
      lua_pop(lua, 1);
      return list.finish();
    }
    default: throw Failure("the world cannot hold a Lua function");
  }
}

void push_globals(lua_State* lua) {
  constexpr luaL_Reg value_methods[] = {
      {"__index", get_item}, {"__newindex", set_item}, {"__call", call_routine}, {}};
  lua_pushlightuserdata(lua, nullptr);
  lua_newtable(lua);
  luaL_setfuncs(lua, value_methods, 0);
  lua_setmetatable(lua, -2);
  lua_pop(lua, 1);

  add_functions(lua);
  constexpr luaL_Reg global_methods[] = {{"__index", get_global}, {"__newindex", set_global}, {}};
  lua_newuserdatauv(lua, 0, 0);
  lua_newtable(lua);
  lua_rotate(lua, -3, -1);
  luaL_setfuncs(lua, global_methods, 1);
  lua_setmetatable(lua, -2);
}

}  // namespace twinlamp::native
