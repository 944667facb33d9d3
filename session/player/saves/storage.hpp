// All that `Play` needs in order to keep one cartridge's games. `SaveFolder` keeps them on the
// disk; a browser's storage or a server can stand in its place. Whatever fails throws `BadInput`,
// with words that the player can be shown.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/saves/records.hpp"

namespace twinlamp {

/// Who chose a file's name, which decides where the file is.
enum class NamedBy {
  player,    ///< As typed. It can be anywhere that the player may write.
  twinlamp,  ///< Such as "transcript.txt". It is kept with the cartridge's saves.
  story,     ///< Any text at all. It is kept with the saves, and can replace none of them.
};

class Storage {
 public:
  virtual ~Storage() = default;

  /// Offers each autosave to `resume`, newest first, until it does not throw `BadInput`. Those that
  /// it refuses must be kept. The result tells the player of each.
  virtual std::vector<std::string> offer_autosaves(
      const std::function<void(SavedGame)>& resume) = 0;
  virtual void write_autosave(const SavedGame& game) = 0;

  /// The named saves, newest first.
  virtual std::vector<SaveSummary> saves() const = 0;
  virtual bool has_save(std::string_view name) const = 0;
  virtual SavedGame read_save(std::string_view name) const = 0;
  virtual void write_save(const SavedGame& game) = 0;
  virtual void delete_save(std::string_view name) = 0;

  virtual Honours read_honours() = 0;
  virtual void write_honours(const Honours& honours) = 0;

  // Files are transcripts, records, Quetzal saves and a story's own data.

  /// The full name that the functions below take, and that the player is shown.
  virtual std::string locate(NamedBy chooser, std::string_view name) = 0;
  /// 0 if writing there would lose nothing: there is no such file, or it is a pipe.
  virtual std::size_t file_size(const std::string& file) const = 0;
  virtual std::string read_file(const std::string& file) const = 0;
  virtual void write_file(const std::string& file, std::string_view contents) = 0;
  /// Makes the file if it is new.
  virtual void append_to_file(const std::string& file, std::string_view text) = 0;
  virtual void shorten_file(const std::string& file, std::size_t size) = 0;
};

}  // namespace twinlamp
