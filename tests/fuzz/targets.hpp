// A fuzz target for each parser. It takes any bytes, and may refuse them with `BadInput` and in no
// other way.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twinlamp::testing {

using Samples = std::vector<std::string>;

struct FuzzTarget {
  std::string_view name;
  Samples (*samples)();  ///< Sound inputs of our own to start from.
  void (*feed)(const std::string& bytes);
};

std::vector<FuzzTarget> story_targets();
std::vector<FuzzTarget> script_targets();
std::vector<FuzzTarget> world_targets();

inline std::vector<FuzzTarget> all_fuzz_targets() {
  std::vector<FuzzTarget> all;
  for (const auto& group : {story_targets(), script_targets(), world_targets()}) {
    all.insert(all.end(), group.begin(), group.end());
  }
  return all;
}

}  // namespace twinlamp::testing
