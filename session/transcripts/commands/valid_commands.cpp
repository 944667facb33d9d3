#include "twinlamp/session/transcripts/commands/valid_commands.hpp"

#include <mutex>

#include "twinlamp/session/transcripts/commands/command_search.hpp"
#include "twinlamp/session/transcripts/commands/outcomes.hpp"

namespace twinlamp {

using commands::TrialGame;

class ValidCommands::Finder {
 public:
  explicit Finder(std::shared_ptr<const Cartridge> cartridge) : knowledge(std::move(cartridge)) {}

  /// Lends `work` a game that no other thread has. Games are kept, since a story runs faster in a
  /// session that has run it before.
  auto with_game(auto work) const {
    std::unique_ptr<TrialGame> game;
    {
      const std::lock_guard lock(mutex_);
      if (!idle_games_.empty()) {
        game = std::move(idle_games_.back());
        idle_games_.pop_back();
      }
    }
    if (!game) game = std::make_unique<TrialGame>(knowledge);
    auto result = work(*game);
    const std::lock_guard lock(mutex_);
    idle_games_.push_back(std::move(game));
    return result;
  }

  std::uint64_t hash(const Snapshot& position) const {
    return with_game([&](TrialGame& game) { return hash_of_world(knowledge, game, position); });
  }

  const commands::GameKnowledge knowledge;

 private:
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<TrialGame>> idle_games_;
};

ValidCommands::ValidCommands(std::shared_ptr<const Cartridge> cartridge)
    : finder_(std::make_unique<const Finder>(std::move(cartridge))) {}
ValidCommands::ValidCommands(ValidCommands&& other) noexcept = default;
ValidCommands& ValidCommands::operator=(ValidCommands&& other) noexcept = default;
ValidCommands::~ValidCommands() = default;

std::vector<std::string> ValidCommands::find(const Session& session) const {
  if (!std::holds_alternative<LineWait>(session.wait())) return {};
  return finder_->with_game([&](TrialGame& game) {
    return search_commands(finder_->knowledge, game, session.snapshot());
  });
}

std::uint64_t ValidCommands::world_hash(const Session& session) const {
  return finder_->hash(session.snapshot());
}

bool ValidCommands::changed_world(const Snapshot& before, const Session& session) const {
  return finder_->hash(before) != world_hash(session);
}

}  // namespace twinlamp
