// A `Storage` that touches no disk, as a browser's would not.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/storage.hpp"

namespace twinlamp::testing {

struct MemoryStorage final : Storage {
  std::string autosave;
  std::map<std::string, std::string, std::less<>> named;
  Honours honours;
  std::map<std::string, std::string> files;
  bool full = false;  ///< Autosaves fail.

  std::vector<std::string> offer_autosaves(const std::function<void(SavedGame)>& resume) override {
    if (!autosave.empty()) resume(decode_saved_game(autosave));
    return {};
  }
  void write_autosave(const SavedGame& game) override {
    if (full) throw BadInput("the storage is full");
    autosave = encode(game);
  }

  std::vector<SaveSummary> saves() const override {
    std::vector<SaveSummary> all;
    all.reserve(named.size());
    for (const auto& [name, bytes] : named) all.push_back(decode_save_summary(bytes));
    return all;
  }
  bool has_save(std::string_view name) const override { return named.contains(name); }
  SavedGame read_save(std::string_view name) const override {
    return decode_saved_game(named.at(std::string(name)));
  }
  void write_save(const SavedGame& game) override { named[game.summary.name] = encode(game); }
  void delete_save(std::string_view name) override { named.erase(std::string(name)); }

  Honours read_honours() override { return honours; }
  void write_honours(const Honours& changed) override { honours = changed; }

  std::string locate(NamedBy chooser, std::string_view name) override {
    return (chooser == NamedBy::story ? "story:" : "") + std::string(name);
  }
  std::size_t file_size(const std::string& file) const override {
    return files.contains(file) ? files.at(file).size() : 0;
  }
  std::string read_file(const std::string& file) const override {
    if (!files.contains(file)) throw BadInput(file + ": no such file");
    return files.at(file);
  }
  void write_file(const std::string& file, std::string_view text) override { files[file] = text; }
  void append_to_file(const std::string& file, std::string_view text) override {
    files[file] += text;
  }
  void shorten_file(const std::string& file, std::size_t size) override {
    files[file].resize(size);
  }
};

}  // namespace twinlamp::testing
