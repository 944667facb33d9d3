// A game's Lua scripts. They reach the world only through its `Turn`, and have nowhere to keep
// anything between calls: their globals are the world's names, and their libraries are read-only.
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

class Scripts final : public ScriptRunner {
 public:
  explicit Scripts(Turn& turn);
  ~Scripts() override;
  Scripts(const Scripts&) = delete;
  Scripts& operator=(const Scripts&) = delete;

  Value call(std::size_t script, std::span<const Value> arguments) override;

  /// What the functions that Lua calls share.
  struct Context {
    Turn& turn;
    std::size_t bytes_held = 0;   ///< In use now.
    std::size_t bytes_taken = 0;  ///< Allocated since the outermost call began, freed or not.
    int calls = 0;                ///< How many are under way.
    int error_line = 0;
    /// An exception cannot pass through Lua, so it waits here and `call` throws it again.
    std::exception_ptr failure;
  };

 private:
  Context context_;
  lua_State* lua_;
};

}  // namespace twinlamp::native
