#include "twinlamp/session/player/saves/save_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view save_extension = ".save";
constexpr std::string_view deletions_folder = "deleted";
constexpr std::string_view honours_file = "honours.json";

template <class Decode>
auto decode_file(const fs::path& file, Decode decode) {
  const std::string bytes = read_file(file);
  try {
    return decode(bytes);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", file.string(), error.what()));
  }
}

SaveSummary summary_of(const fs::path& file) {
  try {
    return decode_file(file, decode_save_summary);
  } catch (const BadInput&) {
    return {.progress = {.room = "damaged"}};
  }
}

}  // namespace

SaveFolder::SaveFolder(fs::path path, std::string_view title, Use use)
    : path_(std::move(path)), autosaves_(path_) {
  try {
    make_private_folder(path_);
  } catch (const BadInput&) {
    return;  // Each write then fails in its turn, and says so.
  }
  turn_.reset(std::fopen(path_.c_str(), "re"));
  if (turn_) flock(fileno(turn_.get()), LOCK_EX);
  // The system drops the lock when this program ends, however it ends.
  lock_.reset(std::fopen((path_ / "lock").c_str(), "ae"));
  if (lock_ && flock(fileno(lock_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw FolderInUse(
        fmt::format("{} is already being played in another Twinlamp", printable(title)));
  }
  if (use == Use::play) turn_.reset();
}

fs::path SaveFolder::save_path(std::string_view name) const {
  // A file that a player has copied or renamed goes by its own name, so no two saves share one.
  const fs::path literal = path_ / "saves" / std::string(name).append(save_extension);
  if (name.find('/') == std::string_view::npos && is_file(literal)) return literal;
  return path_ / "saves" / file_name_for(name).append(save_extension);
}

std::vector<SaveSummary> SaveFolder::saves() const {
  std::vector<SaveSummary> saves;
  for (const fs::path& file : paths_in(path_ / "saves")) {
    if (file.extension() != save_extension) continue;
    SaveSummary& save = saves.emplace_back(summary_of(file));
    if (save_path(save.name) != file) save.name = printable(file.stem().string());
  }
  std::ranges::stable_sort(saves, std::greater(),
                           [](const SaveSummary& save) { return save.progress.saved_ms; });
  return saves;
}

bool SaveFolder::has_save(std::string_view name) const { return is_there(save_path(name)); }

SavedGame SaveFolder::read_save(std::string_view name) const {
  return decode_file(save_path(name), decode_saved_game);
}

void SaveFolder::write_save(const SavedGame& game) {
  if (to_characters(game.summary.name).size() > longest_name) {
    throw BadInput(fmt::format("a save's name can have {} characters at most", longest_name));
  }
  make_private_folder(path_ / "saves");
  const fs::path file = save_path(game.summary.name);
  SavedGame stored = game;
  stored.summary.lineage = {new_revision()};
  if (is_file(file)) stored.summary.lineage.succeed(summary_of(file).lineage);
  replace_file(file, encode(stored));
  ++named_changes_;
}

void SaveFolder::delete_save(std::string_view name) {
  const fs::path file = save_path(name);
  SavedGame note{.summary = summary_of(file)};
  note.summary.name = name;
  std::error_code error;
  fs::remove(file, error);
  if (error) throw BadInput(fmt::format("{}: {}", file.string(), error.message()));
  ++named_changes_;
  const Revision revision = note.summary.lineage.revision;
  if (revision == 0 || !is_folder(path_ / deletions_folder)) return;
  replace_file(path_ / deletions_folder / fmt::format("{:016x}", new_revision()), encode(note));
}

void SaveFolder::start_noting_deletions() { make_private_folder(path_ / deletions_folder); }

void SaveFolder::take_deletions(const std::function<void(const SaveSummary&)>& heed) {
  for (const fs::path& file : paths_in(path_ / deletions_folder)) {
    const SaveSummary deleted = summary_of(file);
    if (deleted.lineage.revision != 0) heed(deleted);
    std::error_code heeded_again_later;
    fs::remove(file, heeded_again_later);
  }
}

void SaveFolder::receive_save(const SavedGame& game) {
  make_private_folder(path_ / "saves");
  if (has_save(game.summary.name)) withdraw_save(game.summary.name);
  replace_file(save_path(game.summary.name), encode(game));
}

void SaveFolder::withdraw_save(std::string_view name) {
  const fs::path file = save_path(name);
  make_private_folder(path_ / "replaced");
  std::error_code error;
  fs::rename(file, path_ / "replaced" / file.filename(), error);
  if (error) throw BadInput(fmt::format("{}: {}", file.string(), error.message()));
}

Honours SaveFolder::read_honours() {
  const fs::path file = path_ / honours_file;
  if (!is_there(file)) return {};
  try {
    return decode_file(file, decode_honours);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}. It is kept as {}", error.what(), keep_aside(file).string()));
  }
}

void SaveFolder::write_honours(const Honours& honours) {
  replace_file(path_ / honours_file, encode(honours));
}

std::string SaveFolder::locate(NamedBy chooser, std::string_view name) {
  if (chooser == NamedBy::twinlamp) return path_ / name;
  if (chooser == NamedBy::player) {
    std::error_code no_current_folder;
    const fs::path absolute = fs::absolute(typed_path(name), no_current_folder);
    return no_current_folder ? typed_path(name) : absolute;
  }
  make_private_folder(path_ / "files");
  return path_ / "files" / file_name_for(lower_case(name));
}

std::size_t SaveFolder::file_size(const std::string& file) const {
  std::error_code gone;
  const std::uintmax_t size = would_be_replaced(file) ? fs::file_size(file, gone) : 0;
  return gone ? 0 : size;
}

std::string SaveFolder::read_file(const std::string& file) const {
  return twinlamp::read_file(file);
}

void SaveFolder::write_file(const std::string& file, std::string_view contents) {
  replace_file(file, contents);
}

void SaveFolder::append_to_file(const std::string& file, std::string_view text) {
  std::error_code absent;
  if (!fs::is_fifo(file, absent)) return twinlamp::append_to_file(file, text);
  // A pipe stays open, or its reader would take the first pause for the end. Opening one that has
  // no reader must fail, and not wait for ever.
  OpenFile& pipe = pipes_.try_emplace(file, nullptr, std::fclose).first->second;
  if (!pipe) {
    const int descriptor = open(file.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0 && fcntl(descriptor, F_SETFL, 0) == 0) pipe.reset(fdopen(descriptor, "w"));
  }
  if (!pipe || std::fwrite(text.data(), 1, text.size(), pipe.get()) != text.size() ||
      std::fflush(pipe.get()) != 0) {
    pipes_.erase(file);
    throw BadInput(fmt::format("{}: nothing is reading from this pipe", file));
  }
}

void SaveFolder::shorten_file(const std::string& file, std::size_t size) {
  std::error_code error;
  fs::resize_file(file, size, error);
  if (error) throw BadInput(fmt::format("{}: {}", file, error.message()));
}

}  // namespace twinlamp
