// What the evaluator needs from a scripting language. `native/scripts` implements it for Lua, and
// the compiler records that in `World::make_script_runner`.
#pragma once

#include <cstddef>
#include <span>

#include "twinlamp/native/world/value.hpp"

namespace twinlamp::native {

class ScriptRunner {
 public:
  virtual ~ScriptRunner() = default;

  /// Runs `World::scripts[script]` and gives its result. Throws `Failure`, with the script's file
  /// and line.
  virtual Value call(std::size_t script, std::span<const Value> arguments) = 0;
};

}  // namespace twinlamp::native
