#include "twinlamp/session/authoring/checks/checks.hpp"

#include <algorithm>

#include "twinlamp/session/authoring/checks/findings.hpp"
#include "twinlamp/session/authoring/own_world.hpp"

namespace twinlamp {

std::vector<Finding> Findings::in_order() && {
  std::ranges::stable_sort(found_, {}, [](const auto& finding) { return finding.first.order(); });
  std::vector<Finding> findings;
  for (auto& [place, message] : found_) findings.push_back({to_string(place), std::move(message)});
  return findings;
}

std::vector<Finding> check_world(const std::filesystem::path& path, const LoadOptions& options) {
  const auto world = load_own_world(path, options);
  const Usage usage = Usage::of_whole(*world);
  Findings findings;
  check_logic(*world, usage, findings);
  if (uses_library(*world)) {
    check_places(*world, usage, findings);
    check_score(*world, findings);
  }
  return std::move(findings).in_order();
}

}  // namespace twinlamp
