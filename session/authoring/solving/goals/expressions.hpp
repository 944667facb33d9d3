// Lifts expressions out of a world's rules, so that the engine can work them out at any position.
// In a rule of the safe that says `let: n = self.code` and then `if: n > 9`, the condition is
// lifted as `safe.code > 9`. It becomes a new routine in the solver's own copy of the world.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "twinlamp/native/world/world.hpp"

namespace twinlamp::solving {

using native::Code;

/// What the names in a routine stand for.
struct Scope {
  native::EntityId self{};
  std::vector<Code> locals;  ///< Lifted.
  int depth = 0;             ///< How many calls lead here.
};

/// What a lifted expression needs, besides the world's state.
struct Needs {
  bool unknown = false;  ///< A name that only the running rule could give a value.
  bool effect = false;   ///< It could draw dice or change the world.
  bool command = false;
  bool typed = false;
  bool script = false;
  bool library = false;  ///< It calls one of the library's procedures.
  bool here = false;

  bool is_about_state() const { return !unknown && !effect && !command && !typed && !script; }
};

class Expressions {
 public:
  static constexpr int deepest_call = 5;
  /// Stands for a value that cannot be known.
  static constexpr Code unknown{.op = native::Op::local, .operand = native::Value::number(-1)};

  explicit Expressions(native::World& world) : world_(&world) {}

  const native::World& world() const { return *world_; }
  /// A copy, since the world's code moves as it grows.
  std::vector<Code> children(const Code& code) const;

  Code lift(const Code& code, const Scope& scope);
  /// The scope inside a call of one of the author's procedures.
  Scope scope_of_call(const Code& call, const Scope& scope);
  Code make(native::Op op, const std::vector<Code>& children, native::Value operand = {});

  Needs needs_of(const Code& lifted) const;
  /// The same routine for expressions that are the same.
  native::RoutineId routine_for(const Code& lifted);
  bool calls(const Code& code, std::string_view name) const;

 private:
  void note_needs(const Code& code, unsigned bound_slots, Needs& needs) const;
  void spell(const Code& code, std::vector<std::uint64_t>& spelling) const;
  bool is_small(const Code& code, int& room) const;

  native::World* world_;
  std::map<std::vector<std::uint64_t>, native::RoutineId> routines_;
  int next_slot_ = 0;
};

/// The entity that the code names, or none.
inline native::EntityId named_entity(const Code& code) {
  return code.op == native::Op::constant ? code.operand.entity() : native::EntityId{};
}

inline bool is_quantifier(native::Op op) {
  return op >= native::Op::filter && op <= native::Op::sum;
}

}  // namespace twinlamp::solving
