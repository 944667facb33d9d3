// Plays each program in programs/ against the dialogue at its foot. See programs/README.md.
#include <sstream>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "dialogue.hpp"
#include "support/paths.hpp"
#include "support/test_blorbs.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;

struct Program {
  std::vector<int> versions;
  ScreenSize screen{.columns = 80, .rows = 24};
  std::string conditions;
  std::vector<std::string> steps;
  std::string dialogue;

  bool given(std::string_view condition) const {
    return conditions.find(condition) != std::string::npos;
  }
};

Program read_program(const fs::path& source) {
  Program program;
  std::istringstream lines(read_file(source));
  for (std::string line; std::getline(lines, line);) {
    std::istringstream values(line.substr(line.find(':') + 1));
    if (line.starts_with("! versions:")) {
      for (int version = 0; values >> version;) program.versions.push_back(version);
    }
    if (line.starts_with("! screen:")) values >> program.screen.columns >> program.screen.rows;
    if (line.starts_with("! given:")) program.conditions = line;
    if (line.starts_with("!> ")) program.steps.push_back(line.substr(3));
    if (line.starts_with('!') && line.find_first_of("|*>=") == 1) program.dialogue += line + '\n';
  }
  return program;
}

std::shared_ptr<const Cartridge> load_as_given(const Program& program, const fs::path& compiled) {
  const ScratchFolder folder;
  std::string story = read_file(compiled);
  if (program.given("blorb")) return load_cartridge(folder.write("a.zblorb", blorb_holding(story)));
  if (program.given("padding")) story += std::string(700, 'x');
  if (program.given("pictures")) folder.write("STORY.BLB", blorb_of_pictures());
  if (program.given("palettes")) folder.write("story.blb", blorb_of_palettes());
  return load_cartridge(folder.write("story" + compiled.extension().string(), story));
}

std::pair<std::string, std::string> first_word_and_rest(const std::string& text) {
  const std::size_t space = text.find(' ');
  return {text.substr(0, space), space == std::string::npos ? "" : text.substr(space + 1)};
}

std::string unescaped(std::string text) {
  for (const auto& [code, meaning] : {std::pair{"\\n", "\n"}, {"\\r", "\r"}}) {
    for (auto at = text.find(code); at != std::string::npos; at = text.find(code)) {
      text.replace(at, 2, meaning);
    }
  }
  return text;
}

enum class Manner { straight, through_snapshots };

/// Takes a program's steps, and writes down the dialogue that really follows.
class Performance {
 public:
  Performance(const Program& program, fs::path compiled, Manner manner)
      : program_(program), compiled_(std::move(compiled)), manner_(manner) {
    start(load_as_given(program, compiled_));
    for (const std::string& step : program.steps) take(step);
  }

  const std::string& dialogue() const { return dialogue_; }

 private:
  void start(std::shared_ptr<const Cartridge> cartridge) {
    cartridge_ = std::move(cartridge);
    session_ = cartridge_->open(options_);
    send(Resume{});
  }

  void take(const std::string& step) {
    dialogue_ += fmt::format("!> {}\n", step);
    const auto [verb, rest] = first_word_and_rest(step);
    if (verb == "show") {
      dialogue_ += look_at(rest);
    } else if (verb == "start") {
      start(load_cartridge(compiled_));
    } else if (verb == "resize") {
      std::istringstream(rest) >> options_.screen.columns >> options_.screen.rows;
      session_->resize(options_.screen);
    } else {
      send(input_for(verb, rest));
    }
  }

  Input input_for(const std::string& verb, const std::string& rest) {
    const auto [first, second] = first_word_and_rest(rest);
    if (verb == "line") return Line{rest};
    if (verb == "until") return Line{second, {key_named(first)}};
    if (verb == "key") return KeyPress{key_named(rest)};
    if (verb == "click") return KeyPress{Key::click, {std::stoi(first), std::stoi(second)}};
    if (verb == "timeout") return Timeout{rest};
    if (verb == "sound-ends") return SoundFinished{rest};
    if (verb == "refuse") return FileAnswer{};
    if (verb == "file") return FileAnswer{true, unescaped(rest)};
    if (verb == "accept") {
      const auto* wait = std::get_if<FileWait>(&session_->wait());
      if (wait != nullptr && !wait->contents.empty()) stored_ = wait->contents;
      return FileAnswer{true, stored_};
    }
    REQUIRE(verb == "resume");
    return Resume{};
  }

  std::string look_at(const std::string& what) const {
    if (what == "boxes") return describe_boxes(session_->screen());
    if (what == "status") return describe_status(session_->status());
    if (what == "styles") return describe_styles(last_text_);
    if (what == "pictures") return describe_pictures(session_->screen(), *cartridge_);
    REQUIRE(what == "grid");
    return describe_grid(session_->screen());
  }

  void send(const Input& input) {
    try {
      const Reply& reply = session_->send(input);
      last_text_ = reply.main;
      if (!program_.given("grid only")) dialogue_ += describe_text(reply.main.text);
      dialogue_ += describe_outcome(reply);
    } catch (const std::exception& error) {
      dialogue_ += fmt::format("!* {}\n", error.what());
    }
    if (manner_ == Manner::through_snapshots) {
      const std::string stored = session_->snapshot().encode();
      session_ = cartridge_->open(options_);
      session_->restore(session_->decode(stored));
    }
  }

  const Program& program_;
  fs::path compiled_;
  Manner manner_;
  SessionOptions options_{.seed = 1,
                          .screen = program_.screen,
                          .step_budget = 200'000,
                          .graphics = program_.given("graphics"),
                          .strict = true};
  std::shared_ptr<const Cartridge> cartridge_;
  std::unique_ptr<Session> session_;
  StyledText last_text_;
  std::string stored_;
  std::string dialogue_;
};

}  // namespace

TEST_CASE("each test program gives its dialogue in every version, and through snapshots") {
  const fs::path folder = source_path("tests/zmachine/programs");
  for (const fs::path& source : fs::recursive_directory_iterator(folder)) {
    if (source.extension() != ".inf") continue;
    DYNAMIC_SECTION(fs::relative(source, folder).string()) {
      const Program program = read_program(source);
      REQUIRE_FALSE(program.versions.empty());
      for (const int version : program.versions) {
        CAPTURE(version);
        const fs::path compiled =
            build_path(fmt::format("tests/zmachine/{}.z{}", source.stem().string(), version));
        REQUIRE(Performance(program, compiled, Manner::straight).dialogue() == program.dialogue);
        REQUIRE(Performance(program, compiled, Manner::through_snapshots).dialogue() ==
                program.dialogue);
      }
    }
  }
}

}  // namespace twinlamp::testing
