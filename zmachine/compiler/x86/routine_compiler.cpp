#include "twinlamp/zmachine/compiler/x86/routine_compiler.hpp"

#include <bit>

#include "twinlamp/zmachine/code/meanings.hpp"
#include "twinlamp/zmachine/compiler/x86/control_flow.hpp"

namespace twinlamp::zmachine::x86 {
namespace {

/// The compiler's step: what a meaning (code/meanings.hpp) can do. Each call emits code.
class CompilingStep {
 public:
  using Value = x86::Value;

  CompilingStep(Emitter& emitter, const Compiler::Source& source, const Gateway& gateway,
                Variables& variables, ControlFlow& flow, const Operation& operation)
      : emitter_(emitter),
        source_(source),
        gateway_(gateway),
        variables_(variables),
        flow_(flow),
        operation_(operation) {}

  const Operation& operation() const { return operation_; }
  const Memory& memory() const { return source_.memory; }
  const ObjectTable& objects() const { return source_.objects; }

  // Unusual cases. Once `usually` has said no, the code has left, and nothing more need be emitted.

  bool usually(const Condition& condition) {
    if (condition.known() == false) flow_.retreat_now();
    if (!condition.known()) {
      const Label retreat = flow_.retreat();
      emitter_.j(host::negateCond(condition.test()), retreat);
    }
    return condition.known() != false;
  }
  static void interpret(const auto&... /*function_and_operands*/) {}
  static void slip(Slip /*kind*/) {}
  static void fail(const char* /*cause*/) {}
  static void set_watched(const Value& /*address*/, const Value& /*value*/, int /*size*/) {}
  static bool has_failed() { return false; }

  // Values.

  /// For a value that will be used twice, so that it is computed once.
  static Value kept(Value value) { return settled(std::move(value)); }

  Value choose(const Condition& condition, const Value& a, Value b) {
    if (condition.known()) return *condition.known() ? a : b;
    const bool is_word = a.is_word() && b.is_word();
    b = changeable(emitter_, std::move(b));
    a.compute(emitter_, scratch);
    emitter_.cmov(condition.test(), b.reg(), scratch.r32());
    b.register_is_word = is_word;
    return b;
  }

  /// The table never changes.
  template <class Element>
  Value element(const Element* table, Value index) {
    if (index.is_constant()) return flow_.is_live() ? unsigned{table[index.offset]} : 0U;
    index = settled(std::move(index));
    emitter_.mov(scratch, asmjit::imm(table));
    const host::Mem place =
        host::ptr(scratch, index.reg().r64(), sizeof(Element) / 2, 0, sizeof(Element));
    return load(place, std::move(index));
  }

  // Memory. What is static is read now.

  Value byte_at(Value address) {
    if (is_static(address)) return unsigned{memory().low()[address.offset]};
    const host::Mem place = in_memory(address, 1);
    return load(place, std::move(address));
  }

  Value word_at(Value address) {
    if (is_static(address)) return unsigned{load_word(memory().low() + address.offset)};
    const host::Mem place = in_memory(address, 2);
    Value value = load(place, std::move(address));
    emitter_.rol(value.reg().r16(), 8);
    return value;
  }

  Value layout_changed() {
    return load(host::byte_ptr(memory_register, Memory::layout_changed), {});
  }

  void set_byte(Value address, const Value& value) { value.store(emitter_, in_memory(address, 1)); }

  void set_word(Value address, const Value& value) {
    const host::Mem place = in_memory(address, 2);
    if (value.is_constant())
      return Value(unsigned{std::rotl(word(value.offset), 8)}).store(emitter_, place);
    Form{.id = value.id, .scale = value.scale, .offset = value.offset}.compute(emitter_, scratch);
    emitter_.rol(scratch.r16(), 8);
    emitter_.mov(place, scratch.r16());
  }

  // Variables.

  Value operand(int index) { return read(operation_.operands[index]); }
  void yield(Value value) { write(operation_.result, std::move(value)); }

  static void find_variable() {}

  Value variable() {
    Value value = read(operation_.variable);
    if (operation_.variable.storage == Storage::stack) variables_.push(value);
    return value;
  }

