// The one table of what is known about particular stories: their titles, and their quirks.
#pragma once

#include <string_view>

#include "twinlamp/zmachine/story/story.hpp"

namespace twinlamp::zmachine {

struct Quirks {
  /// A newline interrupt fires after the cursor has moved down, and not before (8.8.3.2.2.1).
  bool late_newline_interrupt = false;
};

struct CatalogueEntry {
  std::string_view title;
  std::string_view releases;  ///< Each as "release.serial", with spaces between.
  std::string_view author = "Infocom";
  Quirks quirks;
};

/// Null for a story that is not in the catalogue.
const CatalogueEntry* find_in_catalogue(const StoryIdentity& identity);

}  // namespace twinlamp::zmachine
