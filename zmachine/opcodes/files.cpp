// The opcodes that save and restore, to files and to the undo history.
#include <cctype>
#include <optional>
#include <string>

#include "twinlamp/zmachine/formats/quetzal.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"
#include "twinlamp/zmachine/machine/saving.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"

namespace twinlamp::zmachine::slow {
namespace {

using Purpose = FileRequest::Purpose;

/// The story's suggestion, cut down to a name that cannot reach outside a folder (7.6.1).
std::string table_file_name(const Memory& memory, Word address) {
  constexpr std::size_t longest = 64;
  std::string name;
  for (int i = 0; address != 0 && i < memory.byte(address) && name.size() < longest; ++i) {
    const Byte code = memory.byte(address + 1 + i);
    if (code == '.') break;
    if (code < 128 && (std::isalnum(code) != 0 || code == '_' || code == '-')) {
      name += static_cast<char>(std::toupper(code));
    }
  }
  return (name.empty() ? "NULL" : name) + ".AUX";
}

FileRequest table_request(Machine& machine, Purpose purpose, const Arguments& arguments) {
  const bool named = arguments[2] != 0;
  return {.purpose = purpose,
          .instruction = machine.processor.instruction().address,
          .table = arguments[0],
          .table_size = arguments[1],
          .name = table_file_name(machine.memory, arguments[2]),
          .ask_player = arguments.get(3, named ? 0 : 1) != 0};
}

/// Neither Quetzal nor an undo can hold an interrupt in progress, so the save fails (6.1.1.3).
bool refuse_in_interrupt(Machine& machine) {
  if (machine.surroundings.interrupts.empty()) return false;
  machine.processor.slip(Slip::save_in_interrupt);
  report_to_story(machine, machine.processor.instruction().address, 0);
  return true;
}

void charge_for_copy(Machine& machine) {
  machine.processor.charge(static_cast<int>(machine.memory.dynamic_size() / 16));
}

}  // namespace

void save(Machine& machine, const Arguments& arguments) {
  if (arguments.count > 0) {
    FileRequest request = table_request(machine, Purpose::write_table, arguments);
    for (Address i = 0; i < request.table_size; ++i) {
      request.contents += static_cast<char>(machine.memory.byte(request.table + i));
    }
    return machine.begin(std::move(request));
  }
  if (refuse_in_interrupt(machine)) return;
  const Operation& instruction = machine.processor.instruction();
  machine.begin(
      FileRequest{.purpose = Purpose::save,
                  .instruction = instruction.address,
                  .contents = write_quetzal(machine.story, machine.save_game(instruction.tail))});
}

void restore(Machine& machine, const Arguments& arguments) {
  machine.begin(arguments.count > 0
                    ? table_request(machine, Purpose::read_table, arguments)
                    : FileRequest{Purpose::restore, machine.processor.instruction().address});
}

void save_undo(Machine& machine, const Arguments& /*arguments*/) {
  if (refuse_in_interrupt(machine)) return;
  machine.surroundings.undo.push(machine.memory.dynamic(), machine.processor.save_stack(),
                                 machine.processor.instruction().tail);
  machine.processor.store(1);
  charge_for_copy(machine);
}

void restore_undo(Machine& machine, const Arguments& /*arguments*/) {
  const std::optional<StateOfPlay> state = machine.surroundings.undo.pop();
  if (!state) return machine.processor.store(0);
  machine.restore_game(*state);
  charge_for_copy(machine);
}

}  // namespace twinlamp::zmachine::slow
