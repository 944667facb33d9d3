// Compiled code is held against the interpreter on whole stories, sound and damaged.
#include <filesystem>
#include <fstream>
#include <random>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/no_executable_memory.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/zmachine/formats/blorb.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"
#include "zcode/assembler.hpp"
#include "zcode/side_by_side.hpp"

namespace twinlamp::zmachine {
namespace {

namespace fs = std::filesystem;
using namespace testing;

#ifdef __x86_64__
constexpr bool host_compiles = true;
#else
constexpr bool host_compiles = false;
#endif

constexpr std::array compiling_ways{Execution::compile_everything, Execution::compile_early};

std::vector<std::string> lines_of(const fs::path& path) {
  std::ifstream file(path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

Story story_in(const fs::path& path) {
  const std::string file = read_file(path);
  return Story(path.extension() == ".zblorb" ? std::string(Blorb(file).story()) : file);
}

Story assembled(std::string_view code) {
  Assembler assembler(5);
  assembler.add(code);
  return Story(std::move(assembler).finish());
}

/// Gives what the story printed.
std::string check_agreement(const Story& story, SideBySide plan) {
  Agreement agreement;
  for (const Execution execution : compiling_ways) {
    plan.execution = execution;
    agreement = play_side_by_side(story, plan);
    CHECK(agreement.difference == "");
    if (execution == Execution::compile_everything)
      CHECK((agreement.compiled_bytes > 0) == host_compiles);
  }
  return agreement.text;
}

TEST_CASE("every shared story does the same compiled as interpreted") {
  if (skipped_without(shared_path("stories"))) return;
  const std::vector<std::string> commands{"no",      "all",   "look",    "e",    "take all",
                                          "i",       "save",  "w",       "undo", "x me",
                                          "restore", "score", "restart", "y",    "l"};
  for (const char* folder : {"stories", "conformance"}) {
    for (const auto& entry : fs::directory_iterator(shared_path(folder))) {
      const fs::path& path = entry;
      if (!path.extension().string().starts_with(".z")) continue;
      INFO(path);
      check_agreement(story_in(path),
                      {.commands = commands, .step_budget = 9973, .most_pauses = 200});
    }
  }
}

TEST_CASE("every shared playthrough does the same compiled as interpreted", "[long]") {
  const std::string story = GENERATE("zork1.z3", "zork2.z3", "advent.z5");
  const fs::path commands =
      shared_path("playthroughs") / fs::path(story).replace_extension("commands");
  if (skipped_without(commands)) return;
  const std::string text =
      check_agreement(story_in(shared_path("stories") / story),
                      {.commands = lines_of(commands), .step_budget = 997, .most_pauses = 100'000});
  CHECK(text.size() > 5000);
}

TEST_CASE("a thousand damaged stories do the same compiled as interpreted", "[long]") {
  const std::string sound = read_file(tutorial_story());
  const Story original(sound);
  const SideBySide plan{.commands = {"look", "take all", "n", "i"}, .most_pauses = 3};
  const std::string sound_text = play_side_by_side(original, plan).text;
  const Address code = original.header_word(header::start);
  int changed = 0;
  for (unsigned seed = 0; seed < 1000; ++seed) {
    std::mt19937 random(seed);
    std::string bytes = sound;
    for (int edits = 0; edits < 40; ++edits) {
      const std::size_t from = edits % 8 == 0 ? header::size : code;
      bytes[from + random() % (bytes.size() - from)] = static_cast<char>(random());
    }
    CAPTURE(seed);
    const Agreement agreement = play_side_by_side(Story(bytes), plan);
    REQUIRE(agreement.difference == "");
    changed += agreement.text != sound_text ? 1 : 0;
  }
  CHECK(changed > 500);
}

TEST_CASE("dividing and shifting by a constant are right for every word", "[long]") {
  const std::string opcode = GENERATE("div", "mod", "log_shift", "art_shift");
  std::string sums;
  for (const int by :
       {1, 2, 3, 4, 7, 10, 15, 16, 17, 251, 256, 32767, -1, -2, -15, -16, -17, -32768})
    sums += fmt::format("{} l1 {} -> sp; mul l2 31 -> sp; add sp sp -> l2;", opcode, by);
  const Story story = assembled(fmt::format(
      "call @sum -> sp; print_num sp; quit; routine sum 0 0; .again; {} inc &l1; jz l1 ?~again; "
      "ret l2;",
      sums));
  CHECK_FALSE(check_agreement(story, {.step_budget = 10'000}).empty());
}

TEST_CASE("compiled code overflows the stack and the frames where the interpreter does") {
  const std::string body = GENERATE(".again; push l1; inc &l1; jump again;",
                                    "push l1; add l1 1 -> sp; call @deep sp -> sp; ret_popped;");
  check_agreement(assembled("call @deep -> sp; quit; routine deep 0;" + body), {});
}

TEST_CASE("where executable memory is refused, the interpreter plays the same game") {
  const Story story = story_in(tutorial_story());
  const SideBySide plan{.commands = {"look", "take all", "n", "i"}};
  Agreement refused;
  without_executable_memory([&] { refused = play_side_by_side(story, plan); });
  CHECK(refused.compiled_bytes == 0);
  CHECK(refused.difference == "");
  CHECK(refused.text == check_agreement(story, plan));
}

TEST_CASE("no page is writable and executable while compiled code exists") {
  struct NoDice final : RandomSource {
    int draw(int /*range*/) override { return 1; }
    void make_predictable(int /*seed*/) override {}
    void reset() override {}
  } dice;
  const Story story = story_in(tutorial_story());
  Program program(story, Execution::compile_everything);
  const Blorb none;
  Machine(program, none, dice, {}).run(1'000'000);
  CHECK((program.compiled_bytes() > 0) == host_compiles);
  for (const std::string& mapping : lines_of("/proc/self/maps"))
    CHECK_THAT(mapping, !Catch::Contains(" rwx"));
}

}  // namespace
}  // namespace twinlamp::zmachine
