// Each way of running code is held against the same code decoded afresh and run one instruction at
// a time. To try more stories than the usual few, set TWINLAMP_RANDOM_STORIES to their number.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "twinlamp/zmachine/machine/machine.hpp"
#include "zcode/assembler.hpp"
#include "zcode/random_story.hpp"

namespace twinlamp::zmachine {
namespace {

using testing::Assembler;

constexpr std::uint64_t ample_budget = 1'000'000;

struct NoDice final : RandomSource {
  int draw(int /*range*/) override { return 1; }
  void make_predictable(int /*seed*/) override {}
  void reset() override {}
};

/// One story being run, and all that can be seen of it from outside.
class Trial {
 public:
  Trial(const Story& story, Execution execution)
      : program_(story, execution), machine_(program_, none_, dice_, {}) {}

  Machine& machine() { return machine_; }
  bool is_running() const { return std::holds_alternative<Running>(machine_.activity()); }

  /// Goes through a snapshot first, so that whatever a pause fails to keep is lost.
  void run_from_snapshot(std::uint64_t budget) {
    earlier_text_ += machine_.output.text;
    machine_.restore(machine_.capture());
    machine_.run(budget);
    pauses_.push_back(machine_.processor.address());
  }
  const std::vector<Address>& pauses() const { return pauses_; }

  /// "finished", or the fault with its address.
  std::string ending() const {
    const auto* crashed = std::get_if<Crashed>(&machine_.activity());
    return crashed != nullptr ? crashed->message : is_running() ? "running" : "finished";
  }

  /// The text, the ending, where each kind of slip was last made, and memory.
  std::string outcome() {
    std::string all = fmt::format("{}{}\n{}\n", earlier_text_, machine_.output.text, ending());
    for (const Address slip : machine_.processor.slips()) all += fmt::format("{:X} ", slip);
    const auto memory = machine_.memory.dynamic();
    return all.append(reinterpret_cast<const char*>(memory.data()), memory.size());
  }

 private:
  Program program_;
  Blorb none_;
  NoDice dice_;
  Machine machine_;
  std::string earlier_text_;
  std::vector<Address> pauses_;
};

constexpr std::array quick_ways{Execution::interpret, Execution::compile_early,
                                Execution::compile_everything};

std::string outcome_of(const Story& story, Execution execution) {
  Trial trial(story, execution);
  trial.machine().run(ample_budget);
  return trial.outcome();
}

/// Also gives where each pause was.
auto outcome_with_pauses(const Story& story, Execution execution, std::uint64_t budget) {
  Trial trial(story, execution);
  for (std::uint64_t spent = 0; trial.is_running() && spent < ample_budget; spent += budget)
    trial.run_from_snapshot(budget);
  return std::pair(trial.outcome(), trial.pauses());
}

/// What the random stories really did, which shows that they test what they are meant to.
struct Coverage {
  /// A processor may well treat code differently once it has run this often.
  static constexpr int hot = 10;

  /// Runs the story plainly, an instruction at a time, and gives its outcome.
  std::string follow(const Story& story) {
    Trial trial(story, Execution::decode_each_time);
    Machine& machine = trial.machine();
    std::vector<int> runs(story.bytes().size());
    for (std::uint64_t steps = 0; trial.is_running() && steps < ample_budget; ++steps) {
      const Address address = machine.processor.address();
      if (++runs.at(address) == hot) {
        hot_opcodes.insert(parse_instruction(machine.memory, address).opcode->index());
        ran_dynamic_code |= address < story.dynamic_size();
      }
      machine.run(1);
    }
    endings += trial.ending() + '\n';
    changed_text_tables |= machine.memory.text_tables_revision() != 0;
    changed_property_layout |= machine.memory.low()[Memory::layout_changed] != 0;
    changed_header |= machine.memory.flags2() != 0;
    return trial.outcome();
  }

  std::set<std::size_t> hot_opcodes;
  std::string endings;
  bool ran_dynamic_code = false;
  bool changed_text_tables = false;
  bool changed_property_layout = false;
  bool changed_header = false;
};

unsigned story_count() {
  const char* wanted = std::getenv("TWINLAMP_RANDOM_STORIES");
  return std::max(200, wanted == nullptr ? 0 : std::stoi(wanted));
}

TEST_CASE("random code does the same compiled or not, and wherever it is paused") {
  Coverage coverage;
  for (unsigned seed = 1; seed <= story_count(); ++seed) {
    CAPTURE(seed);
    const Story story(testing::random_story(seed));
    const std::string plain = coverage.follow(story);
    // A snapshot of thousands of nested calls is slow, so those stories pause seldom.
    const bool deep = plain.find("nested too deeply") != std::string::npos;
    const std::uint64_t budget = deep ? 500 : 1 + seed % 41;
    const auto pauses = outcome_with_pauses(story, Execution::interpret, budget).second;
    for (const Execution execution : quick_ways) {
      CAPTURE(execution);
      REQUIRE(outcome_of(story, execution) == plain);
      REQUIRE(outcome_with_pauses(story, execution, budget) == std::pair(plain, pauses));
    }
  }

  const auto table = testing::opcode_table();
  for (std::size_t row = 0; row < table.size(); ++row) {
    CAPTURE(table[row].opcode.name, table[row].opcode.first_version);
    if (table[row].fast || table[row].opcode.name == "jump")
      CHECK(coverage.hot_opcodes.contains(row));
  }
  for (const char* ending :
       {"finished", "div: it divided by zero", "mod: it divided by zero", "storeb: it wrote to",
        "storew: it wrote to", "the stack is empty", "calls nested too deeply",
        "where there is no routine", "no opcode of this version", "returned from no routine"}) {
    CHECK_THAT(coverage.endings, Catch::Contains(ending));
  }
  CHECK_THAT(coverage.endings, !Catch::Contains("running"));
  CHECK(coverage.ran_dynamic_code);
  CHECK(coverage.changed_text_tables);
  CHECK(coverage.changed_property_layout);
  CHECK(coverage.changed_header);
}

TEST_CASE("the stack overflows at the same instruction, compiled or not") {
  Assembler assembler(5);
  assembler.add(".again; push 1; push g1; add g1 1 -> sp; loadw 0 g1 -> sp; jump again;");
  const Story story(std::move(assembler).finish());
  const std::string plain = outcome_of(story, Execution::decode_each_time);
  CHECK_THAT(plain, Catch::Contains("loadw: the stack overflowed"));
  for (const Execution execution : quick_ways) CHECK(outcome_of(story, execution) == plain);
}

TEST_CASE("setting a global changes a property table that lies among the globals") {
  constexpr int first_table_pointer = Assembler::objects + 126 + 12;
  Assembler assembler(5);
  assembler.set_word(first_table_pointer, Assembler::globals);
  // Global 0 is an empty name and the size byte of property 5, and global 1 is its value.
  assembler.set_word(Assembler::globals, 0x45);
  assembler.set_word(Assembler::globals + 2, 7);
  assembler.add(
      "get_prop 1 5 -> sp; print_num sp;"
      "store &g0 70;"  // That is the size byte of property 6.
      "get_prop 1 5 -> sp; print_num sp; get_prop 1 6 -> sp; print_num sp; quit;");
  const Story story(std::move(assembler).finish());
  for (const Execution execution : quick_ways)
    CHECK_THAT(outcome_of(story, execution), Catch::StartsWith("707\nfinished"));
}

}  // namespace
}  // namespace twinlamp::zmachine
