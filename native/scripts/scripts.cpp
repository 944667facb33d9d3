// The sandbox: what scripts are given of Lua's own library, and the limits that they run under.
#include "twinlamp/native/scripts/scripts.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/play/turn.hpp"
#include "twinlamp/native/scripts/lua_bindings.hpp"

namespace twinlamp::native {
namespace {

constexpr std::size_t most_bytes_in_use = std::size_t{16} << 20;
// Copying long strings costs few instructions, so what is allocated in all is limited too.
constexpr std::size_t most_bytes_allocated = std::size_t{256} << 20;
constexpr int instructions_between_checks = 100;
// One instruction can sort a whole table or compare long strings. So once a script has allocated
// more than this, its instructions count as more steps, in proportion to what it has allocated.
constexpr std::size_t bytes_not_counted = std::size_t{1} << 20;
constexpr std::size_t bytes_per_step = 16;
constexpr const char* globals_key = "globals";
constexpr const char* chunks_key = "chunks";

void* allocate(void* data, void* block, std::size_t old_size, std::size_t size) {
  auto& context = *static_cast<LuaRunner::Context*>(data);
  if (!block) old_size = 0;
  if (size > old_size && context.calls > 0) {
    context.bytes_allocated += size;
    const bool too_much = context.bytes_in_use + size - old_size > most_bytes_in_use;
    if (too_much || context.bytes_allocated > most_bytes_allocated) return nullptr;
  }
  context.bytes_in_use += size - old_size;
  if (size != 0) return std::realloc(block, size);
  std::free(block);
  return nullptr;
}

void count_instructions(lua_State* lua, lua_Debug* /*where*/) {
  guarded(lua, [&] {
    const LuaRunner::Context& context = context_of(lua);
    const std::size_t bytes =
        std::max(context.bytes_allocated, bytes_not_counted) - bytes_not_counted;
    context.turn.evaluator().spend(instructions_between_checks + bytes / bytes_per_step);
    return 0;
  });
}

int note_error_line(lua_State* lua) {
  lua_Debug frame{};
  for (int level = 0; lua_getstack(lua, level, &frame) && frame.currentline <= 0; ++level) {
    lua_getinfo(lua, "l", &frame);
  }
  context_of(lua).error_line = frame.currentline;
  return 1;
}

int next_in_order(lua_State* lua) {
  const lua_Integer index = lua_tointeger(lua, lua_upvalueindex(3)) + 1;
  lua_pushinteger(lua, index);
  lua_replace(lua, lua_upvalueindex(3));
  if (lua_rawgeti(lua, lua_upvalueindex(2), index) == LUA_TNIL) return 1;
  lua_pushvalue(lua, -1);
  lua_rawget(lua, lua_upvalueindex(1));
  return 2;
}

// Lua's own `pairs` has an order that depends on addresses, so games would not replay alike.
int pairs_in_order(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 1);
  return guarded(lua, [&] {
    Turn& turn = context_of(lua).turn;
    std::vector<Value> keys;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
      if (lua_istable(lua, 2)) throw Failure("a table whose keys are tables has no order");
      keys.push_back(to_value(lua, 2));
    }
    std::ranges::sort(keys, {}, [&](Value key) {
      return std::tuple(key.sort(), turn.scratch().text(key), key.index());
    });
    turn.evaluator().spend(keys.size());
    push_value(lua, turn.scratch().list(keys));
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_in_order, 3);
    return 1;
  });
}

// Copies the named functions from the library that `open` makes to the table on top of the stack.
void copy_functions(lua_State* lua, lua_CFunction open, std::initializer_list<const char*> names) {
  lua_pushcfunction(lua, open);
  lua_call(lua, 0, 1);
  for (const char* name : names) {
    lua_getfield(lua, -1, name);
    lua_setfield(lua, -3, name);
  }
  lua_pop(lua, 1);
}

// The library is a userdata and not a table, so that a script cannot store anything in it.
void add_library(lua_State* lua, const char* name, lua_CFunction open,
                 std::initializer_list<const char*> names) {
  lua_newuserdatauv(lua, 0, 0);
  lua_newtable(lua);
  lua_newtable(lua);
  copy_functions(lua, open, names);
  lua_setfield(lua, -2, "__index");
  if (open == luaopen_string) {
    lua_pushliteral(lua, "");
    lua_pushvalue(lua, -2);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
  }
  lua_setmetatable(lua, -2);
  lua_setfield(lua, -2, name);
}

