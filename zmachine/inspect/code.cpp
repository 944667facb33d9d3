#include "twinlamp/zmachine/inspect/code.hpp"

#include <algorithm>
#include <set>

namespace twinlamp::zmachine {
namespace {

std::optional<Word> first_constant(const Instruction& instruction) {
  if (instruction.operand_count == 0 || instruction.operands[0].is_variable) return std::nullopt;
  return instruction.operands[0].value;
}

/// Where the instruction may go other than onwards or out of its routine, or 0.
Address target_of(const Instruction& instruction) {
  if (instruction.branch && instruction.branch->target > Branch::return_true) {
    return instruction.branch->target;
  }
  return instruction.constant_jump().value_or(0);
}

/// Whether a compiler could have written this in that routine. Text and tables soon fail.
bool is_plausible(const Instruction& instruction, const RoutineHeader& routine) {
  if (instruction.opcode == nullptr) return false;
  const auto exists = [&](Word variable) {
    return variable <= routine.local_count || variable >= first_global;
  };
  for (int i = 0; i < instruction.operand_count; ++i) {
    const Operand& operand = instruction.operands[i];
    if (operand.is_variable && !exists(operand.value)) return false;
  }
  const Address target = target_of(instruction);
  return exists(instruction.result.value_or(0)) &&
         (target == 0 || target >= routine.first_instruction) &&
         (instruction.opcode->form != Form::two || instruction.operand_count >= 2);
}

class CodeFinder {
 public:
  explicit CodeFinder(const StoryView& view)
      : view_(view),
        story_(view.story()),
        step_(story_.routine_address(1) - story_.routine_address(0)),
        allowance_(std::size_t{8} * story_.length()) {}

  CodeMap find() {
    Address at = first_routine();
    while (at < story_.length()) {
      if (const auto routine = routine_at(at)) {
        at = add(*routine);
      } else if (const auto later = called_.upper_bound(at); later != called_.end()) {
        at = *later;
      } else {
        break;
      }
    }
    at = map_.routines.empty() ? at : aligned(map_.routines.back().end);
    for (; at < story_.length(); at = aligned(end_of_string(view_.memory(), at))) {
      while (at < story_.length() && view_.memory().word(at) == 0) at += step_;
      if (at + 2 <= story_.length()) map_.strings.push_back({.address = at});
    }
    return std::move(map_);
  }

 private:
  Address aligned(Address address) const { return (address + step_ - 1) / step_ * step_; }

  /// The end of the code that runs on from `at`: the first return or jump that no branch passes.
  std::optional<Address> end_of_code(Address at, const RoutineHeader& header) {
    for (Address furthest = 0; at < story_.length() && allowance_ > 0;) {
      const Instruction instruction = parse_instruction(view_.memory(), at);
      allowance_ -= std::min<std::size_t>(allowance_, instruction.next - at);
      if (!is_plausible(instruction, header)) break;
      furthest = std::max(furthest, target_of(instruction));
      at = instruction.next;
      if (instruction.opcode->has(trait::ends) && at > furthest) return at;
    }
    return std::nullopt;
  }

  std::optional<RoutineRecord> bare_routine_at(Address address) {
    const auto header = parse_routine_header(view_.memory(), address);
    const auto end = header ? end_of_code(header->first_instruction, *header) : std::nullopt;
    if (!end) return std::nullopt;
    return RoutineRecord{address, *header, *end};
  }

  bool is_followed_by_routine(Address end) {
    for (Address at = end; at < aligned(end); ++at) {
      if (view_.memory().byte(at) != 0) return false;
    }
    return bare_routine_at(aligned(end)).has_value();
  }

  /// Compilers leave code that nothing reaches after a routine's last return. It is counted in if
  /// another routine follows it.
  std::optional<RoutineRecord> routine_at(Address address) {
    auto routine = bare_routine_at(address);
    if (!routine) return std::nullopt;
    for (std::optional<Address> end = routine->end; end; end = end_of_code(*end, routine->header)) {
      if (!is_followed_by_routine(*end)) continue;
      routine->end = *end;
      break;
    }
    return routine;
  }

  /// The lowest address from which routines run unbroken up to the one where play starts.
  Address first_routine() {
    const Word start = story_.header_word(header::start);
    const Address main = std::min(
        story_.version() == 6 ? story_.routine_address(start) : start - 1U, story_.length());
    std::set<Address> dead_ends;
    for (Address first = aligned(story_.header_word(header::high_memory)); first < main;
         first += step_) {
      Address at = first;
      while (at < main && dead_ends.insert(at).second) {
        if (const auto routine = routine_at(at)) at = aligned(routine->end);
      }
      if (at == main) return first;
    }
    return main;
  }

  /// Returns where the next routine would start.
  Address add(const RoutineRecord& routine) {
    map_.routines.push_back(routine);
    for (const Instruction& instruction : instructions_of(view_, routine)) {
      if (instruction.opcode->has(trait::has_text))
        map_.strings.push_back({instruction.tail, true});
      const auto callee = first_constant(instruction);
      if (instruction.opcode->has(trait::calls) && callee) {
        called_.insert(story_.routine_address(*callee));
      }
    }
    return aligned(routine.end);
  }

  const StoryView& view_;
  const Story& story_;
  Address step_;
  /// Bytes of code still to be read. A real story needs half; a crafted one must not take for ever.
  std::size_t allowance_;
  std::set<Address> called_;
  CodeMap map_;
};

}  // namespace

CodeMap map_code(const StoryView& view) { return CodeFinder(view).find(); }

std::vector<Instruction> instructions_of(const StoryView& view, const RoutineRecord& routine) {
  std::vector<Instruction> all;
  for (Address at = routine.header.first_instruction; at < routine.end; at = all.back().next) {
    all.push_back(parse_instruction(view.memory(), at));
  }
  return all;
}

}  // namespace twinlamp::zmachine
