// The functions and effects that the engine provides. Expressions, steps, scripts and the schema
// all read this one table.
#pragma once

#include <span>
#include <string_view>

#include "twinlamp/native/world/value.hpp"

namespace twinlamp::native {

class Turn;

/// The arguments of one call. One that was left out reads as none.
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
  std::string_view signature;  ///< Such as "try(action, noun?, second?)".
  Nature nature;               ///< An effect changes something, so `validate` cannot use it.
  Value (*run)(Turn&, Arguments);
};

std::span<const Builtin> builtins();

/// A list of what is directly inside the holder.
Value children_of(Turn& turn, EntityId holder);

}  // namespace twinlamp::native
