#include "twinlamp/frontends/web/engine/browser_storage.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends::web {
namespace {

constexpr std::string_view story_data = "data/";

std::string save_key(std::string_view name) { return fmt::format("saves/{}", name); }
std::string file_key(std::string_view name) { return fmt::format("files/{}", name); }

}  // namespace

const std::string* BrowserStorage::find(std::string_view key) const {
  const auto found = entries_.find(key);
  return found == entries_.end() ? nullptr : &found->second;
}

std::string& BrowserStorage::entry_to_change(const std::string& key) {
  changed_.insert(key);
  return entries_[key];
}

void BrowserStorage::set(const std::string& key, std::string_view bytes) {
  entry_to_change(key) = bytes;
}

void BrowserStorage::erase(const std::string& key) {
  if (entries_.erase(key) != 0) changed_.insert(key);
}

std::vector<std::string> BrowserStorage::names_after(std::string_view prefix) const {
  std::vector<std::string> names;
  for (const auto& [key, bytes] : entries_) {
    if (key.starts_with(prefix)) names.push_back(key.substr(prefix.size()));
  }
  return names;
}

std::vector<std::string> BrowserStorage::files() const {
  std::vector<std::string> names = names_after(file_key(""));
  std::erase_if(names, [](const std::string& name) { return name.starts_with(story_data); });
  return names;
}

std::string BrowserStorage::add_file(const std::string& name, std::string_view bytes) {
  const std::string wanted = printable(trimmed(name));
  std::string free = wanted;
  for (int copy = 2; find(file_key(free)); ++copy) free = fmt::format("{}-{}", copy, wanted);
  set(file_key(free), bytes);
  return free;
}

std::string BrowserStorage::keep_aside(const std::string& key, const std::string& file,
                                       std::string_view cause) {
  const std::string name = add_file(file, entries_.at(key));
  erase(key);
  return fmt::format("The stored {} cannot be used: {}. It is kept as {}, under Saves.", key, cause,
                     name);
}

std::vector<std::string> BrowserStorage::offer_autosaves(
    const std::function<void(SavedGame)>& resume) {
  try {
    if (const std::string* bytes = find("autosave")) resume(decode_saved_game(*bytes));
    return {};
  } catch (const BadInput& error) {
    return {keep_aside("autosave", "autosave.save", error.what())};
  }
}

std::vector<SaveSummary> BrowserStorage::saves() const {
  std::vector<SaveSummary> saves;
  for (const std::string& name : names_after(save_key(""))) {
    try {
      saves.push_back(decode_save_summary(*find(save_key(name))));
    } catch (const BadInput&) {
      saves.push_back({name, {.room = "damaged"}});
    }
  }
  std::ranges::stable_sort(saves, std::greater(),
                           [](const SaveSummary& save) { return save.progress.saved_ms; });
  return saves;
}

bool BrowserStorage::has_save(std::string_view name) const { return find(save_key(name)); }

SavedGame BrowserStorage::read_save(std::string_view name) const {
  try {
    return decode_saved_game(entries_.at(save_key(name)));
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", name, error.what()));
  }
}

void BrowserStorage::write_save(const SavedGame& game) {
  set(save_key(game.summary.name), encode(game));
}

void BrowserStorage::delete_save(std::string_view name) { erase(save_key(name)); }

Honours BrowserStorage::read_honours() {
  try {
    const std::string* bytes = find("honours");
    return bytes ? decode_honours(*bytes) : Honours{};
  } catch (const BadInput& error) {
    throw BadInput(keep_aside("honours", "honours.json", error.what()));
  }
}

std::string BrowserStorage::locate(NamedBy chooser, std::string_view name) {
  if (chooser != NamedBy::story) return std::string(name);
  return fmt::format("{}{}", story_data, printable(lower_case(name)));
}

std::size_t BrowserStorage::file_size(const std::string& file) const {
  const std::string* bytes = find(file_key(file));
  return bytes ? bytes->size() : 0;
}

std::string BrowserStorage::read_file(const std::string& file) const {
  if (const std::string* bytes = find(file_key(file))) return *bytes;
  throw BadInput(fmt::format("{}: this page has no such file. Saves can open one.", file));
}

void BrowserStorage::write_file(const std::string& file, std::string_view contents) {
  set(file_key(file), contents);
  if (!contents.empty() && !file.starts_with(story_data)) written_.push_back(file);
}

void BrowserStorage::append_to_file(const std::string& file, std::string_view text) {
  entry_to_change(file_key(file)) += text;
}

void BrowserStorage::shorten_file(const std::string& file, std::size_t size) {
  entry_to_change(file_key(file)).resize(size);
}

}  // namespace twinlamp::frontends::web
