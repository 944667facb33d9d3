#include "twinlamp/session/player/saves/autosaves.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/saves/quit_command.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view being_written = "autosave.tmp";
constexpr std::string_view unsynced = "autosave.unsynced";
constexpr std::string_view syncing = "autosave.syncing";
constexpr std::string_view current = "autosave";
constexpr std::string_view previous = "autosave.previous";
constexpr std::array newest_first{unsynced, syncing, current, previous};

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_unsynced(const fs::path& path, std::string_view bytes) {
  std::FILE* file = std::fopen(path.c_str(), "wbe");
  if (file == nullptr) return last_error();
  const bool whole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && whole ? std::error_code() : last_error();
}

std::error_code sync(const fs::path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return last_error();
  const std::error_code error = fsync(file) == 0 ? std::error_code() : last_error();
  close(file);
  return error;
}

std::error_code promote(const fs::path& folder) {
  std::error_code error;
  fs::rename(folder / unsynced, folder / syncing, error);
  if (error) return {};  // The last round took this file already.
  if ((error = sync(folder / syncing))) return error;
  fs::rename(folder / current, folder / previous, error);  // The first has none before it.
  fs::rename(folder / syncing, folder / current, error);
  return error ? error : sync(folder);
}

}  // namespace

std::optional<Progress> autosaved_progress(const fs::path& folder) {
  for (const std::string_view name : newest_first) {
    if (!is_there(folder / name)) continue;
    try {
      const std::string bytes = read_file(folder / name);
      Progress progress = decode_save_summary(bytes).progress;
      if (progress.may_have_quit)
        progress.ended = !find_quit_command(decode_saved_game(bytes).undo);
      return progress;
    } catch (const BadInput&) {
      continue;  // Playing the cartridge reports the damage.
    }
  }
  return std::nullopt;
}

std::optional<std::string> read_newest_autosave(const fs::path& folder) {
  // If it is renamed meanwhile, it is found under a later name.
  for (const std::string_view name : newest_first) {
    try {
      return read_file(folder / name);
    } catch (const BadInput&) {
      if (is_there(folder / name)) throw;
    }
  }
  return std::nullopt;
}

bool was_refused(const fs::path& folder, Revision revision) {
  for (const fs::path& file : paths_in(folder)) {
    const bool is_autosave = file.filename().string().starts_with(current);
    if (!is_autosave || !extension_of(file).starts_with(".damaged")) continue;
    try {
      if (decode_save_summary(read_file(file)).lineage.revision == revision) return true;
    } catch (const BadInput&) {
      continue;  // A whole copy of it would be welcome.
    }
  }
  return false;
}

Autosaves::Autosaves(fs::path folder)
    : folder_(std::move(folder)), syncer_([this] { sync_until_closed(); }) {}

Autosaves::~Autosaves() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_one();
  syncer_.join();
}

std::vector<std::string> Autosaves::offer(const std::function<void(SavedGame)>& resume) const {
  std::vector<std::string> reports;
  for (const std::string_view name : newest_first) {
    if (!is_there(folder_ / name)) continue;
    try {
      resume(decode_saved_game(read_file(folder_ / name)));
      break;
    } catch (const BadInput& error) {
      reports.push_back(fmt::format("An autosave could not be used: {}. It is kept as {}",
                                    error.what(), keep_aside(folder_ / name).string()));
    }
  }
  return reports;
}

void Autosaves::write(const SavedGame& game) {
  std::error_code error = write_unsynced(folder_ / being_written, encode(game));
  if (!error) fs::rename(folder_ / being_written, folder_ / unsynced, error);
  if (error) {
    unlink((folder_ / being_written).c_str());
  } else {
    const std::lock_guard lock(mutex_);
    unsynced_ = true;
    error = std::exchange(sync_error_, {});
  }
  changed_.notify_one();
  if (error) throw BadInput(fmt::format("{}: {}", (folder_ / current).string(), error.message()));
}

void Autosaves::sync_until_closed() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return unsynced_ || closing_; });
    if (!std::exchange(unsynced_, false)) return;
    lock.unlock();
    const std::error_code error = promote(folder_);
    lock.lock();
    sync_error_ = error;
  }
}

}  // namespace twinlamp
