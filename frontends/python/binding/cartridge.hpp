// Python's `Cartridge`. It remembers how it was loaded, so that a pickle can load it again.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "twinlamp/session/transcripts/episodes/episode.hpp"

namespace twinlamp::python {

struct LoadedCartridge {
  std::filesystem::path name;  ///< An id, or an absolute path.
  std::string language;
  std::optional<std::filesystem::path> story;
  std::shared_ptr<const StudiedCartridge> studied;
};

}  // namespace twinlamp::python