// This leaves out functions that catch errors (pcall), that show addresses (string.format), or that
// can run for long inside one instruction, where the step limit cannot stop them (string.find).
void push_safe_library(lua_State* lua) {
  lua_newtable(lua);
  copy_functions(lua, luaopen_base, {"assert", "error", "ipairs", "select", "tonumber", "type"});
  lua_pushcfunction(lua, pairs_in_order);
  lua_setfield(lua, -2, "pairs");
  add_library(lua, "math", luaopen_math, {"abs", "ceil", "floor", "max", "min", "sqrt"});
  add_library(lua, "string", luaopen_string,
              {"byte", "char", "len", "lower", "reverse", "sub", "upper"});
  add_library(lua, "table", luaopen_table, {"concat", "insert", "remove", "sort", "unpack"});
}

int load(lua_State* lua, const Script& script) {
  return luaL_loadbufferx(lua, script.source.data(), script.source.size(), "=", "t");
}

// Lua starts a message with ":LINE: ", since the chunk has no name.
ScriptError error_on_stack(lua_State* lua) {
  const char* message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "error";
  char* after = nullptr;
  const long line = *message == ':' ? std::strtol(message + 1, &after, 10) : 0;
  if (line <= 0 || !std::string_view(after).starts_with(": ")) return {0, message};
  return {static_cast<int>(line), after + 2};
}

struct Call {
  std::size_t script;
  std::span<const Value> arguments;
  Value result;
};

int run_call(lua_State* lua) {
  Call& call = *static_cast<Call*>(lua_touserdata(lua, 1));
  lua_getfield(lua, LUA_REGISTRYINDEX, chunks_key);
  lua_rawgeti(lua, -1, static_cast<lua_Integer>(call.script));
  // This is done for each call, since a script can assign to _ENV.
  lua_getfield(lua, LUA_REGISTRYINDEX, globals_key);
  lua_setupvalue(lua, -2, 1);
  return guarded(lua, [&] {
    for (const Value argument : call.arguments) push_value(lua, argument);
    lua_call(lua, static_cast<int>(call.arguments.size()), 1);
    call.result = to_value(lua, lua_gettop(lua));
    return 0;
  });
}

}  // namespace

std::optional<ScriptError> syntax_error_in(const Script& script) {
  const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
  if (load(lua.get(), script) == LUA_OK) return std::nullopt;
  return error_on_stack(lua.get());
}

std::unique_ptr<ScriptRunner> make_lua_runner(Turn& turn) {
  return std::make_unique<LuaRunner>(turn);
}

LuaRunner::LuaRunner(Turn& turn) : context_{turn}, lua_(lua_newstate(allocate, &context_)) {
  push_safe_library(lua_);
  push_globals(lua_);
  lua_setfield(lua_, LUA_REGISTRYINDEX, globals_key);
  lua_newtable(lua_);
  lua_Integer index = 0;
  for (const Script& script : turn.world().scripts) {
    load(lua_, script);
    lua_rawseti(lua_, -2, index++);
  }
  lua_setfield(lua_, LUA_REGISTRYINDEX, chunks_key);
}

LuaRunner::~LuaRunner() { lua_close(lua_); }

Value LuaRunner::call(std::size_t script, std::span<const Value> arguments) {
  if (context_.calls++ == 0) {
    context_.bytes_allocated = 0;
    lua_sethook(lua_, count_instructions, LUA_MASKCOUNT, instructions_between_checks);
  }
  context_.error_line = 0;
  Call call{script, arguments, {}};
  const int top = lua_gettop(lua_);
  lua_pushcfunction(lua_, note_error_line);
  lua_pushcfunction(lua_, run_call);
  lua_pushlightuserdata(lua_, &call);
  const int status = lua_pcall(lua_, 1, 0, top + 1);
  --context_.calls;
  const std::string cause = status == LUA_OK ? "" : error_on_stack(lua_).cause;
  lua_settop(lua_, top);

  const std::exception_ptr failure = std::exchange(context_.failure, nullptr);
  if (status == LUA_OK || (!failure && context_.turn.evaluator().flow() != Flow::normal))
    return call.result;
  try {
    if (failure) std::rethrow_exception(failure);
    throw Failure(status == LUA_ERRMEM ? "the script has used too much memory" : cause);
  } catch (Failure& thrown) {
    if (thrown.place.empty() && context_.error_line > 0) {
      const std::string& file = context_.turn.world().scripts[script].file;
      thrown.place = fmt::format("{}:{}", file, context_.error_line);
    }
    throw;
  }
}

}  // namespace twinlamp::native
