// What expressions, steps and texts are compiled to: one kind of tree, with every name resolved.
// `lamp.weight > 10` becomes this, where each line is a `Code` with its `Op` and operand:
//
//   greater
//     property weight
//       constant lamp
//     constant 10
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "twinlamp/native/definition/node.hpp"
#include "twinlamp/native/world/unnamed_parts.hpp"
#include "twinlamp/native/world/value.hpp"

namespace twinlamp::native {

/// The comment on each says what its operand is, and then in brackets what its children are.
enum class Op : std::uint8_t {
  constant,  ///< The value.
  local,     ///< A slot of the routine.
  variable,  ///< A cell.
  part,      ///< A `Part`.
  self,
  here,
  slot_of_sort,  ///< The `Sort` that is wanted of noun or second, where an entity is a direction.
  property,      ///< A word [holder].
  item,          ///< [holder, key]
  list,          ///< [items...]

  negation,  ///< [a]
  all_of,    ///< [terms...]
  any_of,    ///< [terms...]
  add,       ///< [a, b]. So are those down to `within`.
  subtract,
  multiply,
  divide,
  remainder,
  equal,
  less,
  greater,
  within,

  filter,  ///< The slot of `it` [list, term]. So are those down to `sum`.
  count,
  first,
  sum,

  call,     ///< A routine [arguments...].
  builtin,  ///< An index into `builtins()` [arguments...].
  script,   ///< An index into the world's scripts.
  bind,     ///< A routine, which is given `self` as its owner.

  block,         ///< [steps...]
  branch,        ///< [condition, then, else], as a step or as a conditional expression.
  for_each,      ///< A slot [list, body].
  while_true,    ///< [condition, body]
  set_local,     ///< A slot [value].
  set_variable,  ///< A cell [value].
  set_part,      ///< A `Part` [value].
  set_item,      ///< [holder, key, value]
  leave,         ///< A `Flow` [result].
  refuse,        ///< [text]

  passage,   ///< An index into the world's passages [pieces...].
  literal,   ///< An index into the world's literals.
  print,     ///< [value]
  capital,   ///< [text]
  agree,     ///< [value, choices...]
  end_line,  ///< [text]
  pick,      ///< [choices...]
  cycle,     ///< The cell that counts its uses [choices...]. So are the next two.
  sequence,
  shuffle,  ///< After that cell comes one for each choice, to hold the shuffled order.
};

/// The parts of a command.
enum class Part : std::uint8_t { action, actor, noun, second };

/// Whether steps go on, and if not, which of `return`, `stop`, `continue`, `refuse` and `halt`
/// broke them off.
enum class Flow : std::uint8_t { normal, returning, stopping, continuing, refused, halting };

/// An index or a member of an enumeration, as an operand.
constexpr Value number_of(auto member) { return Value::number(static_cast<std::int32_t>(member)); }

struct Code {
  Op op = Op::constant;
  std::uint8_t height = 1;  ///< Of the tree, which bounds the stack that running it needs.
  std::uint16_t file = 0;   ///< An index into the world's files.
  std::int32_t line = 0;
  std::uint32_t first = 0;  ///< Its children stand side by side in the world's code.
  std::uint32_t count = 0;
  Value operand;
};

/// A procedure, text, formula, phase or rule's body.
struct Routine {
  Code body;
  int parameters = 0;
  int slots = 0;     ///< For its parameters and then its other locals.
  std::string name;  ///< Unique. A save knows it by this, unless it is an unnamed part.
  SourceLocation place;
  bool stock = false;  ///< It comes from a library that is built into the program.
  std::int32_t part = no_part;
  std::vector<std::string> local_names;  ///< By slot, unless it is stock.
};

}  // namespace twinlamp::native
