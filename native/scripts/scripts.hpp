// Runs a world's Lua scripts. A script reaches the world only through its `Turn`, so its changes
// are checked and undone like any rule's. It has nowhere to keep anything between calls, which a
// save would miss: its globals are the world's own names, and Lua's libraries are read-only.
#pragma once

#include <cstddef>
#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "twinlamp/native/play/script_runner.hpp"
#include "twinlamp/native/world/world.hpp"

struct lua_State;

namespace twinlamp::native {

class Turn;

struct ScriptError {
  int line = 0;
  std::string cause;
};

std::optional<ScriptError> syntax_error_in(const Script& script);

/// For `World::make_script_runner`.
std::unique_ptr<ScriptRunner> make_lua_runner(Turn& turn);

class LuaRunner final : public ScriptRunner {
 public:
  explicit LuaRunner(Turn& turn);
  ~LuaRunner() override;
  LuaRunner(const LuaRunner&) = delete;
  LuaRunner& operator=(const LuaRunner&) = delete;

  Value call(std::size_t script, std::span<const Value> arguments) override;

  /// What is shared by the C++ functions that Lua calls. `context_of` finds it.
  struct Context {
    Turn& turn;
    std::size_t bytes_in_use = 0;
    std::size_t bytes_allocated = 0;  ///< Since the outermost call began, freed or not.
    int calls = 0;                    ///< How many are under way.
    int error_line = 0;
    /// An exception cannot pass through Lua, so it waits here and `call` throws it again.
    std::exception_ptr failure;
  };

 private:
  Context context_;
  lua_State* lua_;
};

}  // namespace twinlamp::native
