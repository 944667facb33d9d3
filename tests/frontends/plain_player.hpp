// A player with a home of their own, who plays in plain mode.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "support/process.hpp"

namespace twinlamp::testing {

/// One of the stories whose source is in the folder `terminal`.
inline std::string test_story(const std::string& name) {
  return build_path("tests/frontends/" + name + ".z5");
}

struct PlainPlayer {
  ScratchFolder home;

  Outcome run(std::vector<std::string> arguments, std::string_view input = "") const {
    return run_twinlamp(std::move(arguments), input, home.path());
  }
  std::string play(std::string_view input, const std::string& cartridge = probe_story()) const {
    const Outcome outcome = run({"play", "--plain", cartridge}, input);
    CHECK(outcome.exit_code == 0);
    return outcome.output;
  }
  /// The folder of the one cartridge played.
  std::filesystem::path folder() const {
    return *std::filesystem::directory_iterator(home.path() / "data/twinlamp");
  }
};

}  // namespace twinlamp::testing
