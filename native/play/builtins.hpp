// The functions and effects that the engine provides. Expressions, steps, scripts and the schema
// all read this one table.
#pragma once

#include <span>
#include <string_view>

#include "twinlamp/native/world/value.hpp"

namespace twinlamp::native {

class Turn;

/// One that was left out is none.
class Arguments {
 public:
  explicit Arguments(std::span<const Value> values) : values_(values) {}
  Value operator[](std::size_t index) const {
    return index < values_.size() ? values_[index] : Value{};
  }

 private:
  std::span<const Value> values_;
};

struct Builtin {
  enum Nature { function, effect };
  std::string_view signature;  ///< As a procedure's is written.
  Nature nature;               ///< Validation cannot use an effect.
  Value (*run)(Turn&, Arguments);
};

std::span<const Builtin> builtins();

Value children_of(Turn& turn, EntityId holder);

}  // namespace twinlamp::native
