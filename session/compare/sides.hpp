// What is compared: a cartridge or a saved transcript on each side.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "twinlamp/session/compare/difference.hpp"
#include "twinlamp/session/transcripts/transcript.hpp"

namespace twinlamp {

/// Holds one or the other.
struct Side {
  std::string name;
  std::shared_ptr<const Cartridge> cartridge;
  std::shared_ptr<const Transcript> transcript;
};

/// Each name is a path or a cartridge's id. A port borrows from `story` if that is given, and
/// otherwise may borrow from the other side. Throws `BadInput`.
Both<Side> load_sides(const Both<std::string>& names,
                      const std::optional<std::filesystem::path>& story = {});

}  // namespace twinlamp
