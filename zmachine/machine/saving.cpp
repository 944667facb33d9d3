#include "twinlamp/zmachine/machine/saving.hpp"

#include "twinlamp/zmachine/formats/quetzal.hpp"
#include "twinlamp/zmachine/machine/sounds.hpp"

namespace twinlamp::zmachine {
namespace {

void restore_from(Machine& machine, const FileRequest& request, std::string_view file) {
  StateOfPlay state;
  try {
    state = read_quetzal(machine.story, file);
  } catch (const FormatError& error) {
    machine.output.report(FileRefused{error.what()});
    return report_to_story(machine, request.instruction, 0);
  }
  // Music goes on through an undo, but a saved game may be anywhere.
  stop_sound(machine, machine.surroundings.music);
  machine.restore_game(state);
}

Word read_table(Memory& memory, const FileRequest& request, std::string_view file) {
  Word count = 0;
  for (const Byte byte : file.substr(0, request.table_size)) {
    memory.set_byte(request.table + count++, byte);
  }
  return count;
}

}  // namespace

void report_to_story(Machine& machine, Address instruction, Word result) {
  const Instruction asked = parse_instruction(machine.memory, instruction);
  if (asked.branch) return machine.processor.branch_at(asked.tail, result != 0);
  machine.processor.store_at(asked.tail, result);
}

void finish_file_request(Machine& machine, const FileRequest& request,
                         std::optional<std::string_view> contents) {
  using Purpose = FileRequest::Purpose;
  Streams& streams = machine.surroundings.streams;
  switch (request.purpose) {
    case Purpose::restore:
      if (contents) return restore_from(machine, request, *contents);
      [[fallthrough]];
    case Purpose::save:
    case Purpose::write_table:
      return report_to_story(machine, request.instruction, contents ? 1 : 0);
    case Purpose::read_table:
      return report_to_story(machine, request.instruction,
                             read_table(machine.memory, request, contents.value_or("")));
    case Purpose::transcript:
      streams.transcript_has_file = contents.has_value();
      return machine.memory.set_flags2(header::transcripting, contents.has_value());
    case Purpose::record: streams.recording = contents.has_value(); return;
    case Purpose::replay:
      streams.replay = contents.value_or("");
      streams.replayed = 0;
      return;
  }
}

}  // namespace twinlamp::zmachine
