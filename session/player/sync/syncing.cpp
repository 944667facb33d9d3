#include "twinlamp/session/player/sync/syncing.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <set>

#include <fmt/core.h>
#include <sys/file.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/player/sync/exchange.hpp"
#include "twinlamp/session/player/sync/folder_sync.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view news_file = "sync-news.txt";

/// The system drops it when the process ends, however it ends.
class SyncLock {
 public:
  SyncLock(const fs::path& root, std::string_view name)
      : file_(std::fopen((sync_folder(root) / name).c_str(), "ae"), std::fclose) {}

  /// `how` is as for `flock`. Where files cannot be locked, two syncs at once only repeat some
  /// work.
  bool take(int how) {
    return !file_ || flock(fileno(file_.get()), how) == 0 || errno != EWOULDBLOCK;
  }
  void drop() { file_.reset(); }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

void add_once(std::vector<std::string>& lines, std::string line) {
  if (std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
}

class WholeSync {
 public:
  explicit WholeSync(const fs::path& root)
      : root_(root), server_(read_account(root)), store_(root), status_(read_sync_status(root)) {}

  SyncReport run() {
    std::optional<Exchange> exchange;
    const bool is_listed = attempt([&] { exchange.emplace(server_, store_); });
    if (is_listed) attempt([&] { exchange->download(); });
    sync_folders();
    if (is_listed) {
      // Pruning comes first too, since a full server may then have room.
      attempt([&] { exchange->prune(); });
      attempt([&] { exchange->upload(); });
      attempt([&] { exchange->prune(); });
      status_.on_server = exchange->on_server();
      report_.sent = exchange->sent();
      report_.received = exchange->received();
      for (const std::string& problem : exchange->problems()) add_once(report_.problems, problem);
    }
    store_.prune(status_.on_server);
    status_.offline = report_.offline && report_.problems.empty();
    status_.problem =
        report_.problems.empty() ? report_.offline.value_or("") : report_.problems.front();
    if (is_logged_in(root_)) store_sync_status(root_, status_);
    return report_;
  }

 private:
  template <class Step>
  bool attempt(Step step) {
    if (report_.offline) return false;
    try {
      step();
      return true;
    } catch (const Offline& error) {
      report_.offline = error.what();
    } catch (const BadInput& error) {
      add_once(report_.problems, error.what());
    }
    return false;
  }

  void sync_folders() {
    store_ = VersionStore(root_);  // A game in play may have added to it meanwhile.
    std::set<std::string> keys_here;
    for (const SyncedGame& game : synced_games(root_, store_.versions())) {
      keys_here.insert(game.keys.begin(), game.keys.end());
      try {
        sync_folder_of(game);
      } catch (const FolderInUse&) {
        tell(game.title, "It is being played, and is synced when it is left.");
      } catch (const BadInput& error) {
        add_once(report_.problems, error.what());
      }
    }
    for (const auto& [id, version] : store_.versions().all()) {
      const bool is_game = id.kind == VersionKind::autosave || id.kind == VersionKind::save;
      if (!is_game || keys_here.contains(id.game) || store_.versions().is_replaced(version))
        continue;
      tell(version.title,
           version.of_story
               ? "Some saves wait until you add the story, in the build that made them."
               : "Some saves wait until you add the world.");
    }
  }

  void sync_folder_of(const SyncedGame& game) {
    SaveFolder folder(game.folder, game.title, SaveFolder::Use::brief);
    FolderSync sync(store_, folder, game);
    sync.exchange();
    sync.take_newer_autosave();
    for (const std::string& news : sync.news()) {
      tell(game.title, news);
      append_to_file(game.folder / news_file, news + '\n');
    }
    for (const RivalGame& rival : sync.rivals()) {
      tell(game.title,
           fmt::format("It was also played on {}. Both games are kept as saves, and you "
                       "choose when you next play.",
                       rival.machine));
    }
  }

  void tell(const std::string& title, std::string_view news) {
    add_once(report_.news, fmt::format("{}: {}", printable(title), news));
  }

  fs::path root_;
  WebDavFolder server_;
  VersionStore store_;
  SyncStatus status_;
  SyncReport report_;
};

}  // namespace

SyncReport sync_saves(const fs::path& root) {
  SyncLock running(root, "running");
  running.take(LOCK_EX);
  return WholeSync(root).run();
}

void sync_saves_unattended(const fs::path& root) {
  SyncLock waiting(root, "waiting");
  SyncLock running(root, "running");
  if (!waiting.take(LOCK_EX | LOCK_NB)) {
    // Each is dropped at once, or a later sync would take this for one that is still to come.
    waiting.take(LOCK_SH);
    waiting.drop();
    running.take(LOCK_SH);
    return;
  }
  running.take(LOCK_EX);
  waiting.drop();
  try {
    WholeSync(root).run();
  } catch (const BadInput& error) {
    if (is_logged_in(root)) store_sync_status(root, {.problem = error.what()});
  }
}

std::vector<std::string> take_sync_news(const fs::path& folder) {
  std::vector<std::string> news;
  if (!is_file(folder / news_file)) return news;
  const std::string text = read_file(folder / news_file);
  for (const std::string_view line : lines_in(text)) {
    if (!line.empty()) add_once(news, printable(line));
  }
  std::error_code told_again_later;
  fs::remove(folder / news_file, told_again_later);
  return news;
}

}  // namespace twinlamp
