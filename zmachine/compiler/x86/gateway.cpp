#include "twinlamp/zmachine/compiler/x86/gateway.hpp"

#include "twinlamp/zmachine/compiler/x86/emitter.hpp"

namespace twinlamp::zmachine::x86 {
namespace {

/// The registers that a C++ function must leave as it found them.
constexpr std::array preserved{host::rbx, host::rbp, host::r12, host::r13, host::r14, host::r15};

struct Copy {
  host::Gpq in_host;
  std::size_t in_registers;
};

constexpr std::array changing{Copy{frame_register, offsetof(Registers, frame)},
                              Copy{top_register, offsetof(Registers, top)},
                              Copy{steps_register, offsetof(Registers, steps_left)}};

void load_registers(host::Assembler& to) {
  for (const Copy& copy : changing) to.mov(copy.in_host, member_of_registers(copy.in_registers));
}

void store_registers(host::Assembler& to) {
  for (const Copy& copy : changing) to.mov(member_of_registers(copy.in_registers), copy.in_host);
}

}  // namespace

std::optional<Gateway> Gateway::make(CodeSpace& space, const Compiler::Source& source) {
  asmjit::CodeHolder code;
  space.begin(code);
  host::Assembler to(&code);
  const auto here = [&] { return space.start() + space.size() + to.offset(); };
  const Label leave = to.newLabel();
  const Label leave_at_operation = to.newLabel();
  Gateway gateway{};

  // A `Departure` is returned in rax, with the reason in its low half.
  gateway.enter = asmjit::ptr_as_func<decltype(enter)>(const_cast<Byte*>(here()));
  for (const host::Gpq& kept : preserved) to.push(kept);
  to.mov(registers_register, host::rdi);
  to.mov(member_of_registers(offsetof(Registers, host_stack)), host::rsp);
  to.mov(memory_register, member_of_registers(offsetof(Registers, memory)));
  load_registers(to);
  to.call(host::rsi);
  to.shl(host::rax, 32);
  to.or_(host::rax, Departure::returned);
  to.bind(leave);
  store_registers(to);
  // The host's stack holds only the return addresses of calls that are now abandoned. The processor
  // predicts returns from a stack of its own, so each is removed by a real return, which is sent
  // back here. Otherwise every caller up to the frontend would mispredict its return.
  const Label unwind = to.newLabel();
  const Label unwound = to.newLabel();
  to.lea(host::rcx, host::ptr(unwind));
  to.bind(unwind);
  to.cmp(host::rsp, member_of_registers(offsetof(Registers, host_stack)));
  to.je(unwound);
  to.mov(host::qword_ptr(host::rsp), host::rcx);
  to.ret();
  to.bind(unwound);
  for (auto kept = preserved.rbegin(); kept != preserved.rend(); ++kept) to.pop(*kept);
  to.ret();

  gateway.uncompiled_routine = here();
  to.mov(scratch, host::qword_ptr(scratch, offsetof(Routine, first)));
  to.mov(host::eax, Departure::uncompiled_routine);
  to.jmp(leave_at_operation);
  gateway.checkpoint = here();
  to.mov(host::eax, Departure::checkpoint);
  to.jmp(leave_at_operation);
  gateway.unusual_case = here();
  to.mov(host::eax, Departure::unusual_case);
  to.bind(leave_at_operation);
  to.mov(member_of_registers(offsetof(Registers, operation)), scratch);
  to.jmp(leave);

  const Label must_leave = to.newLabel();
  for (const auto& [start, service] :
       {std::pair(&gateway.interpret, source.interpret),
        std::pair(&gateway.run_slow_opcode, source.run_slow_opcode)}) {
    to.align(asmjit::AlignMode::kCode, 64);
    *start = here();
    store_registers(to);
    to.mov(host::rdi, registers_register);
    to.mov(host::rsi, scratch);
    to.mov(host::r15, host::rsp);
    to.and_(host::rsp, -16);  // As C++ expects.
    to.mov(host::rax, asmjit::imm(service));
    to.call(host::rax);
    to.mov(host::rsp, host::r15);
    load_registers(to);
    to.cmp(host::eax, Compiler::leave);
    to.je(must_leave);
    to.ret();
  }
  to.bind(must_leave);
  to.mov(host::eax, Departure::interpreted);
  to.jmp(leave);

  return space.add(code) ? std::optional(gateway) : std::nullopt;
}

}  // namespace twinlamp::zmachine::x86
