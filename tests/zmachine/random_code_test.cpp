// Decoding rewrites, fuses and lays out code again as it runs. Here that is held against the same
// random code run one plain instruction at a time.
#include <algorithm>
#include <cstdint>
#include <random>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <catch2/catch.hpp>

#include "twinlamp/zmachine/formats/bytes.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr int globals = 0x100;
constexpr int table = 0x400;
constexpr int code_start = 0x800;
constexpr int routine_size = 0x400;
constexpr int routine_count = 4;
constexpr int local_count = 3;

/// Writes a version 5 story whose routines call only later ones and branch only forwards.
class RandomStory {
 public:
  explicit RandomStory(unsigned seed) : random_(seed) {
    bytes_.resize(code_start);
    bytes_[header::version] = 5;
    for (const auto& [field, value] : {std::pair{header::start, code_start},
                                       {header::globals, globals},
                                       {header::objects, table + 0x200},
                                       {header::static_memory, code_start}}) {
      store_word(reinterpret_cast<Byte*>(&bytes_[field]), word(value));
    }
    // Twenty times over: call the first routine, and print what it gives.
    for (const int byte : {0x88, packed(1) >> 8, packed(1) & 0xFF, 0, 0xE6, 0xBF, 0, 0x05, 0xFF, 20,
                           0x3F, 0xF6, 0xBA})
      emit(byte);
    for (routine_ = 1; routine_ <= routine_count; ++routine_) write_routine();
  }

  const std::string& bytes() const { return bytes_; }

 private:
  static int packed(int routine) { return (code_start + routine * routine_size) / 4; }
  int below(int count) { return static_cast<int>(random_() % count); }
  int one_of(std::initializer_list<int> choices) {
    return choices.begin()[random_() % choices.size()];
  }
  void emit(int byte) { bytes_ += static_cast<char>(byte); }

  int variable() { return one_of({0, 0, 1, 1, 2, 3, 16, 17}); }
  static Operand constant(int value) { return {false, word(value)}; }
  Operand operand() {
    if (below(3) != 0) return {true, word(variable())};
    return constant(one_of({0, 1, 2, 5, -1, 0x7FFF, 0x8000, below(0x10000)}));
  }

  void instruction(int opcode, const std::vector<Operand>& operands) {
    emit(opcode);
    int types = 0xFF;
    for (auto each = operands.rbegin(); each != operands.rend(); ++each)
      types = types >> 2 | (each->is_variable ? 0x80 : 0);
    emit(types);
    for (const Operand& each : operands)
      append_number(bytes_, each.value, each.is_variable ? 1 : 2);
  }

  /// Leaves room for a branch to one of the next few instructions.
  void branch() {
    branches_.emplace_back(bytes_.size(), starts_.size() + below(4));
    emit(0x40 | below(2) << 7);
  }

  void write_routine() {
    bytes_.resize(std::size_t{4} * packed(routine_));
    emit(local_count);
    starts_.clear();
    branches_.clear();
    for (int i = 0; i < 30; ++i)
      instruction(0xE8, {below(2) == 0 ? constant(below(9)) : Operand{true, 16}});
    for (int i = 0; i < 30; ++i) {
      starts_.push_back(bytes_.size());
      write_instruction();
    }
    starts_.push_back(bytes_.size());
    emit(0xB8);
    for (const auto& [at, target] : branches_) {
      const std::size_t offset = starts_[std::min(target, starts_.size() - 1)] - at + 1;
      bytes_[at] = static_cast<char>(bytes_[at] | (below(20) == 0 ? below(2) : offset));
    }
  }

  /// The routine's address is a constant, or is pushed and sooner or later popped.
  void write_call() {
    Operand address = constant(routine_ == routine_count ? 0 : packed(routine_ + 1));
    if (below(2) == 0) {
      instruction(0xE8, {std::exchange(address, {true, 0})});
      if (below(2) == 0) instruction(0xCD, {constant(1), constant(2)});
    }
    instruction(0xE0, {address, operand(), operand()});
    emit(variable());
  }

