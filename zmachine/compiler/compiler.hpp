// Compiles routines to the host's machine code, and runs it.
//
// Compiled code keeps the story's frames exactly as the interpreter does, so it can stop at any
// instruction and leave the rest to the interpreter. That is how it deals with all that is rare:
// faults, code that had never run when it was compiled, and pauses. A call is also a call on the
// host's stack, but only so that the host predicts the return. Leaving drops those.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "twinlamp/zmachine/code/decoded_code.hpp"
#include "twinlamp/zmachine/code/registers.hpp"
#include "twinlamp/zmachine/objects/object_table.hpp"

namespace twinlamp::zmachine {

/// Why compiled code has stopped. The registers are up to date.
struct Departure {
  enum Reason : std::uint32_t {
    unusual_case,        ///< It has no code for the next operation, or for this case of it.
    checkpoint,          ///< It has run out of steps, or of room.
    uncompiled_routine,  ///< It has pushed the frame of a routine that has no code yet.
    returned,            ///< The routine that it was entered in returns `value`. Its frame remains.
    interpreted,         ///< An operation that it had interpreted said to leave.
  };

  Reason reason;
  std::uint32_t value;
};

/// Only one thread may compile at a time, but any may run code meanwhile.
class Compiler {
 public:
  /// The most compiled code that a story may have. After that, new code is interpreted.
  static constexpr std::size_t most_bytes = 16 << 20;

  enum Outcome : std::uint32_t { go_on, take_branch, leave };
  /// Runs one operation for compiled code.
  using Service = Outcome(Registers& registers, const Operation& operation) noexcept;

  /// All of these must outlive the compiler.
  struct Source {
    const Memory& memory;
    const ObjectTable& objects;
    DecodedCode& code;
    Service* interpret;
    Service* run_slow_opcode;  ///< Its step is counted, and its arguments are in the registers.
    bool skips_unrun_code;
  };

  virtual ~Compiler() = default;

  /// Gives the routines code to be called at, and their operations entries. False if there is no
  /// more room for code.
  virtual bool compile(std::span<const Routine* const> routines) = 0;
  /// Runs from the entry of the registers' operation.
  virtual Departure run(Registers& registers) const = 0;
  virtual std::size_t size() const = 0;
};

/// Null if the host is not x86-64, or if the system refuses executable memory.
std::unique_ptr<Compiler> make_compiler(const Compiler::Source& source);

}  // namespace twinlamp::zmachine
