// The assembler, and what each of the host's registers is being used for.
#pragma once

#include <array>
#include <cstddef>

#include <asmjit/x86.h>

#include "twinlamp/zmachine/code/registers.hpp"

namespace twinlamp::zmachine::x86 {

namespace host = asmjit::x86;
using asmjit::Label;

// These hold the members of `Registers` for as long as compiled code runs. A C++ function keeps
// them as they are.
inline constexpr host::Gpq frame_register = host::rbx;
inline constexpr host::Gpq memory_register = host::rbp;
inline constexpr host::Gpq top_register = host::r13;
inline constexpr host::Gpq steps_register = host::r14;
inline constexpr host::Gpq registers_register = host::r12;
/// For use within a few instructions. It is also the one that x86 shifts by.
inline constexpr host::Gpq scratch = host::rcx;

/// The number of one of the other registers, which hold values.
using RegisterId = Byte;
inline constexpr RegisterId no_register = host::Gp::kIdSp;

/// The register that holds a copy of each local, or `no_register`. The frame is always up to date
/// too, so a copy can be dropped at any time.
using LocalRegisters = std::array<RegisterId, RoutineHeader::most_locals>;
inline constexpr LocalRegisters no_locals = [] {
  LocalRegisters none;
  none.fill(no_register);
  return none;
}();

inline host::Mem member_of_registers(std::size_t offset) {
  return host::qword_ptr(registers_register, static_cast<int>(offset));
}
inline host::Mem local_in_frame(int index) { return host::word_ptr(frame_register, 2 * index); }
inline host::Mem base_in_frame() { return host::qword_ptr(frame_register, offsetof(Frame, base)); }

class Emitter : public host::Assembler {
 public:
  using Assembler::Assembler;

  /// One that no value is in. It takes one from a local if it must.
  RegisterId free_register();

  /// Each `Value` is counted while it uses a register.
  void hold(RegisterId id) { ++holders_[id], last_used_[id] = ++clock_; }
  void release(RegisterId id) { --holders_[id]; }
  int holders(RegisterId id) const { return holders_[id]; }
  bool holds_local(RegisterId id) const;

  /// Emits `and`, and remembers that the flags now say whether the register is 0.
  void and_setting_flags(RegisterId id, const asmjit::Operand& other);
  bool flags_describe(RegisterId id) const { return id == flags_of_ && offset() == flags_at_; }

  LocalRegisters locals = no_locals;
  /// Set if there was no register to be had. The code must then not be used.
  bool has_failed = false;

 private:
  std::array<int, 16> holders_{};
  std::array<unsigned, 16> last_used_{};
  unsigned clock_ = 0;
  RegisterId flags_of_ = no_register;
  std::size_t flags_at_ = 0;
};

}  // namespace twinlamp::zmachine::x86
