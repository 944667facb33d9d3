// Compiles a batch of routines, and then makes their code known to every thread.

#include <vector>

#include "twinlamp/zmachine/compiler/compiler.hpp"
#include "twinlamp/zmachine/compiler/x86/code_space.hpp"
#include "twinlamp/zmachine/compiler/x86/gateway.hpp"
#include "twinlamp/zmachine/compiler/x86/routine_compiler.hpp"

namespace twinlamp::zmachine {
namespace x86 {
namespace {

/// asmjit reports an instruction that it cannot encode, or a lack of memory, through one of these.
struct ErrorFlag final : asmjit::ErrorHandler {
  void handleError(asmjit::Error /*error*/, const char* /*message*/,
                   asmjit::BaseEmitter* /*origin*/) override {
    is_set = true;
  }
  bool is_set = false;
};

class X86Compiler final : public Compiler {
 public:
  explicit X86Compiler(const Source& source)
      : source_(source), space_(most_bytes), gateway_(Gateway::make(space_, source)) {}

  bool can_run() const { return gateway_.has_value(); }
  std::size_t size() const override { return space_.size(); }

  bool compile(std::span<const Routine* const> routines) override {
    asmjit::CodeHolder code;
    space_.begin(code);
    ErrorFlag error;
    code.setErrorHandler(&error);
    Emitter emitter(&code);
    std::vector<CompiledRoutine> results;
    for (const Routine* routine : routines)
      results.push_back(compile_routine(emitter, source_, *gateway_, *routine));
    const auto offset = static_cast<std::uint32_t>(space_.size());
    if (error.is_set || emitter.has_failed || !space_.add(code)) return false;
    for (std::size_t i = 0; i < routines.size(); ++i) publish(*routines[i], results[i], offset);
    return true;
  }

  Departure run(Registers& registers) const override {
    const Operation::Entry entry = registers.operation->entry.get();
    registers.steps_left += entry.uncounted_steps;
    return gateway_->enter(&registers, space_.start() + entry.offset);
  }

 private:
  void publish(const Routine& routine, const CompiledRoutine& result, std::uint32_t offset) const {
    for (const auto& [operation, entry] : result.operations) {
      if (entry) operation->entry.set({offset + entry->offset, entry->uncounted_steps});
      operation->on_arrival.set(entry ? Meaning::join_compiled_code : operation->meaning);
    }
    routine.compiled = space_.start() + offset + result.start;
  }

  Source source_;
  CodeSpace space_;
  std::optional<Gateway> gateway_;
};

}  // namespace
}  // namespace x86

std::unique_ptr<Compiler> make_compiler(const Compiler::Source& source) {
  auto compiler = std::make_unique<x86::X86Compiler>(source);
  return compiler->can_run() ? std::move(compiler) : nullptr;
}

}  // namespace twinlamp::zmachine