  void set_variable(Value value) {
    if (operation_.variable.storage == Storage::stack) read(operation_.variable);
    write(operation_.variable, std::move(value));
  }

  // Control.

  template <class... Conditions>
  void branch(const Conditions&... conditions) {
    if (((conditions.known() == true) || ...)) return branch_known(true);
    std::array<Condition, sizeof...(conditions)> unknown;
    std::size_t count = 0;
    ((conditions.known() ? void() : void(unknown[count++] = conditions)), ...);
    count == 0 ? branch_known(false) : flow_.branch(std::span(unknown).first(count));
  }

  void jump() { flow_.jump(); }

  Value argument_count() {
    const int offset = offsetof(Frame, caller) + offsetof(Caller, argument_count);
    return load(host::byte_ptr(frame_register, offset), {});
  }

  // The caller fills in the new frame, and the value comes back in eax.
  void call(Value packed) {
    const Value routine = find_routine(std::move(packed));
    if (!flow_.is_live()) return;
    const auto in_new_frame = [](std::size_t offset, int size) {
      return host::ptr(frame_register, static_cast<int>(sizeof(Frame) + offset), size);
    };
    for (const int half : {0, 16}) {
      emitter_.movups(host::xmm0, host::ptr(routine.reg().r64(), half));
      emitter_.movups(in_new_frame(half, 16), host::xmm0);
    }
    const Caller caller = Caller::making(operation_);
    for (int i = 0; i < caller.argument_count; ++i)
      operand(i + 1).store(emitter_, in_new_frame(2 * i, 2));
    variables_.write_out_stack();
    emitter_.mov(scratch, std::bit_cast<std::uint64_t>(caller));
    emitter_.mov(in_new_frame(offsetof(Frame, caller), 8), scratch);
    emitter_.mov(in_new_frame(offsetof(Frame, base), 8), top_register);
    flow_.count_steps();
    emitter_.add(frame_register, sizeof(Frame));
    emitter_.mov(scratch, routine.reg().r64());
    emitter_.call(host::qword_ptr(scratch, offsetof(Routine, compiled)));
    emitter_.sub(frame_register, sizeof(Frame));
    emitter_.locals = no_locals;
    yield(Value(emitter_, {.id = host::Gp::kIdAx, .register_is_word = true}));
  }

  void return_value(Value value) {
    wrapped(std::move(value)).compute(emitter_, host::eax);
    flow_.count_steps();
    emitter_.mov(top_register, base_in_frame());
    emitter_.ret();
    flow_.end_here();
  }

  void run_slow_opcode() {
    const auto in_arguments = [](std::size_t offset, int size) {
      return host::ptr(registers_register,
                       static_cast<int>(offsetof(Registers, arguments) + offset), size);
    };
    emitter_.mov(in_arguments(offsetof(Arguments, count), 4), operation_.operand_count);
    emitter_.xorps(host::xmm0, host::xmm0);
    emitter_.movups(in_arguments(offsetof(Arguments, values), 16), host::xmm0);
    for (int i = 0; i < operation_.operand_count; ++i)
      operand(i).store(emitter_, in_arguments(offsetof(Arguments, values) + 2 * i, 2));
    call_service(gateway_.run_slow_opcode);
  }

  /// For an operation that has proved unusual.
  void have_interpreted() {
    flow_.forget_present_step();
    call_service(gateway_.interpret);
  }

  void go_elsewhere() { flow_.retreat_now(); }

 private:
  void call_service(const void* service) {
    variables_.write_out_stack();
    flow_.count_steps();
    emitter_.mov(scratch, asmjit::imm(&operation_));
    emitter_.call(asmjit::imm(service));
    emitter_.locals = no_locals;
    if (operation_.target == nullptr) return;
    const Value outcome(emitter_, {.id = host::Gp::kIdAx});
    branch(operation_.branches_when ? outcome != unsigned{Compiler::go_on}
                                    : outcome == unsigned{Compiler::go_on});
  }

  bool is_static(const Value& address) const {
    return address.is_constant() && address.offset >= memory().dynamic_size() &&
           address.offset <= 0xFFFF;
  }

