#include "twinlamp/zmachine/processor/processor.hpp"

#include <algorithm>

#include "twinlamp/zmachine/processor/step.hpp"

namespace twinlamp::zmachine {
namespace {

// Ending a burst upsets the host's branch prediction, so bursts are long where tail calls are known
// to become jumps. Elsewhere each step may take a frame, and a burst must fit on the host's stack.
#if defined(__OPTIMIZE__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__) && \
    !defined(__SANITIZE_THREAD__)
constexpr std::uint64_t longest_burst = 20'000;
#else
constexpr std::uint64_t longest_burst = 500;
#endif

/// Lends the suspended registers to a step's inline functions, and takes them back.
template <class Action>
auto with_step(Core& core, Action action) {
  struct Loan {
    Step<> step;
    ~Loan() { step.suspend(); }
  } loan{Step<>::resumed(&core)};
  return action(loan.step);
}

}  // namespace

Processor::Processor(Machine& machine, Memory& memory, bool caching)
    : machine_(&machine),
      code_(memory, caching),
      words_(std::make_unique_for_overwrite<Word[]>(most_stack_words)),
      frames_(std::make_unique_for_overwrite<Frame[]>(most_frames)),
      core_{.objects = ObjectTable(memory),
            .memory = &memory,
            .processor = this,
            .stack_end = words_.get() + most_stack_words,
            .first_frame = frames_.get(),
            .last_frame = frames_.get() + most_frames - 1},
      leave_interrupt_{.handler = handler::leave_interrupt} {
  load_stack({});
}

std::uint64_t Processor::run(std::uint64_t budget) {
  const auto fuel = static_cast<int>(std::min(budget, longest_burst));
  core_.registers.fuel = fuel - 1;
  current_ = nullptr;
  // A branch that returns has no address of its own to pause at.
  do {
    const Step<> step = Step<>::resumed(&core_);
    step.run(step.operation->handler);
  } while (code_.is_branch_return(core_.registers.operation));
  return std::max(fuel - 1 - core_.registers.fuel, 1);
}

bool Processor::perform() {
  Step<> step = Step<>::resumed(&core_);
  const SlowInstruction& slow = *step.operation->slow;
  Arguments arguments{slow.instruction.operand_count};
  for (int i = 0; i < arguments.count; ++i) arguments.values[i] = step.read(slow.operands[i]);
  core_.registers.top = step.top;
  current_ = core_.registers.operation++;
  stopping_ = false;
  slow.meaning(*machine_, arguments);
  current_ = nullptr;
  return !stopping_;
}

void Processor::decode_afresh() {
  Instruction instruction = parse_instruction(*core_.memory, address());
  Operand& first = instruction.operands[0];
  if (instruction.opcode != nullptr && instruction.opcode->has(trait::modifies) &&
      first.is_variable) {
    const Location holder = code_.locate(static_cast<Byte>(first.value));
    first = {false, with_step(core_, [&](Step<>& step) { return step.read(holder); })};
  }
  core_.registers.operation = code_.decode_into_scratch(instruction);
}

Address Processor::fault_address() const {
  return current_ != nullptr ? current_->address : address();
}

void Processor::store(Word value) {
  with_step(core_, [&](Step<>& step) { step.write(current_->result, value); });
}

void Processor::branch(bool condition) {
  const SlowInstruction& slow = *current_->slow;
  const Branch& branch = *slow.instruction.branch;
  if (condition != branch.when) return;
  if (slow.branch_target == nullptr) slow.branch_target = code_.branch_entry(branch.target);
  core_.registers.operation = slow.branch_target;
}

void Processor::store_at(Address tail, Word value) {
  const Location result = code_.locate_for_writing(core_.memory->byte(tail));
  with_step(core_, [&](Step<>& step) { step.write(result, value); });
  jump(tail + 1);
}

void Processor::branch_at(Address tail, bool condition) {
  const Branch branch = parse_branch(*core_.memory, tail);
  if (condition != branch.when) return jump(branch.next);
  if (branch.target > Branch::return_true) return jump(branch.target);
  return_value(word(branch.target));
}

void Processor::return_value(Word value) {
  with_step(core_, [&](Step<>& step) { step.operation = step.pop_frame(value); });
}

Word Processor::pop() {
  return with_step(core_, [](Step<>& step) { return step.pop(); });
}

Word Processor::variable(Byte number) {
  Step<> step = Step<>::resumed(&core_);
  return number == 0 ? step.stack_top() : step.read(code_.locate(number));
}

void Processor::unwind(std::size_t depth) { core_.registers.frame = core_.first_frame + depth; }

void Processor::call(const Arguments& arguments) {
  const auto count = static_cast<std::size_t>(std::max(arguments.count - 1, 0));
  enter(arguments[0], {&arguments.values[1], count}, code_.lasting(core_.registers.operation),
        current_->result);
}

void Processor::call_interrupt(Word routine) {
  enter(routine, {}, &leave_interrupt_, {0, Place::stack});
}

void Processor::enter(Word packed, std::span<const Word> arguments, const Operation* resume,
                      Location result) {
  Core::KnownRoutine& known = core_.known_routine(packed);
  if (known.packed != packed) {
    if (const Routine* cached = code_.routine(packed)) known = {packed, cached};
  }
  const Routine routine = known.packed == packed ? *known.routine : code_.uncached_routine(packed);
  with_step(core_, [&](Step<>& step) {
    step.push_frame(routine, resume, result, static_cast<int>(arguments.size()));
    std::ranges::copy(arguments, step.frame->locals.begin());
    step.operation = routine.entry;
  });
}

SavedStack Processor::save_stack() const {
  const Registers& registers = core_.registers;
  SavedStack stack{std::vector<SavedFrame>(depth() + 1), {words_.get(), registers.top}};
  const Frame* frame = core_.first_frame;
  for (SavedFrame& saved : stack.frames) {
    const Word* ceiling = frame == registers.frame ? registers.top : frame[1].floor;
    saved.return_address = frame->resume->address;
    if (frame->result.place != Place::constant) saved.result = code_.variable_at(frame->result);
    saved.argument_count = frame->argument_count;
    saved.local_count = frame->local_count;
    saved.word_count = word(ceiling - frame->floor);
    std::copy_n(frame->locals.begin(), saved.locals.size(), saved.locals.begin());
    ++frame;
  }
  return stack;
}

void Processor::load_stack(const SavedStack& stack) {
  std::ranges::copy(stack.words, words_.get());
  Registers& registers = core_.registers;
  registers.operation = &leave_interrupt_;
  registers.top = words_.get();
  registers.frame = core_.first_frame + stack.frames.size() - 1;
  Frame* next = core_.first_frame;
  for (const SavedFrame& saved : stack.frames) {
    Frame& frame = *next++;
    const bool interrupt = saved.return_address == SavedFrame::to_machine;
    frame = {.resume = interrupt ? &leave_interrupt_ : code_.entry(saved.return_address),
             .floor = registers.top,
             .local_count = saved.local_count,
             .argument_count = saved.argument_count};
    if (saved.result && code_.is_writable(*saved.result))
      frame.result = code_.locate(*saved.result);
    std::ranges::copy(saved.locals, frame.locals.begin());
    registers.top += saved.word_count;
  }
}

}  // namespace twinlamp::zmachine
