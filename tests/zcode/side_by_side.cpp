#include "zcode/side_by_side.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "twinlamp/zmachine/formats/archive.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp::testing {
namespace {

namespace z = zmachine;

class Side final : private z::RandomSource {
 public:
  Side(const z::Story& story, z::Execution execution)
      : program(story, execution), machine(program, no_resources_, *this, {.screen = {80, 24}}) {}

  /// Answers what the machine waits for, with the command if that is a line.
  void answer(const std::string& command) {
    machine.output.clear();
    if (const auto* read = std::get_if<z::Read>(&machine.activity())) {
      read->wants_line ? machine.enter_line(command, {}) : machine.press_key({});
    } else if (const auto* request = std::get_if<z::FileRequest>(&machine.activity())) {
      if (!request->contents.empty()) file_ = request->contents;
      machine.answer_file(file_);
    }
  }

  std::string stack() const {
    z::ArchiveWriter write;
    write(machine.processor.save_stack());
    return write.take();
  }

  std::string snapshot() const { return z::encode_state(machine.story, machine.capture()); }

 private:
  int draw(int range) override { return 1 + static_cast<int>(random_() % range); }
  void make_predictable(int seed) override { random_.seed(seed); }
  void reset() override {}

  z::Blorb no_resources_;
  std::minstd_rand random_;
  std::string file_;

 public:
  z::Program program;
  z::Machine machine;
};

const char* part_that_differs(Side& a, Side& b) {
  if (a.machine.output.text != b.machine.output.text) return "text";
  if (a.machine.activity().index() != b.machine.activity().index()) return "activity";
  if (a.machine.processor.address() != b.machine.processor.address()) return "next instruction";
  if (a.machine.processor.slips() != b.machine.processor.slips()) return "slips";
  if (!std::ranges::equal(a.machine.memory.dynamic(), b.machine.memory.dynamic())) return "memory";
  return a.stack() != b.stack() ? "stack" : nullptr;
}

}  // namespace

Agreement play_side_by_side(const z::Story& story, const SideBySide& plan) {
  Side interpreted(story, z::Execution::interpret);
  Side compiled(story, plan.execution);
  Agreement agreement;
  std::size_t answered = 0;
  int pauses = 0;
  while (agreement.difference.empty()) {
    for (Side* side : {&interpreted, &compiled}) side->machine.run(plan.step_budget);
    agreement.text += interpreted.machine.output.text;
    if (const char* part = part_that_differs(interpreted, compiled)) {
      agreement.difference = fmt::format("{}, after {} answers and {} pauses, at ${:X}", part,
                                         answered, pauses, interpreted.machine.processor.address());
    }
    const z::Activity& activity = interpreted.machine.activity();
    const bool is_paused = std::holds_alternative<z::Running>(activity);
    if (std::holds_alternative<z::Finished>(activity) ||
        std::holds_alternative<z::Crashed>(activity) ||
        (is_paused ? ++pauses > plan.most_pauses : answered == plan.commands.size()))
      break;
    const std::string command = is_paused ? "" : plan.commands[answered++];
    for (Side* side : {&interpreted, &compiled}) side->answer(command);
  }
  if (agreement.difference.empty() && interpreted.snapshot() != compiled.snapshot())
    agreement.difference = "snapshot, at the end";
  agreement.compiled_bytes = compiled.program.compiled_bytes();
  if (!compiled.program.still_compiles() && agreement.compiled_bytes > 0 &&
      agreement.compiled_bytes < z::Compiler::most_bytes / 2)
    agreement.difference = "the compiler gave up, though it had room";
  return agreement;
}

}  // namespace twinlamp::testing
