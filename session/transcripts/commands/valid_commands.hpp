// Which commands would change a game's world right now, and whether a turn did.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

/// Make one for each cartridge, since it reads the grammar. Any number of threads may then use it
/// at once, each with a session of its own. No method changes the session that it is given.
class ValidCommands {
 public:
  explicit ValidCommands(std::shared_ptr<const Cartridge> cartridge);
  ValidCommands(ValidCommands&& other) noexcept;
  ValidCommands& operator=(ValidCommands&& other) noexcept;
  ~ValidCommands();

  /// One command for each different world that a command leads to. Empty unless a line is awaited.
  std::vector<std::string> find(const Session& session) const;

  /// Leaves out the clock and the dice, so two ways to one position give the same hash.
  std::uint64_t world_hash(const Session& session) const;

  /// Whether the turn that led from `before` to the session's present state changed the world.
  bool changed_world(const Snapshot& before, const Session& session) const;

 private:
  class Finder;
  std::unique_ptr<const Finder> finder_;
};

}  // namespace twinlamp
