// Named saves, Quetzal files, and the files that a cartridge asks for. Where a name is empty, the
// player is asked for one. Failures throw `BadInput`.
#pragma once

#include <functional>
#include <string>

#include "twinlamp/session/player/play/play.hpp"

namespace twinlamp {

void save_game(Play& play, const std::string& name);
/// `name` is a save's name, its number in the list, or the path of a file to import.
void restore_game(Play& play, const std::string& name);
void delete_save(Play& play, const std::string& name);

/// A story is exported as Quetzal, unless the path ends in ".save". That, and any world's export,
/// is a named save's file. A Quetzal file resumes inside the story's own SAVE, so it is written and
/// read through the story's commands.
void export_game(Play& play, const std::string& path);
void import_game(Play& play, const std::string& path);

/// Opens the log in a file from `Storage::locate`, and calls `then`. If the file holds something
/// else, both wait until the player has agreed.
void open_log(Play& play, const Log& log, const std::string& file,
              const std::function<void()>& then);

/// Answers the wait, or asks the player what is needed to.
void serve_file_wait(Play& play, const FileWait& wait);

}  // namespace twinlamp
