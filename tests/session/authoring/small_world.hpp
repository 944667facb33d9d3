// A world of two rooms, in which the tests of the author's tools plant faults.
#pragma once

#include <filesystem>
#include <string>

#include <fmt/core.h>

#include "support/paths.hpp"

namespace twinlamp::testing {

/// A key in the yard opens the gate to the lane, which wins. Each part can be replaced.
struct SmallWorld {
  std::string key = "{in: yard}";
  std::string things;
  std::string rooms;
  std::string rest;

  std::filesystem::path write(const ScratchFolder& folder) const {
    return folder.write("small.yaml", fmt::format(R"(player: {{in: yard}}
rooms:
  yard: {{exits: {{north: {{to: lane, door: gate}}}}}}
  lane: {{rules: [{{on: arrive, win: Free.}}]}}
  {}
things:
  gate: {{traits: [door, locked], key: key}}
  key: {}
  {}
{}
)",
                                                  rooms, key, things, rest));
  }
};

}  // namespace twinlamp::testing
