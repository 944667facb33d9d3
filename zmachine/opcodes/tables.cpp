// The slow opcodes that work on the object tree and on tables in memory.
#include <cstdlib>

#include "twinlamp/zmachine/machine/machine.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"
#include "twinlamp/zmachine/text/dictionary.hpp"

namespace twinlamp::zmachine::slow {
namespace {

bool check_object(Machine& machine, Word object) {
  const bool exists = machine.processor.objects().contains(object);
  if (!exists) machine.processor.slip(Slip::no_object);
  return exists;
}

}  // namespace

void insert_obj(Machine& machine, const Arguments& arguments) {
  if (check_object(machine, arguments[0]) && check_object(machine, arguments[1])) {
    machine.processor.objects().insert(arguments[0], arguments[1]);
  }
}

void remove_obj(Machine& machine, const Arguments& arguments) {
  if (check_object(machine, arguments[0])) machine.processor.objects().remove(arguments[0]);
}

void put_prop(Machine& machine, const Arguments& arguments) {
  if (!check_object(machine, arguments[0])) return;
  const auto [data, is_byte] =
      machine.processor.objects().find_property(arguments[0], arguments[1]);
  if (data == 0) return machine.processor.slip(Slip::no_property);
  if (!is_byte) return machine.memory.set_word(data, arguments[2]);
  machine.memory.set_byte(data, static_cast<Byte>(arguments[2]));
}

void get_next_prop(Machine& machine, const Arguments& arguments) {
  Processor& processor = machine.processor;
  const ObjectTable& objects = processor.objects();
  const Word object = arguments[0];
  if (!check_object(machine, object)) return processor.store(0);
  if (arguments[1] == 0) return processor.store(word(objects.first_property(object).number));
  const Word data = objects.find_property(object, arguments[1]).data;
  if (data == 0) processor.slip(Slip::no_property);
  processor.store(
      data == 0 ? 0 : word(objects.property_at(data + objects.property_length(data)).number));
}

void scan_table(Machine& machine, const Arguments& arguments) {
  constexpr Word of_words = 0x80;
  const Word form = arguments.get(3, of_words | 2);
  const Byte* memory = machine.memory.low();
  const auto value_at = [&](Word address) -> Word {
    return (form & of_words) != 0 ? load_word(memory + address) : memory[address];
  };
  Word address = arguments[1];
  int left = arguments[2];
  for (; left > 0 && value_at(address) != arguments[0]; --left) address += form & 0x7F;
  machine.processor.charge((arguments[2] - left) / 2);
  machine.processor.store(left > 0 ? address : 0);
  machine.processor.branch(left > 0);
}

void copy_table(Machine& machine, const Arguments& arguments) {
  Memory& memory = machine.memory;
  const Word from = arguments[0];
  const Word to = arguments[1];
  const int size = std::abs(as_signed(arguments[2]));
  // A negative size copies forwards even over the source, which is how stories fill a table.
  const bool backwards = as_signed(arguments[2]) > 0 && to > from;
  for (int done = 0; done < size; ++done) {
    const int i = backwards ? size - 1 - done : done;
    memory.set_byte(word((to == 0 ? from : to) + i), to == 0 ? 0 : memory.byte(word(from + i)));
  }
  machine.processor.charge(size);
}

void tokenise(Machine& machine, const Arguments& arguments) {
  const Dictionary& dictionary = machine.strings.dictionary(arguments[2]);
  zmachine::tokenise(machine.memory, machine.strings.alphabet(), dictionary, arguments[0],
                     arguments[1], arguments[3] != 0);
  machine.processor.charge(100 + dictionary.size() / 8);
}

void encode_text(Machine& machine, const Arguments& arguments) {
  Memory& memory = machine.memory;
  constexpr int longest = 9;
  Zscii codes;
  for (int i = 0; i < arguments[1] && i < longest; ++i) {
    const Byte code = memory.byte(word(arguments[0] + arguments[2] + i));
    if (code == 0) break;
    codes += static_cast<char>(code);
  }
  const EncodedWord encoded = machine.strings.alphabet().encode(codes);
  for (int i = 0; i < 3; ++i) memory.set_word(arguments[3] + 2 * i, word(encoded >> (32 - 16 * i)));
}

}  // namespace twinlamp::zmachine::slow
