#include "twinlamp/session/authoring/checks/checks.hpp"

#include <algorithm>
#include <memory>

#include "twinlamp/session/authoring/checks/findings.hpp"
#include "twinlamp/session/authoring/own_world.hpp"
#include "twinlamp/session/cartridges/world/world_media.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"

namespace twinlamp {

std::vector<Finding> Findings::in_order() && {
  std::ranges::stable_sort(found_, {}, [](const auto& finding) { return finding.first.order(); });
  std::vector<Finding> findings;
  for (auto& [place, message] : found_) findings.push_back({to_string(place), std::move(message)});
  return findings;
}

native::SourceLocation place_of(const native::World& world, const native::Code& code) {
  return {std::make_shared<const std::string>(world.files[code.file]), code.line, 1};
}

std::vector<Finding> check_world(const std::filesystem::path& path, const LoadOptions& options) {
  const auto world = load_own_world(path, options);
  const Usage usage = Usage::of_whole(*world);
  Findings findings;
  check_logic(*world, usage, findings);
  check_locals(*world, findings);
  check_numbers(*world, findings);
  check_edition(*world, usage, findings);
  if (is_world_source(path)) {
    read_media(*world, path, [&](const native::MediaFile& file, const std::string& problem) {
      findings.add(file.place, problem);
    });
  }
  if (uses_library(*world)) {
    check_places(*world, usage, findings);
    check_locks(*world, usage, findings);
    check_score(*world, findings);
  }
  return std::move(findings).in_order();
}

}  // namespace twinlamp
