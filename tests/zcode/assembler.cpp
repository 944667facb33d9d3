#include "zcode/assembler.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <stdexcept>
#include <utility>

#include "twinlamp/zmachine/story/header.hpp"

namespace twinlamp::testing {
namespace {

using zmachine::Form;
using zmachine::Opcode;
using namespace zmachine::trait;

constexpr std::array opcode_rows{
#define FAST(name, form, number, first, last, traits, meaning) \
  OpcodeRow{{name, Form::form, number, first, last, traits}, true},
#define SLOW(name, form, number, first, last, traits, meaning) \
  OpcodeRow{{name, Form::form, number, first, last, traits}, false},
#include "twinlamp/zmachine/code/opcodes.inc"
#undef SLOW
#undef FAST
};

/// Numbered as an instruction's bytes have them.
enum OperandType { large_constant, small_constant, variable, omitted };

bool is_variable(std::string_view text) {
  return text == "sp" || (text.size() > 1 && (text[0] == 'l' || text[0] == 'g') &&
                          std::isdigit(static_cast<unsigned char>(text[1])) != 0);
}

bool is_label(std::string_view text) {
  return text[0] == '@' || (text[0] >= 'a' && !is_variable(text));
}

/// A constant's value, or a variable's number.
int number_in(std::string_view text) {
  if (text[0] == '&') text.remove_prefix(1);
  if (!is_variable(text)) return std::stoi(std::string(text)) & 0xFFFF;
  if (text == "sp") return 0;
  return number_in(text.substr(1)) + (text[0] == 'g' ? zmachine::first_global : 0);
}

OperandType type_of(std::string_view operand) {
  if (is_variable(operand)) return variable;
  return is_label(operand) || number_in(operand) > 255 ? large_constant : small_constant;
}

std::vector<std::string_view> split_at(char separator, std::string_view text) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    if (end > 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

}  // namespace

std::span<const OpcodeRow> opcode_table() { return opcode_rows; }

const Opcode* find_opcode(std::string_view name, int version) {
  if (name == "call" && version >= 4) name = "call_vs";
  for (const auto& [opcode, fast] : opcode_rows) {
    if (opcode.name == name && opcode.first_version <= version && version <= opcode.last_version)
      return &opcode;
  }
  return nullptr;
}

Assembler::Assembler(int version) : version_(version), bytes_(code_start, '\0') {
  namespace header = zmachine::header;
  set_byte(header::version, version);
  set_word(header::start, code_start);
  set_word(header::static_memory, code_start);
  set_word(header::objects, objects);
  set_word(header::globals, globals);
  if (version > 1) set_word(header::abbreviations, abbreviations);
}

void Assembler::set_byte(int address, int value) { bytes_.at(address) = static_cast<char>(value); }

void Assembler::set_word(int address, int value) {
  set_byte(address, value >> 8);
  set_byte(address + 1, value);
}

int Assembler::set_text(int address, std::vector<int> z_characters) {
  constexpr int padding = 5;
  z_characters.resize((z_characters.size() + 2) / 3 * 3, padding);
  for (std::size_t i = 0; i < z_characters.size(); i += 3, address += 2) {
    const int last = i + 3 == z_characters.size() ? 0x8000 : 0;
    set_word(address,
             last | z_characters[i] << 10 | z_characters[i + 1] << 5 | z_characters[i + 2]);
  }
  return address;
}

void Assembler::emit(int value, int size) {
  if (size == 2) bytes_ += static_cast<char>(value >> 8);
  bytes_ += static_cast<char>(value);
}

void Assembler::add(std::string_view statements) {
  for (const std::string_view statement : split_at(';', statements)) {
    if (const auto words = split_at(' ', statement); !words.empty()) add_statement(words);
  }
}

void Assembler::add_statement(Words words) {
  const std::string_view name = words[0];
  Words rest = words.subspan(1);
  if (name[0] == '.') {
    labels_[std::string(name.substr(1))] = here();
  } else if (name == "byte") {
    for (const std::string_view value : rest) emit(number_in(value));
  } else if (name == "routine") {
    while (here() % packing() != 0) emit(0);
    labels_[std::string(rest[0])] = here();
    rest = rest.subspan(1);
    emit(static_cast<int>(rest.size()));
    for (const std::string_view value : version_ <= 4 ? rest : Words{}) emit(number_in(value), 2);
  } else {
    const Opcode* opcode = find_opcode(name, version_);
    if (opcode == nullptr) throw std::invalid_argument("no opcode is called " + std::string(name));
    const std::size_t tail = (opcode->has(stores) ? 2 : 0) + (opcode->has(branches) ? 1 : 0);
    const std::size_t count = rest.size() - tail;
    add_instruction(*opcode, rest.first(count));
    if (opcode->has(stores)) emit(number_in(rest[count + 1]));
    if (opcode->has(branches)) add_branch(rest.back().substr(1));
  }
}

void Assembler::add_instruction(const Opcode& opcode, Words operands) {
  std::array<int, zmachine::Instruction::most_operands> types{};
  types.fill(omitted);
  std::ranges::transform(operands, types.begin(), type_of);
  if (opcode.form == Form::zero || opcode.form == Form::one) {
    emit(0x80 | types[0] << 4 | opcode.number);
  } else if (opcode.form == Form::two && operands.size() == 2 && types[0] != large_constant &&
             types[1] != large_constant) {
    emit((types[0] - 1) << 6 | (types[1] - 1) << 5 | opcode.number);
  } else {
    if (opcode.form == Form::extended) emit(0xBE);
    emit(opcode.number | (opcode.form == Form::two        ? 0xC0
                          : opcode.form == Form::variable ? 0xE0
                                                          : 0));
    for (int i = 0; i < (opcode.has(eight_operands) ? 8 : 4); i += 4)
      emit(types[i] << 6 | types[i + 1] << 4 | types[i + 2] << 2 | types[i + 3]);
  }
  for (const std::string_view operand : operands) {
    if (operand[0] == '@') {
      references_.push_back({Use::routine, here(), std::string(operand.substr(1))});
    } else if (is_label(operand)) {
      references_.push_back({Use::jump, here(), std::string(operand)});
    }
    emit(is_label(operand) ? 0 : number_in(operand), type_of(operand) == large_constant ? 2 : 1);
  }
}

void Assembler::add_branch(std::string_view label) {
  const int when_true = label[0] == '~' ? 0 : 0x80;
  if (when_true == 0) label.remove_prefix(1);
  if (label == "rtrue" || label == "rfalse")
    return emit(when_true | 0x40 | (label == "rtrue" ? 1 : 0));
  references_.push_back({Use::branch, here(), std::string(label)});
  emit(when_true << 8, 2);
}

std::string Assembler::finish() && {
  for (const auto& [use, address, label] : references_) {
    const int target = labels_.at(label);
    const int offset = target - address;
    set_word(address, use == Use::routine ? target / packing()
                      : use == Use::jump  ? offset
                                          : (bytes_[address] & 0x80) << 8 | (offset & 0x3FFF));
  }
  return std::move(bytes_);
}

}  // namespace twinlamp::testing
