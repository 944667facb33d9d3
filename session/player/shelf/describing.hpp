// The shelf in words, for a frontend to lay out.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "twinlamp/session/player/saves/summaries.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"
#include "twinlamp/session/text/table.hpp"

namespace twinlamp {

/// With its edition, as in "Zork I (release 88)".
std::string describe_title(const ShelfEntry& entry);

/// The room that the player is in, or else "(new)", "(finished)" or "(cannot start)".
std::string describe_place(const ShelfEntry& entry);

/// An entry's cover and blurb are in its cartridge. Null if that cannot be loaded.
std::shared_ptr<const Cartridge> load_to_describe(const ShelfEntry& entry);

struct EntryLine {
  enum class Part { title, headline, text, small_print };

  Part part = Part::text;
  std::string text;  ///< Empty between paragraphs.
};

/// Its title, headline, credits, progress, blurb and release. `cartridge` may be null.
std::vector<EntryLine> describe_entry(const ShelfEntry& entry, const Cartridge* cartridge);

/// Number, title, author, kind, place, score, play time, last played and id.
Table describe_shelf(const std::vector<ShelfEntry>& entries);

}  // namespace twinlamp
