// What the menu shows of the chosen cartridge: its cover, credits, headline, progress and blurb.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "twinlamp/frontends/terminal/backdrop.hpp"
#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/session/player/play/play.hpp"
#include "twinlamp/session/player/shelf/describing.hpp"

namespace twinlamp::frontends {

class EntryPane {
 public:
  explicit EntryPane(Desk& desk) : desk_(desk) {}

  /// The cover and the blurb are in the cartridge, and show only once it has been loaded.
  bool has_loaded(const ShelfEntry& entry) const { return loaded_from_ == entry.card.path; }
  void load(const ShelfEntry& entry);
  /// Call this when the cartridge may have changed.
  void unload() { loaded_from_.clear(); }

  void paint(Canvas& canvas, Area area, const ShelfEntry& entry);
  /// All of the text, for a window or a blurb that leaves no room for it in the pane.
  Page page_for(const ShelfEntry& entry) const;

 private:
  std::vector<EntryLine> lines_for(const ShelfEntry& entry) const;
  Look look_of(EntryLine::Part part) const;
  /// Gives how many rows it took.
  int paint_cover(Canvas& canvas, Area most);

  Desk& desk_;
  std::filesystem::path loaded_from_;
  std::shared_ptr<const Cartridge> cartridge_;  ///< Null if it could not be loaded.
  std::optional<Backdrop> cover_;               ///< Empty unless there is one that can be drawn.
};

}  // namespace twinlamp::frontends
