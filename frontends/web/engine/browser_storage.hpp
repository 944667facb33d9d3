// The `Storage` of a game in a browser. A browser's database answers only later, and `Play` cannot
// wait, so all of the game's entries are kept in memory, and the page copies each change to the
// database. The entries have these keys, which every later release must go on reading:
//
//   autosave, honours   as the files of those names in the terminal
//   saves/NAME          a named save
//   files/NAME          a transcript, a record, an export, or a file that the player has opened
//   files/data/NAME     what a story keeps for itself
//   builds/DIGEST       a release of a story (releases.hpp), and `last-build` the latest's digest
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "twinlamp/session/player/saves/storage.hpp"

namespace twinlamp::frontends::web {

class BrowserStorage final : public Storage {
 public:
  using Entries = std::map<std::string, std::string, std::less<>>;

  explicit BrowserStorage(Entries entries) : entries_(std::move(entries)) {}

  /// Null if there is no such entry.
  const std::string* find(std::string_view key) const;
  void set(const std::string& key, std::string_view bytes);
  void erase(const std::string& key);
  /// The keys that have been set or erased since the last call.
  std::set<std::string> take_changes() { return std::exchange(changed_, {}); }

  /// The names of all files but a story's own.
  std::vector<std::string> files() const;
  /// Keeps the bytes as a new file, with a name as like this one as is free, and gives that name.
  std::string add_file(const std::string& name, std::string_view bytes);
  /// The files that have been written whole since the last call, as an export is.
  std::vector<std::string> take_written_files() { return std::exchange(written_, {}); }

  std::vector<std::string> offer_autosaves(const std::function<void(SavedGame)>& resume) override;
  void write_autosave(const SavedGame& game) override { set("autosave", encode(game)); }

  std::vector<SaveSummary> saves() const override;
  bool has_save(std::string_view name) const override;
  SavedGame read_save(std::string_view name) const override;
  void write_save(const SavedGame& game) override;
  void delete_save(std::string_view name) override;

  Honours read_honours() override;
  void write_honours(const Honours& honours) override { set("honours", encode(honours)); }

  std::string locate(NamedBy chooser, std::string_view name) override;
  std::size_t file_size(const std::string& file) const override;
  std::string read_file(const std::string& file) const override;
  void write_file(const std::string& file, std::string_view contents) override;
  void append_to_file(const std::string& file, std::string_view text) override;
  void shorten_file(const std::string& file, std::size_t size) override;

 private:
  std::vector<std::string> names_after(std::string_view prefix) const;
  std::string& entry_to_change(const std::string& key);
  /// Makes an entry that cannot be read a file, and gives a sentence that says so.
  std::string keep_aside(const std::string& key, const std::string& file, std::string_view cause);

  Entries entries_;
  std::set<std::string> changed_;
  std::vector<std::string> written_;
};

}  // namespace twinlamp::frontends::web
