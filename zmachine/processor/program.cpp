#include "twinlamp/zmachine/processor/program.hpp"

#include <algorithm>
#include <vector>

#include "twinlamp/zmachine/processor/processor.hpp"
#include "twinlamp/zmachine/story/catalogue.hpp"

namespace twinlamp::zmachine {
namespace {

/// Compiling an instruction takes about as long as interpreting it this many times.
constexpr std::uint64_t usual_heat_to_compile = 200;

/// Each batch of compiled code costs a system call and part of a page. So when one routine is hot,
/// all those that have this share of the heat that they need are compiled with it.
constexpr std::uint64_t warm_share = 8;

Memory patched_memory(const Story& story) {
  Memory memory(story);
  if (const CatalogueEntry* known = find_in_catalogue(story.identity())) {
    for (const auto& [address, expected, replacement] : known->quirks.patches) {
      if (memory.word(address) == expected) memory.patch(address, replacement);
    }
  }
  return memory;
}

}  // namespace

Program::Program(const Story& story, Execution execution)
    : execution_(execution),
      memory_(patched_memory(story)),
      objects_(memory_),
      code_(memory_),
      compiles_(execution < Execution::interpret),
      heat_to_begin_(execution == Execution::compile_hot_code ? 4000 : 0) {}

// A routine that keeps reaching new branches waits twice as long each time.
std::uint64_t Program::heat_to_compile(const Routine& routine) const {
  if (execution_ == Execution::compile_everything) return 0;
  const std::uint64_t first = execution_ == Execution::compile_early ? 1 : usual_heat_to_compile;
  return first << std::min(routine.times_compiled.get(), 20U);
}

void Program::compile_warm_routines() {
  // While one thread compiles, the others go on interpreting.
  const std::unique_lock lock(compiling_, std::try_to_lock);
  if (!lock) return;
  if (!compiler_) {
    heat_to_begin_.set(0);
    compiler_ = make_compiler({.memory = memory_,
                               .objects = objects_,
                               .code = code_,
                               .interpret = Processor::interpret_one,
                               .run_slow_opcode = Processor::run_one_slow_opcode,
                               .skips_unrun_code = execution_ != Execution::compile_everything});
  }
  std::vector<const Routine*> warm = code_.routines();
  std::erase_if(warm, [&](const Routine* routine) {
    return !routine->is_outdated.get() ||
           routine->heat.get() * warm_share <= heat_to_compile(*routine);
  });
  for (const Routine* routine : warm) {
    routine->is_outdated.set(false);
    routine->heat.set(0);
    routine->times_compiled.set(routine->times_compiled.get() + 1);
  }
  if (!compiler_ || !compiler_->compile(warm)) compiles_.set(false);
}

std::size_t Program::compiled_bytes() const {
  const std::scoped_lock lock(compiling_);
  return compiler_ ? compiler_->size() : 0;
}

}  // namespace twinlamp::zmachine
