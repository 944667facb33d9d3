// A story file has no field for its title or author, but nearly every story prints them in a banner
// when it starts, and again in answer to VERSION:
//
//   THE SALT ROAD
//   An Interactive Journey by Ada Marsh
//   Release 2 / Serial number 990412
#pragma once

#include <optional>
#include <string>

#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

struct Banner {
  std::string title;
  std::string author;    ///< May be empty.
  std::string headline;  ///< May be empty.
};

/// Empty unless the text has a line of release and serial numbers, with a title above it. The title
/// is the nearest line in bold. If there is none and the text `starts_with_banner`, it is the
/// first.
std::optional<Banner> find_banner(const StyledText& text, bool starts_with_banner);

/// Plays the first moments of a new game, which touch no file.
std::optional<Banner> read_banner(const Cartridge& story);

}  // namespace twinlamp
