// Everything that is stored for a player, as values, with its stored form. Each form carries a
// version, and each `decode_` function throws `BadInput` if the bytes are damaged or too new.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/player/map/room_map.hpp"
#include "twinlamp/session/player/saves/lineage.hpp"

namespace twinlamp {

/// One unwrapped line of what the player has read.
struct Paragraph {
  StyledText prose;
  std::size_t typed_from = std::string::npos;  ///< The player typed the bytes from here on.
  bool notice = false;                         ///< Twinlamp speaks, and not the cartridge.
  bool new_page = false;                       ///< The window was wiped just before.
  /// The name of an illustration. The paragraph is then a notice with its text alternative, for a
  /// frontend that does not draw it.
  std::string picture;
  bool operator==(const Paragraph&) const = default;
};

/// How far a game has got, for the menu and the list of saves.
struct Progress {
  std::string room;
  std::optional<int> score;
  int moves = 0;
  std::int64_t play_ms = 0;
  std::int64_t saved_ms = 0;  ///< Since 1970.
  bool ended = false;         ///< The game has come to a real ending.
  /// It stopped, and the Twinlamp that saved it did not tell an ending from a player who quit.
  bool may_have_quit = false;
};

struct SaveSummary {
  std::string name;  ///< Empty for an autosave.
  Progress progress;
  /// A save that was stored without one gets a revision from its checksum.
  Lineage lineage;
};

/// A moment to which undo can go back.
struct SavedStep {
  std::string input;  ///< What the player did next, as undo reports it.
  std::string snapshot;
  Paragraph prompt;
  int turns = 0;
  std::string build;  ///< As in `SavedGame`.
};

/// A transcript or record that is being written.
struct LogFile {
  std::string name;                 ///< From `Storage::locate`.
  std::optional<std::size_t> size;  ///< What it held when the game was saved, if that is known.
};

/// By `Log::name`.
using LogFiles = std::map<std::string, LogFile, std::less<>>;

struct SavedGame {
  SaveSummary summary;
  std::string snapshot;
  ScreenSize screen;       ///< As the cartridge was told it.
  std::string story_save;  ///< What the cartridge's own SAVE gave, if that made this save.
  std::vector<Paragraph> history;
  std::vector<SavedStep> undo;
  std::vector<std::string> typed;
  RoomMap map;
  LogFiles logs;
  /// The `Cartridge::build` that the snapshot is of. It is empty for a world, and in a save from
  /// before builds were recorded.
  std::string build;
};

std::string encode(const SavedGame& game);
/// Whether the bytes start as a saved game does, even a damaged one.
bool is_saved_game(std::string_view bytes);
SavedGame decode_saved_game(std::string_view bytes);
SaveSummary decode_save_summary(std::string_view bytes);

/// What a player has done in a cartridge that no undo or restore takes back.
struct Honours {
  std::set<std::string> achievements;
  int deaths = 0;
  /// Those of the deaths that sync has counted, in batches with random ids. Two machines add up
  /// their deaths by joining these, which counts none twice however often it is done.
  std::map<std::uint64_t, int> counted_deaths;
  bool operator==(const Honours&) const = default;
};

std::string encode(const Honours& honours);
Honours decode_honours(std::string_view bytes);

}  // namespace twinlamp
