// A game's Lua scripts. They reach the world only through its `Turn`, and have nowhere to keep
// anything between calls: their globals are the world's names, and their libraries are read-only.
#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <span>
#include <string>

#include "twinlamp/native/world/world.hpp"

struct lua_State;

namespace twinlamp::native {

class Turn;

struct ScriptError {
  int line = 0;
  std::string cause;
};

std::optional<ScriptError> syntax_error_in(const Script& script);

class Scripts {
 public:
  explicit Scripts(Turn& turn);
  ~Scripts();
  Scripts(const Scripts&) = delete;
  Scripts& operator=(const Scripts&) = delete;

  /// Throws `Failure`, with the script's file and line.
  Value call(std::size_t script, std::span<const Value> arguments);

  /// What the functions that Lua calls share.
  struct Context {
    Turn& turn;
    std::size_t bytes_held = 0;
    std::size_t bytes_taken = 0;  ///< Since the outermost call began.
    int calls = 0;                ///< How many are under way.
    int error_line = 0;
    std::exception_ptr failure;  ///< Lua would swallow it, so it is carried round.
  };

 private:
  Context context_;
  lua_State* lua_;
};

}  // namespace twinlamp::native
