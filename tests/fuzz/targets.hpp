// A fuzz target for each parser. It takes any bytes, and may refuse them with `BadInput` and in no
// other way.
#pragma once

#include <algorithm>
#include <stdexcept>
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

inline void require_plain_text(std::string_view reply) {
  if (std::ranges::any_of(reply, [](unsigned char byte) { return byte < ' ' && byte != '\n'; })) {
    throw std::logic_error("a control character reached the reply");
  }
}

std::vector<FuzzTarget> story_targets();
std::vector<FuzzTarget> script_targets();
std::vector<FuzzTarget> world_targets();
std::vector<FuzzTarget> player_targets();

inline std::vector<FuzzTarget> all_fuzz_targets() {
  std::vector<FuzzTarget> all;
  for (const auto& group : {story_targets(), script_targets(), world_targets(), player_targets()}) {
    all.insert(all.end(), group.begin(), group.end());
  }
  return all;
}

}  // namespace twinlamp::testing
