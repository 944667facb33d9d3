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
Meaning meaning_among(const PlannedOperation& planned, Meanings<Meaning> meanings) {
  for (const auto& [name, meaning] : meanings) {
    if (planned.instruction.opcode->name == name) return meaning;
  }
  return nullptr;
}

bool is(const PlannedOperation& planned, std::string_view name) {
  return planned.instruction.opcode->name == name;
}
bool is_constant(Location operand) { return operand.storage == Storage::constant; }

/// Whether the machine is sure to go straight on from it, so that the next needs no address.
bool cannot_stop(const PlannedOperation& planned) {
  const Opcode& opcode = *planned.instruction.opcode;
  return is_fast(planned.instruction) && !opcode.has(trait::calls) &&
         opcode.has(trait::stores | trait::branches | trait::modifies | trait::pushes);
}

/// What one instruction pushes and the next pops need not go by way of the stack.
void take_what_was_pushed(std::vector<PlannedOperation>& run) {
  if (run.size() < 2) return;
  PlannedOperation& giver = run[run.size() - 2];
  PlannedOperation& taker = run.back();
  const auto popped = std::ranges::find(taker.operands, Storage::stack, &Location::storage);
  if (popped == taker.operands.end() || giver.result.storage != Storage::stack ||
      !is_fast(giver.instruction) ||
      giver.instruction.opcode->has(trait::modifies | trait::branches))
    return;
  popped->storage = giver.result.storage = Storage::handed;
  if (is(giver, "push") && giver.operands[0].storage < Storage::handed && run.size() > 2 &&
      cannot_stop(run[run.size() - 3])) {
    *popped = giver.operands[0];
    taker.steps = static_cast<Byte>(taker.steps + giver.steps);
    run.erase(run.end() - 2);
  }
}

/// `push` puts its operand wherever its result is planned to go, and so can stand for all that only
/// copies.
void as_copy(PlannedOperation& planned) {
  Location& a = planned.operands[0];
  Location& b = planned.operands[1];
  const Sum sum = meaning_among<Sum>(
      planned,
      {{"add", fast::add},
       {"sub", fast::sub},
       {"mul", fast::mul},
       {"loadw", [](Probe, Word table, Word index) { return fast::word_address(table, index); }}});
  if (sum != nullptr && is_constant(a) && is_constant(b)) {
    a = {sum({}, a.index, b.index), is(planned, "loadw") ? Storage::global : Storage::constant};
  } else if ((!is(planned, "store") && !is(planned, "pull")) || !is_fast(planned.instruction) ||
             planned.result.storage == Storage::stack) {
    return;
  }
  static const Opcode& push = opcode_named("push");
  planned.instruction.opcode = &push;
  b = {};
}

/// A comparison with a constant holds for one unbroken range of words, if 0 follows 0xFFFF. `jl x
/// 5` holds from 0x8000, the lowest signed word, on through 0 to 4.
void as_range_test(PlannedOperation& planned) {
  const auto compare = meaning_among<Comparison>(
      planned, {{"jz", [](Probe probe, Word a, Word) { return fast::jz(probe, a); }},
                {"je", fast::je},
                {"jl", fast::jl},
                {"jg", fast::jg}});
  const Location a = planned.operands[0];
  const Location b = planned.operands[1];
  if (compare == nullptr || planned.instruction.operand_count != (is(planned, "jz") ? 1 : 2) ||
      is_constant(a) == is_constant(b))
    return;
  const Word constant = is_constant(a) ? a.index : b.index;
  const auto is_taken = [&](Word value) {
    const bool holds = is_constant(a) ? compare({}, constant, value) : compare({}, value, constant);
    return holds == planned.instruction.branch->when;
  };
  std::optional<Word> first;
  Word last = 0;
  for (const Word edge : {constant, word(constant + 1), word(0x8000)}) {
    const Word before = word(edge - 1);
    if (is_taken(edge) && !is_taken(before)) first = edge;
    if (!is_taken(edge) && is_taken(before)) last = before;
  }
  if (!first) return;
  planned.operands = {is_constant(a) ? b : a,
                      {*first, Storage::constant},
                      {word(last - *first), Storage::constant}};
  planned.tests_range = true;
}

void in_usual_order(PlannedOperation& planned) {
  Location& a = planned.operands[0];
  Location& b = planned.operands[1];
  if (planned.tests_range || planned.instruction.operand_count != 2 ||
      (a.storage == Storage::stack && b.storage == Storage::stack))
    return;
  static const Opcode& add = opcode_named("add");
  static const Opcode& jl = opcode_named("jl");
  if (is(planned, "jg")) {
    planned.instruction.opcode = &jl;
    std::swap(a, b);
  } else if (is(planned, "sub") && is_constant(b)) {
    planned.instruction.opcode = &add;
    b.index = fast::sub(Probe{}, 0, b.index);
  } else if (a.storage < b.storage && (is(planned, "add") || is(planned, "mul") ||
                                       is(planned, "and") || is(planned, "je"))) {
    std::swap(a, b);
  }
}

}  // namespace

PlannedOperation plan_operation(Memory& memory, const Instruction& instruction) {
  const Opcode& opcode = *instruction.opcode;
  PlannedOperation planned{instruction};
  const Operand* operand = instruction.operands.data();
  if (opcode.has(trait::modifies))
    planned.result = locate_for_writing(memory, static_cast<Byte>(operand++->value));
  if (instruction.result) planned.result = locate_for_writing(memory, *instruction.result);
  if (opcode.has(trait::pushes)) planned.result.storage = Storage::stack;
  for (Location* to = planned.operands.data();
       operand < instruction.operands.data() + instruction.operand_count;)
    *to++ = locate(memory, *operand++);
  if (opcode.has(trait::pops)) planned.operands[0] = {0, Storage::stack};
  return planned;
}

void add_to_run(std::vector<PlannedOperation>& run, const PlannedOperation& planned) {
  run.push_back(planned);
  take_what_was_pushed(run);
  PlannedOperation& last = run.back();
  for (const auto rewrite : {as_copy, as_range_test, in_usual_order}) rewrite(last);
}

}  // namespace twinlamp::zmachine
