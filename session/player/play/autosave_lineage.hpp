// The lineage of the game in play. A game that is opened and left without being played keeps its
// revision, so that looking at it on one machine is no rival to playing it on another.
#pragma once

#include <cstdint>
#include <optional>

#include "twinlamp/session/player/saves/records.hpp"

namespace twinlamp {

/// Each `moment` is `Playthrough::next_moment`, which goes up with every line or key.
class AutosaveLineage {
 public:
  /// The game is now exactly the one that has this summary.
  void start_from(const SaveSummary& summary, std::uint64_t moment) {
    start_ = summary.lineage;
    play_ms_at_start_ = summary.progress.play_ms;
    unchanged_at_ = moment;
    changed_ = {.revision = new_revision()};
    changed_.succeed(start_);
  }

  bool has_changed(std::uint64_t moment) const { return unchanged_at_ != moment; }
  /// For a change that is no line or key, such as an undo.
  void note_change() { unchanged_at_.reset(); }
  /// All inputs from the moment `first` on have been taken back.
  void note_taken_back(std::uint64_t first, std::uint64_t moment) {
    if (unchanged_at_ == first) unchanged_at_ = moment;
  }
  /// If this game is played on, it takes the place of that one too.
  void prefer_to(const Lineage& rival) { changed_.succeed(rival); }

  /// Gives an autosave its lineage. No two states of a game get the same revision, and so one that
  /// keeps its revision keeps its play time too.
  void stamp(SaveSummary& autosave, std::uint64_t moment) {
    if (has_changed(moment)) {
      changed_.revision += 2;  // It stays odd, and so is never 0.
      autosave.lineage = changed_;
    } else {
      autosave.lineage = start_;
      autosave.progress.play_ms = play_ms_at_start_;
    }
  }

 private:
  Lineage start_;
  std::int64_t play_ms_at_start_ = 0;
  Lineage changed_;
  std::optional<std::uint64_t> unchanged_at_;
};

}  // namespace twinlamp