  /// It changes the address to a form that an instruction can hold.
  static host::Mem in_memory(Value& address, int size) {
    if (address.is_constant()) return host::ptr(memory_register, address.offset, size);
    const bool is_cut = address.cut != Form::Cut::none;
    const unsigned offset = is_cut ? 0 : std::exchange(address.offset, 0);
    address = settled(std::move(address));
    return host::ptr(memory_register, address.reg().r64(), 0, static_cast<int>(offset), size);
  }

  /// `address` is what `place` is reached through. Its register may be used again for the result.
  Value load(const host::Mem& place, Value address) {
    address = {};
    Value value = Value::fresh(emitter_, true);
    emitter_.movzx(value.reg(), place);
    return value;
  }

  Value read(Location from) {
    if (from.storage == Storage::constant) return unsigned{from.index};
    if (from.storage == Storage::local) return variables_.local(from.index);
    if (from.storage == Storage::stack) return variables_.pop([&] { return flow_.retreat(); });
    return word_at(unsigned{from.index});
  }

  void write(Location to, Value value) {
    if (to.storage == Storage::stack) return variables_.push(std::move(value));
    if (to.storage == Storage::global) return set_word(unsigned{to.index}, value);
    if (to.storage != Storage::local) return;
    // `inc_chk` may compare the local with a limit that was read from that same local.
    const Location limit = operation_.operands[0];
    const bool compares = operation_.target != nullptr && to == operation_.variable;
    variables_.set_local(to.index, std::move(value),
                         compares && (limit == to || limit.storage == Storage::stack));
  }

  void branch_known(bool any_holds) {
    if (any_holds == operation_.branches_when) jump();
  }

  /// A register that points at the `Routine`, which has code or the stand-in for it.
  Value find_routine(Value packed) {
    if (packed.is_constant()) {
      const Routine* known = source_.code.routine(word(packed.offset));
      if (known == nullptr) return flow_.retreat_now(), Value();
      if (known->compiled == nullptr) known->compiled = gateway_.uncompiled_routine;
      Value routine = Value::fresh(emitter_);
      emitter_.mov(routine.reg().r64(), asmjit::imm(known));
      return routine;
    }
    const Label retreat = flow_.retreat();
    Value routine = changeable(emitter_, std::move(packed));
    const host::Gpq pointer = routine.reg().r64();
    emitter_.mov(scratch, asmjit::imm(source_.code.routine_table()));
    emitter_.mov(pointer, host::qword_ptr(scratch, pointer, 3));
    emitter_.test(pointer, pointer);
    emitter_.jz(retreat);
    emitter_.cmp(host::qword_ptr(pointer, offsetof(Routine, compiled)), 0);
    emitter_.je(retreat);
    return routine;
  }

  Emitter& emitter_;
  const Compiler::Source& source_;
  const Gateway& gateway_;
  Variables& variables_;
  ControlFlow& flow_;
  const Operation& operation_;
};

}  // namespace

CompiledRoutine compile_routine(Emitter& emitter, const Compiler::Source& source,
                                const Gateway& gateway, const Routine& routine) {
  emitter.align(asmjit::AlignMode::kZero, 32);
  CompiledRoutine result{.start = emitter.offset()};
  Variables variables(emitter);
  ControlFlow flow(emitter, gateway, variables, routine, source.skips_unrun_code);
  for (const Operation& operation : routine.operations) {
    std::optional<Operation::Entry> entry;
    if (flow.begin(operation, entry)) {
      CompilingStep step(emitter, source, gateway, variables, flow, operation);
      // A routine, and one that it calls, may both push between two checkpoints.
      const bool may_lack_room = variables.words_written() > Registers::spare_words / 2 - 8;
      if (may_lack_room || (operation.meaning == Meaning::call && is_interpreted(operation))) {
        flow.retreat_now();
      } else if (is_interpreted(operation)) {
        step.have_interpreted();
      } else {
        meaning::perform(step);
      }
    }
    if (flow.is_wanted(operation)) result.operations.push_back({&operation, entry});
  }
  flow.finish();
  return result;
}

}  // namespace twinlamp::zmachine::x86
