#include "twinlamp/zmachine/processor/processor.hpp"

#include <algorithm>

#include "twinlamp/zmachine/processor/step.hpp"
#include "twinlamp/zmachine/processor/variables.hpp"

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

/// Calls `action` with a `Step` made from the stored registers, and then stores them again.
template <class Action>
auto with_step(Core& core, Action action) {
  struct ResumedStep {
    Step<> step;
    ~ResumedStep() { step.suspend(); }
  } resumed{Step<>::resumed(&core)};
  return action(resumed.step);
}

}  // namespace

Processor::Processor(Machine& machine, Memory& memory, bool caching)
    : words_(std::make_unique_for_overwrite<Word[]>(most_stack_words)),
      frames_(std::make_unique_for_overwrite<Frame[]>(most_frames + 1)),
      core_{.objects = ObjectTable(memory),
            .memory = &memory,
            .machine = &machine,
            .processor = this,
            .stack_end = words_.get() + most_stack_words,
            .first_frame = frames_.get() + 1,
            .last_frame = frames_.get() + most_frames},
      code_(memory, core_.starts, caching),
      interrupt_{{{.result_index = spare_index}, {.handler = handler::pause}}} {
  // The frame below the first says only where the stack starts.
  frames_[0].top = words_.get();
  load_stack({});
}

std::uint64_t Processor::run(std::uint64_t budget) {
  const auto steps_left = static_cast<int>(std::min(budget, longest_burst));
  core_.registers.steps_left = steps_left - 1;
  core_.slow = nullptr;
  core_.stopping = false;
  try {
    // A branch that returns has no address of its own to pause at.
    do {
      const Step<> step = Step<>::resumed(&core_);
      step.run(step.operation->handler);
    } while (code_.is_branch_return(core_.registers.operation));
  } catch (const OperationFault& fault) {
    core_.registers.operation = fault.operation;
    throw;
  }
  return std::max(steps_left - 1 - core_.registers.steps_left, 1);
}

void Processor::call_unknown(Word handed) {
  Step<> step = Step<>::resumed(&core_);
  step.handed = handed;
  const Operation* call = step.operation;
  Arguments arguments{call->argument_count + 1};
  for (int i = 0; i < arguments.count; ++i) arguments.values[i] = step.read(call->operand(i));
  enter(arguments[0], {&arguments.values[1], call->argument_count}, call);
}

void Processor::decode_afresh() {
  Instruction instruction = parse_instruction(*core_.memory, address());
  Operand& first = instruction.operands[0];
  if (instruction.opcode != nullptr && instruction.opcode->has(trait::modifies) &&
      first.is_variable) {
    const Location holder = locate(*core_.memory, static_cast<Byte>(first.value));
    first = {false, with_step(core_, [&](Step<>& step) { return step.read(holder); })};
  }
  core_.registers.operation = code_.decode_into_scratch(instruction);
}

Address Processor::fault_address() const {
  return core_.slow != nullptr ? core_.slow->address : address();
}

void Processor::store(Word value) {
  with_step(core_, [&](Step<>& step) { step.write(core_.slow->result(), value); });
}

void Processor::branch(bool condition) {
  const SlowInstruction& slow = *core_.slow->slow;
  if (condition == slow.instruction.branch->when) core_.registers.operation = slow.branch_target;
}

void Processor::store_at(Address tail, Word value) {
  const Location result = locate_for_writing(*core_.memory, core_.memory->byte(tail));
  with_step(core_, [&](Step<>& step) { step.write(result, value); });
  jump(tail + 1);
}

void Processor::branch_at(Address tail, bool condition) {
  const Branch branch = parse_branch(*core_.memory, tail);
  if (condition != branch.when) return jump(branch.next);
  if (branch.target > Branch::return_true) return jump(branch.target);
  return_value(word(branch.target));
}