  void write_instruction() {
    switch (below(11)) {
      case 0:  // je, jl, jg or test
      case 1: instruction(0xC0 + one_of({1, 2, 3, 7}), {operand(), operand()}); return branch();
      case 2:  // jz
        emit(0xA0);
        emit(variable());
        return branch();
      case 3:  // dec_chk or inc_chk
        instruction(0xC4 + below(2), {constant(variable()), operand()});
        return branch();
      case 4:  // push or print_num
        return instruction(one_of({0xE8, 0xE8, 0xE6}), {operand()});
      case 5:  // store or pull
        if (below(2) == 0) return instruction(0xE9, {constant(variable())});
        return instruction(0xCD, {constant(variable()), operand()});
      case 6:  // storew or loadw
        if (below(2) == 0)
          return instruction(0xE1, {constant(table), constant(below(4)), operand()});
        instruction(0xCF, {constant(one_of({table, globals})), constant(below(4))});
        return emit(variable());
      case 7: return write_call();
      default:  // or, and, add, sub or mul
        instruction(0xC0 + one_of({8, 9, 20, 20, 21, 21, 22}), {operand(), operand()});
        return emit(variable());
    }
  }

  std::mt19937 random_;
  std::string bytes_;
  int routine_ = 0;
  std::vector<std::size_t> starts_;
  std::vector<std::pair<std::size_t, std::size_t>> branches_;  ///< Where each is, and its target.
};

struct NoDice final : RandomSource {
  int draw(int /*range*/) override { return 1; }
  void make_predictable(int /*seed*/) override {}
  void reset() override {}
};

/// All that the story prints, and then its memory. It is restored from a snapshot at each pause.
std::string outcome(const Story& story, bool caching, std::uint64_t budget) {
  const Blorb none;
  NoDice dice;
  Machine machine(story, none, dice, {.caching = caching});
  std::string text;
  while (std::holds_alternative<Running>(machine.activity())) {
    machine.restore(machine.capture());
    machine.run(budget);
    text += machine.output.text;
  }
  const auto* crashed = std::get_if<Crashed>(&machine.activity());
  text += crashed ? crashed->message : "finished";
  return text.append(machine.memory.dynamic().begin(), machine.memory.dynamic().end());
}

TEST_CASE("random code does the same decoded or not, and wherever it is paused") {
  constexpr unsigned stories = 100;
  unsigned finished = 0;
  for (unsigned seed = 1; seed <= stories; ++seed) {
    INFO("seed " << seed);
    const Story story(RandomStory(seed).bytes());
    const std::string plain = outcome(story, false, 1'000'000);
    REQUIRE(outcome(story, true, 1'000'000) == plain);
    REQUIRE(outcome(story, true, 1 + seed % 40) == plain);
    finished += plain.find("finished") != std::string::npos ? 1 : 0;
  }
  CHECK(finished > stories / 2);
}

TEST_CASE("setting a global changes a property table that lies among the globals") {
  constexpr int objects = 0x40;
  constexpr int first_table_pointer = objects + 126 + 12;
  std::string bytes(code_start, '\0');
  bytes[header::version] = 5;
  // Global 0 is an empty name and the size byte of property 5, and global 1 is its value.
  for (const auto& [address, value] : {std::pair<int, int>{header::start, code_start},
                                       {header::globals, globals},
                                       {header::objects, objects},
                                       {header::static_memory, code_start},
                                       {first_table_pointer, globals},
                                       {globals, 0x45},
                                       {globals + 2, 7}}) {
    store_word(reinterpret_cast<Byte*>(&bytes[address]), word(value));
  }
  const auto print_property = [&](char property) {
    bytes += {'\x11', 1, property, 0, '\xE6', '\xBF', 0};
  };
  print_property(5);
  bytes += "\x0D\x10\x46";  // Global 0 now says that it is property 6.
  print_property(5);
  print_property(6);
  bytes += '\xBA';
  CHECK_THAT(outcome(Story(bytes), true, 1'000), Catch::StartsWith("707finished"));
}

}  // namespace
}  // namespace twinlamp::zmachine
