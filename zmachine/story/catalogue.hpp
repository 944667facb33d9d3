// The one table of what is known about particular stories: their titles, and their quirks.
#pragma once

#include <optional>
#include <string_view>

#include "twinlamp/zmachine/story/story.hpp"

namespace twinlamp::zmachine {

/// The computers that Infocom's interpreters ran on, as the header numbers them (11.1.3).
enum class Interpreter : Byte { decsystem20 = 1, apple_iie = 2, amiga = 4, ibm_pc = 6 };

struct Quirks {
  /// A newline interrupt fires after the cursor has moved down, and not before (8.8.3.2.2.1).
  bool late_newline_interrupt = false;
  /// The computer on which the story serves a player best, with a whole screen and without one.
  std::optional<Interpreter> interpreter_on_screen;
  std::optional<Interpreter> interpreter_in_plain_text;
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
