// The one table of what is known about particular stories: who wrote them, and their quirks.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "twinlamp/zmachine/story/story.hpp"

namespace twinlamp::zmachine {

/// The computers that Infocom's interpreters ran on, as the header numbers them (11.1.3).
enum class Interpreter : Byte { decsystem20 = 1, apple_iie = 2, amiga = 4, ibm_pc = 6 };

/// A word of a story's code that is replaced in memory, if it is as expected. The file is
/// unchanged.
struct Patch {
  Word address = 0;
  Word expected = 0;
  Word replacement = 0;
};

struct Quirks {
  /// A newline interrupt fires after the cursor has moved down, and not before (8.8.3.2.2.1).
  bool late_newline_interrupt = false;
  /// The computer on which the story serves a player best, with a whole screen and without one.
  std::optional<Interpreter> interpreter_on_screen;
  std::optional<Interpreter> interpreter_in_plain_text;
  /// Only for mistakes that would otherwise stop the game.
  std::span<const Patch> patches;
};

struct Game {
  std::string_view title;
  std::string_view author;
  int year = 0;  ///< In which it was first published, or 0.
  std::string_view subtitle;
};

struct CatalogueEntry {
  Game game;
  std::string_view releases;  ///< Each as "release.serial", with spaces between.
  Quirks quirks;
};

/// Null for a story that is not in the catalogue.
const CatalogueEntry* find_in_catalogue(const StoryIdentity& identity);

}  // namespace twinlamp::zmachine
