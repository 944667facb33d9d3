// Makes story files from a few lines of assembly, for the tests that Inform cannot serve: random
// code, and versions 1 and 2.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/zmachine/code/instruction.hpp"

namespace twinlamp::testing {

struct OpcodeRow {
  zmachine::Opcode opcode;
  bool fast = false;
};

/// The rows of opcodes.inc, in the order that `Opcode::index` counts.
std::span<const OpcodeRow> opcode_table();

/// Null if that version has no opcode of that name.
const zmachine::Opcode* find_opcode(std::string_view name, int version);

class Assembler {
 public:
  // Where things are in every story made here. The story starts at `code_start`.
  static constexpr int abbreviations = 0x40;
  static constexpr int objects = 0x180;
  static constexpr int globals = 0x400;
  static constexpr int free_memory = 0x600;  ///< The test's own, up to `code_start`.
  static constexpr int code_start = 0x800;   ///< Also the start of static memory.

  explicit Assembler(int version);

  void set_byte(int address, int value);
  void set_word(int address, int value);
  /// Packs Z-characters three to a word as one string, and gives the address after it.
  int set_text(int address, std::vector<int> z_characters);

  /// Appends statements, each ended by a semicolon. For example:
  ///
  ///     call @count 3 -> sp; quit;
  ///     routine count 0; .again; print_num l1; dec_chk &l1 1 ?~again; rtrue;
  ///
  /// `routine` takes a name and each local's first value, `.name` is a label, and `byte` appends
  /// its numbers as they are. An operand is a number, a variable (`sp`, `l1` to `l15`, or `g0` on),
  /// a variable's number (`&l1`), a routine (`@count`), or for `jump` a label. A branch is `?label`
  /// or `?~label`, where `rtrue` and `rfalse` count as labels.
  void add(std::string_view statements);

  /// The story file.
  std::string finish() &&;

 private:
  enum class Use { routine, jump, branch };
  struct Reference {
    Use use;
    int address;
    std::string label;
  };
  using Words = std::span<const std::string_view>;

  int here() const { return static_cast<int>(bytes_.size()); }
  int packing() const { return version_ <= 3 ? 2 : version_ == 8 ? 8 : 4; }
  void emit(int value, int size = 1);
  void add_statement(Words words);
  void add_instruction(const zmachine::Opcode& opcode, Words operands);
  void add_branch(std::string_view label);

  int version_;
  std::string bytes_;
  std::map<std::string, int, std::less<>> labels_;
  std::vector<Reference> references_;
};

}  // namespace twinlamp::testing
