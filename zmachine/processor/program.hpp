// What all the machines that run one story share: its memory as it starts, its decoded text, and
// its code, decoded and compiled. They may be on any threads.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>

#include "twinlamp/zmachine/code/decoded_code.hpp"
#include "twinlamp/zmachine/compiler/compiler.hpp"
#include "twinlamp/zmachine/objects/object_table.hpp"
#include "twinlamp/zmachine/text/shared_text.hpp"

namespace twinlamp::zmachine {

/// How code is run. A story behaves the same in each way, and all but the first are for the tests
/// that show it.
enum class Execution {
  compile_hot_code,
  compile_early,       ///< As if code were hot once it has run twice.
  compile_everything,  ///< Each routine, whole, before it first runs.
  interpret,
  decode_each_time,  ///< Keeps nothing, and can pause after any instruction.
};

class Program {
 public:
  /// The story must outlive this.
  explicit Program(const Story& story, Execution execution = Execution::compile_hot_code);

  const Story& story() const { return memory_.story(); }
  const Memory& memory() const { return memory_; }
  const ObjectTable& objects() const { return objects_; }
  const std::shared_ptr<SharedText>& text() const { return text_; }

  /// These give null for code that has to be decoded each time that it runs.
  const Routine* routine(Word packed) {
    return keeps_code() || packed == 0 ? code_.routine(packed) : nullptr;
  }
  const Operation* operation(Address address) {
    return keeps_code() ? code_.operation(address) : nullptr;
  }

  /// The interpreter has come into the routine, or gone round one of its loops. Once it has done so
  /// often enough, the routine is compiled.
  void note_use(const Routine& routine) {
    if (!compiles_.get() || !routine.is_outdated.get()) return;
    routine.heat.set(routine.heat.get() + 1);
    if (routine.heat.get() > heat_to_compile(routine) + heat_to_begin_.get())
      compile_warm_routines();
  }

  /// Runs compiled code from the registers' operation, which must have an entry.
  Departure run_compiled(Registers& registers) const { return compiler_->run(registers); }

  /// False once the compiler has been refused memory, or has run out of room.
  bool still_compiles() const { return compiles_.get(); }
  std::size_t compiled_bytes() const;

 private:
  bool keeps_code() const { return execution_ != Execution::decode_each_time; }
  std::uint64_t heat_to_compile(const Routine& routine) const;
  [[gnu::cold, gnu::noinline]] void compile_warm_routines();

  Execution execution_;
  Memory memory_;
  ObjectTable objects_;
  std::shared_ptr<SharedText> text_ = std::make_shared<SharedText>();
  DecodedCode code_;

  Hint<bool> compiles_;
  /// The first batch waits for this much more, so that a story's opening is seldom held up by it.
  Hint<std::uint32_t> heat_to_begin_;
  mutable std::mutex compiling_;
  std::unique_ptr<Compiler> compiler_;  ///< Made when it is first needed.
};

}  // namespace twinlamp::zmachine
