// Which parts of a world its games have reached.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "twinlamp/session/authoring/checks/checks.hpp"

namespace twinlamp {

struct CoveredKind {
  std::string name;  ///< "rooms", "rules", "topics", "hints" or "endings".
  std::size_t total = 0;
  std::vector<Finding> unreached;  ///< Each message is the part's name.
};

class Coverage {
 public:
  /// Throws `BadInput` if the path is not a sound world.
  explicit Coverage(const std::filesystem::path& path, const LoadOptions& options = {});

  /// Plays a script, a RegTest file, a blessed transcript, or a folder of them. Whether the
  /// tests' checks hold does not matter here. Throws `BadInput`.
  void play(const std::filesystem::path& tests);

  std::vector<CoveredKind> so_far() const;
  /// The message of each rule that failed, once. A turn that failed counts as reaching nothing.
  const std::vector<std::string>& failures() const;

 private:
  class Tally;
  std::shared_ptr<Tally> tally_;
};

}  // namespace twinlamp
