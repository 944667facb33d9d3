// Three machines play, save, delete and sync in any order, over connections that break and with a
// server that loses files. Whatever no player deleted or overwrote must be on all three at the end.
#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <random>
#include <set>

#include <catch2/catch.hpp>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/player/play/play.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"
#include "twinlamp/session/player/sync/folder_sync.hpp"
#include "twinlamp/session/player/sync/syncing.hpp"
#include "twinlamp/session/player/sync/webdav_folder.hpp"
#include "webdav_server.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;

/// Each sitting types a word that no other does, so the words tell which sittings led to a game.
using Words = std::set<std::string>;

Words words_typed(const std::vector<std::string>& typed) {
  Words words;
  for (const std::string& line : typed) {
    if (line.starts_with("word")) words.insert(line);
  }
  return words;
}

class ThreeMachines {
 public:
  ThreeMachines(WebDavServer& server, unsigned seed) : server_(server), random_(seed) {
    fs::remove_all(server_.folder());
    for (std::size_t machine = 0; machine < cards_.size(); ++machine) {
      cards_[machine] = Shelf(root(machine)).place(world_, *cartridge_, Listing::listed).card;
      store_account(root(machine), {folder_address(server.url()), std::string(WebDavServer::user),
                                    std::string(WebDavServer::password)});
    }
  }

  void take_a_step() {
    const std::size_t machine = random_() % cards_.size();
    const auto roll = random_() % 20;
    if (roll < 5) {
      play(machine);
    } else if (roll < 9) {
      save(machine);
    } else if (roll < 11) {
      delete_a_save(machine);
    } else if (roll < 17) {
      CHECK(sync_saves(root(machine)).problems.empty());
    } else if (roll < 19) {
      server_.cut_after(static_cast<long>(random_() % 4000));
      sync_saves(root(machine));
      server_.cut_after(-1);
    } else {
      swap_with_backup();
    }
  }

  void check_that_nothing_is_lost() {
    // The last machine may find a conflict, and the others must then hear how it was settled.
    for (int round = 0; round < 3; ++round) {
      for (std::size_t machine = 0; machine < cards_.size(); ++machine) {
        const SyncReport report = sync_saves(root(machine));
        CHECK((report.problems.empty() && !report.offline));
        if (round == 2) CHECK(report.sent + report.received == 0);
      }
    }
    for (std::size_t machine = 0; machine < cards_.size(); ++machine) check_machine(machine);
  }

 private:
  fs::path root(std::size_t machine) const { return scratch_.path() / std::to_string(machine); }

  /// As the frontends do it.
  void play(std::size_t machine) {
    const auto folder = std::make_shared<SaveFolder>(cards_[machine].folder, "");
    std::vector<RivalGame> rivals;
    {
      VersionStore store(root(machine));
      FolderSync sync(store, *folder, synced_game(cards_[machine], {}));
      sync.exchange();
      rivals = sync.rivals();
    }
    Play game(cartridge_, folder, {});
    for (const RivalGame& rival : rivals) game.prefer_to(rival.lineage);
    const auto type = [&](const std::string& line) {
      while (game.busy()) game.work();
      game.enter({line});
    };
    if (random_() % 5 == 0) return type("/status");
    const std::string word = "word" + std::to_string(sittings_.size());
    sittings_.insert(word);
    type(word);
    if (random_() % 3 != 0) return;
    for (const char* line : {"north", "jump", "/undo"}) type(line);
    ++deaths_;
  }

  /// A player who removes a save gives up all that led to it, unless that lives on elsewhere.
  void give_up(const SaveFolder& folder, const std::string& name) {
    if (!folder.has_save(name)) return;
    const SavedGame saved = folder.read_save(name);
    given_up_.merge(words_typed(saved.typed));
    removed_.emplace(name, saved.summary.lineage.revision);
  }

  void save(std::size_t machine) {
    SaveFolder folder(cards_[machine].folder, "");
    const std::string name(1, static_cast<char>('a' + random_() % 3));
    const std::string word = "word" + std::to_string(sittings_.size());
    sittings_.insert(word);
    give_up(folder, name);
    // Clocks may say anything.
    const auto time = static_cast<std::int64_t>(random_() % 1000);
    folder.write_save({.summary = {name, {.saved_ms = time}}, .typed = {word}});
  }

  void delete_a_save(std::size_t machine) {
    SaveFolder folder(cards_[machine].folder, "");
    const std::vector<SaveSummary> saves = folder.saves();
    const auto roll = random_();
    if (saves.empty()) return;
    const std::string& name = saves[roll % saves.size()].name;
    give_up(folder, name);
    folder.delete_save(name);
  }

  /// The first time, this empties the server.
  void swap_with_backup() {
    const fs::path backup = scratch_.path() / "backup";
    const fs::path newer = scratch_.path() / "newer";
    if (is_there(server_.folder())) fs::rename(server_.folder(), newer);
    if (is_there(backup)) fs::rename(backup, server_.folder());
    if (is_there(newer)) fs::rename(newer, backup);
  }

  void check_machine(std::size_t machine) {
    SaveFolder folder(cards_[machine].folder, "");
    Words found;
    folder.offer_autosaves([&](const SavedGame& game) { found = words_typed(game.typed); });
    std::map<std::string, Revision> saves;
    for (const SaveSummary& save : folder.saves()) {
      saves[save.name] = save.lineage.revision;
      found.merge(words_typed(folder.read_save(save.name).typed));
      CHECK(!removed_.contains({save.name, save.lineage.revision}));
    }
    for (const std::string& word : sittings_) {
      INFO(word << " on machine " << machine);
      CHECK((found.contains(word) || given_up_.contains(word)));
    }
    if (machine == 0) agreed_saves_ = saves;
    CHECK(saves == agreed_saves_);
    CHECK(folder.read_honours().deaths == deaths_);
  }

  WebDavServer& server_;
  std::mt19937 random_;
  ScratchFolder scratch_;
  fs::path world_ = source_path("tests/frontends/stored/cliff.yaml");
  std::shared_ptr<const Cartridge> cartridge_ = load_cartridge(world_);
  std::array<ShelfCard, 3> cards_;

  Words sittings_;
  Words given_up_;
  std::set<std::pair<std::string, Revision>> removed_;
  std::map<std::string, Revision> agreed_saves_;
  int deaths_ = 0;
};

void try_seeds(ServerKind kind, unsigned first, unsigned last) {
  WebDavServer server(kind);
  for (unsigned seed = first; seed <= last; ++seed) {
    INFO("seed " << seed);
    ThreeMachines machines(server, seed);
    for (int step = 0; step < 50; ++step) machines.take_a_step();
    machines.check_that_nothing_is_lost();
  }
}

TEST_CASE("three machines play, save, delete and sync in any order, and lose nothing", "[long]") {
  try_seeds(ServerKind::rclone, 1, 1);
  try_seeds(ServerKind::nginx, 2, 3);
}

TEST_CASE("three machines lose nothing on many more seeds", "[.]") {
  try_seeds(ServerKind::nginx, 4, 100);
}

}  // namespace
}  // namespace twinlamp::testing
