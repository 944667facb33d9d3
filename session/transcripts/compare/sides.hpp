// What is compared: a cartridge or a saved transcript on each side.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "twinlamp/session/interface/load_options.hpp"
#include "twinlamp/session/transcripts/compare/difference.hpp"
#include "twinlamp/session/transcripts/transcript.hpp"

namespace twinlamp {

/// Holds one or the other.
struct Side {
  std::string name;
  std::shared_ptr<const Cartridge> cartridge;
  std::shared_ptr<const Transcript> transcript;
};

/// A cartridge or transcript, and what the user called it.
struct SideSource {
  std::string name;
  std::filesystem::path path;
};

/// A port may borrow from the other side, unless `story` gives it one. Throws `BadInput`.
Both<Side> load_sides(const Both<SideSource>& sources, StorySources story = {});

}  // namespace twinlamp
