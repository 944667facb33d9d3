// Finds the Blorb that goes with a story: the one in its folder that has its name, in any letter
// case.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp {

inline constexpr std::size_t largest_blorb = 128 * megabyte;

/// Lists each folder once, so that one finder serves a whole batch of stories.
class ResourceFinder {
 public:
  std::optional<std::filesystem::path> beside(const std::filesystem::path& story);

 private:
  using BlorbsByStem = std::multimap<std::string, std::filesystem::path>;

  std::map<std::filesystem::path, BlorbsByStem> folders_;
};

}  // namespace twinlamp
