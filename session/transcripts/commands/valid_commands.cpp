#include "twinlamp/session/transcripts/commands/valid_commands.hpp"

#include "twinlamp/session/transcripts/explore/world_changes.hpp"

namespace twinlamp {

class ValidCommands::Finder {
 public:
  explicit Finder(std::shared_ptr<const Cartridge> game)
      : cartridge(std::move(game)),
        lexicon({cartridge.get(), cartridge.get()}, {cartridge->passages(), {}}) {}

  std::shared_ptr<const Cartridge> cartridge;
  exploring::Lexicon lexicon;
};

ValidCommands::ValidCommands(std::shared_ptr<const Cartridge> cartridge)
    : finder_(std::make_unique<const Finder>(std::move(cartridge))) {}
ValidCommands::ValidCommands(ValidCommands&& other) noexcept = default;
ValidCommands& ValidCommands::operator=(ValidCommands&& other) noexcept = default;
ValidCommands::~ValidCommands() = default;

std::vector<std::string> ValidCommands::find(const Session& session) const {
  if (!std::holds_alternative<LineWait>(session.wait())) return {};
  ScriptPlayer player(*finder_->cartridge);
  player.restore({session.snapshot(), {}});
  return exploring::world_changing_commands(player, finder_->lexicon);
}

std::uint64_t ValidCommands::world_hash(const Session& session) const {
  return exploring::world_hash(session);
}

bool ValidCommands::changed_world(const Snapshot& before, const Session& session) const {
  const std::unique_ptr<Session> earlier = finder_->cartridge->open();
  earlier->restore(before);
  return world_hash(*earlier) != world_hash(session);
}

}  // namespace twinlamp
