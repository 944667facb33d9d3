#include "twinlamp/zmachine/processor/planning.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "twinlamp/zmachine/processor/fast_opcodes.hpp"
#include "twinlamp/zmachine/processor/handlers.hpp"
#include "twinlamp/zmachine/processor/variables.hpp"

namespace twinlamp::zmachine {
namespace {

/// Stands in for a step, so that a meaning gives its outcome for operands that are known already.
struct Probe {
  static Word yield(Word value) { return value; }
  static bool branch(bool condition) { return condition; }
};

using Sum = Word (*)(Probe, Word, Word);
using Comparison = bool (*)(Probe, Word, Word);

template <class Meaning>
using Meanings = std::initializer_list<std::pair<std::string_view, Meaning>>;

template <class Meaning>
Meaning meaning_among(const PlannedOperation& plan, Meanings<Meaning> meanings) {
  for (const auto& [name, meaning] : meanings) {
    if (plan.instruction.opcode->name == name) return meaning;
  }
  return nullptr;
}

bool is(const PlannedOperation& plan, std::string_view name) {
  return plan.instruction.opcode->name == name;
}
bool is_constant(Location operand) { return operand.place == Storage::constant; }

/// Whether the machine is sure to go straight on from it, so that the next needs no address.
bool cannot_stop(const PlannedOperation& plan) {
  const Opcode& opcode = *plan.instruction.opcode;
  return is_fast(plan.instruction) && !opcode.has(trait::calls) &&
         opcode.has(trait::stores | trait::branches | trait::modifies | trait::pushes);
}

/// What one instruction pushes and the next pops need not go by way of the stack.
void take_what_was_pushed(std::vector<PlannedOperation>& run) {
  if (run.size() < 2) return;
  PlannedOperation& giver = run[run.size() - 2];
  PlannedOperation& taker = run.back();
  const auto popped = std::ranges::find(taker.operands, Storage::stack, &Location::place);
  if (popped == taker.operands.end() || giver.result.place != Storage::stack ||
      !is_fast(giver.instruction) ||
      giver.instruction.opcode->has(trait::modifies | trait::branches))
    return;
  popped->place = giver.result.place = Storage::handed;
  if (is(giver, "push") && giver.operands[0].place < Storage::handed && run.size() > 2 &&
      cannot_stop(run[run.size() - 3])) {
    *popped = giver.operands[0];
    taker.steps = static_cast<Byte>(taker.steps + giver.steps);
    run.erase(run.end() - 2);
  }
}

/// `push` puts its operand wherever its plan says, and so can stand for all that only copies.
void as_copy(PlannedOperation& plan) {
  Location& a = plan.operands[0];
  Location& b = plan.operands[1];
  const Sum sum = meaning_among<Sum>(
      plan,
      {{"add", fast::add},
       {"sub", fast::sub},
       {"mul", fast::mul},
       {"loadw", [](Probe, Word table, Word index) { return fast::word_address(table, index); }}});
  if (sum != nullptr && is_constant(a) && is_constant(b)) {
    a = {sum({}, a.index, b.index), is(plan, "loadw") ? Storage::global : Storage::constant};
  } else if ((!is(plan, "store") && !is(plan, "pull")) || !is_fast(plan.instruction) ||
             plan.result.place == Storage::stack) {
    return;
  }
  static const Opcode& push = opcode_named("push");
  plan.instruction.opcode = &push;
  b = {};
}

/// A comparison with a constant holds for one unbroken range of words, counted round and round.
void as_range_test(PlannedOperation& plan) {
  const auto compare = meaning_among<Comparison>(
      plan, {{"jz", [](Probe probe, Word a, Word) { return fast::jz(probe, a); }},
             {"je", fast::je},
             {"jl", fast::jl},
             {"jg", fast::jg}});
  const Location a = plan.operands[0];
  const Location b = plan.operands[1];
  if (compare == nullptr || plan.instruction.operand_count != (is(plan, "jz") ? 1 : 2) ||
      is_constant(a) == is_constant(b))
    return;
  const Word constant = is_constant(a) ? a.index : b.index;
  const auto is_taken = [&](Word value) {
    const bool holds = is_constant(a) ? compare({}, constant, value) : compare({}, value, constant);
    return holds == plan.instruction.branch->when;
  };
  std::optional<Word> first;
  Word last = 0;
  for (const Word edge : {constant, word(constant + 1), word(0x8000)}) {
    const Word before = word(edge - 1);
    if (is_taken(edge) && !is_taken(before)) first = edge;
    if (!is_taken(edge) && is_taken(before)) last = before;
  }
  if (!first) return;
  plan.operands = {is_constant(a) ? b : a,
                   {*first, Storage::constant},
                   {word(last - *first), Storage::constant}};
  plan.tests_range = true;
}

void in_usual_order(PlannedOperation& plan) {
  Location& a = plan.operands[0];
  Location& b = plan.operands[1];
  if (plan.tests_range || plan.instruction.operand_count != 2 ||
      (a.place == Storage::stack && b.place == Storage::stack))
    return;
  static const Opcode& add = opcode_named("add");
  static const Opcode& jl = opcode_named("jl");
  if (is(plan, "jg")) {
    plan.instruction.opcode = &jl;
    std::swap(a, b);
  } else if (is(plan, "sub") && is_constant(b)) {
    plan.instruction.opcode = &add;
    b.index = fast::sub(Probe{}, 0, b.index);
  } else if (a.place < b.place &&
             (is(plan, "add") || is(plan, "mul") || is(plan, "and") || is(plan, "je"))) {
    std::swap(a, b);
  }
}

}  // namespace

PlannedOperation plan_of(Memory& memory, const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  PlannedOperation plan{instruction};
  const Operand* operand = instruction.operands.data();
  if (opcode.has(trait::modifies))
    plan.result = locate_for_writing(memory, static_cast<Byte>(operand++->value));
  if (instruction.result) plan.result = locate_for_writing(memory, *instruction.result);
  if (opcode.has(trait::pushes)) plan.result.place = Storage::stack;
  for (Location* to = plan.operands.data();
       operand < instruction.operands.data() + instruction.operand_count;)
    *to++ = locate(memory, *operand++);
  if (opcode.has(trait::pops)) plan.operands[0] = {0, Storage::stack};
  return plan;
}

void add_plan(std::vector<PlannedOperation>& run, const PlannedOperation& plan) {
  run.push_back(plan);
  take_what_was_pushed(run);
  PlannedOperation& last = run.back();
  for (const auto rewrite : {as_copy, as_range_test, in_usual_order}) rewrite(last);
}

}  // namespace twinlamp::zmachine