// The machine may stop straight after this, so no result is left to be handed on.
void Processor::return_value(Word value) {
  with_step(core_, [&](Step<>& step) {
    const Operation* call = step.pop_frame(value);
    step.operation = call + 1;
    if (call->result().storage <= Storage::local) return;
    step.write(locate(*core_.memory, *result_of(call)), value);
    step.operation = code_.entry(step.operation->address);
  });
}

std::optional<Byte> Processor::result_of(const Operation* call) const {
  const Location result = call->result();
  if (result.storage == Storage::constant) return std::nullopt;
  return variable_at(*core_.memory, result.storage == Storage::global ? call[1].result() : result);
}

std::optional<Word> Processor::interrupt_result() const {
  if (core_.registers.operation != &interrupt_[1]) return std::nullopt;
  return core_.registers.frame->locals[spare_index];
}

Word Processor::pop() {
  return with_step(core_, [](Step<>& step) { return step.pop(); });
}

Word Processor::variable(Byte number) {
  return Step<>::resumed(&core_).peek(locate(*core_.memory, number));
}

void Processor::set_variable(Byte number, Word value) {
  const Location location = locate_for_writing(*core_.memory, number);
  with_step(core_, [&](Step<>& step) {
    if (location.storage == Storage::stack) step.pop();
    step.write(location, value);
  });
}

void Processor::unwind(std::size_t depth) { core_.registers.frame = core_.first_frame + depth; }

void Processor::call(const Arguments& arguments) {
  const int count = core_.slow->argument_count;
  const Operation* call = code_.is_scratch(core_.slow)
                              ? code_.call_made(instruction().next, instruction().result, count)
                              : core_.slow;
  enter(arguments[0], {&arguments.values[1], static_cast<std::size_t>(count)}, call);
}

void Processor::call_interrupt(Word routine) { enter(routine, {}, interrupt_.data()); }

void Processor::enter(Word packed, std::span<const Word> arguments, const Operation* call) {
  Core::KnownRoutine& known = core_.known_routine(packed);
  if (known.packed != packed) {
    if (const Routine* cached = code_.routine(packed)) known = {packed, cached};
  }
  const auto push = [&](const Routine& routine) {
    with_step(core_, [&](Step<>& step) {
      step.push_frame(routine.initial_locals, call);
      Word* local = step.frame->locals.data();
      for (const Word argument : arguments) *local++ = argument;
      step.operation = routine.entry;
    });
  };
  known.packed == packed ? push(*known.routine) : push(code_.uncached_routine(packed));
}

SavedStack Processor::save_stack() const {
  SavedStack stack{std::vector<SavedFrame>(depth() + 1),
                   {words_.get(), core_.registers.frame->top}};
  const Frame* frame = core_.first_frame;
  for (SavedFrame& saved : stack.frames) {
    saved.return_address = frame->call[1].address;
    saved.result = result_of(frame->call);
    saved.argument_count = frame->call->argument_count;
    saved.local_count = static_cast<Byte>(frame->locals[local_count_index]);
    saved.word_count = word(frame->top - frame[-1].top);
    std::copy_n(frame->locals.begin(), saved.locals.size(), saved.locals.begin());
    ++frame;
  }
  return stack;
}

void Processor::load_stack(const SavedStack& stack) {
  std::ranges::copy(stack.words, words_.get());
  Frame* frame = frames_.get();
  for (const SavedFrame& saved : stack.frames) {
    ++frame;
    *frame = {
        .call = saved.return_address == SavedFrame::to_machine
                    ? interrupt_.data()
                    : code_.call_made(saved.return_address, saved.result, saved.argument_count),
        .top = frame[-1].top + saved.word_count};
    std::ranges::copy(saved.locals, frame->locals.begin());
    frame->locals[local_count_index] = saved.local_count;
  }
  core_.registers.operation = &interrupt_[1];
  core_.registers.frame = frame;
}

}  // namespace twinlamp::zmachine
