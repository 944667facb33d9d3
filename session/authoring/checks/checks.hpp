// What can be seen to be wrong with a world without playing it. Each check errs towards silence:
// whatever a script names, or a rule passes around, is taken to be used.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "twinlamp/session/cartridges/loading.hpp"

namespace twinlamp {

struct Finding {
  std::string place;  ///< "file:line:column".
  std::string message;
};

/// In the order of their places. Throws `BadInput` with every mistake if the world does not load.
std::vector<Finding> check_world(const std::filesystem::path& path,
                                 const LoadOptions& options = {});

/// For each room, the nouns of its prose that name nothing. These are advice and not faults: the
/// parser tells a player that they are not important.
std::vector<Finding> unnamed_nouns(const std::filesystem::path& path,
                                   const LoadOptions& options = {});

}  // namespace twinlamp
