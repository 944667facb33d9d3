#include "twinlamp/session/authoring/solving/shortening.hpp"

#include <algorithm>
#include <span>

namespace twinlamp::solving {
namespace {

constexpr std::uint64_t most_turns = 1'000'000;

bool finishes(Trial& trial, std::span<const std::string> commands, const Target& target) {
  for (const std::string& command : commands) {
    if (!trial.awaits_line()) return false;
    trial.play(command);
    // A command that now names something absent shows early that the cut took too much.
    if (trial.came_to_nothing()) return false;
  }
  return !commands.empty() && target(trial);
}

/// The position before each command, and the room that it is in.
struct Trail {
  Trail(Trial& trial, std::uint32_t seed, const Commands& commands) {
    trial.start(seed);
    for (const std::string& command : commands) {
      spots.push_back(trial.spot());
      rooms.push_back(trial.room());
      trial.play(command);
    }
  }

  std::vector<Spot> spots;
  std::vector<native::EntityId> rooms;
};

}  // namespace

bool reaches(Trial& trial, std::uint32_t seed, const Commands& commands, const Target& target) {
  trial.start(seed);
  for (const std::string& command : commands) {
    if (!trial.awaits_line()) return false;
    trial.play(command);
  }
  return target(trial);
}

Commands with_one_cut(Trial& trial, std::uint32_t seed, Commands commands, const Target& target) {
  const std::uint64_t last_turn = trial.turns() + most_turns;
  const Trail trail(trial, seed, commands);
  for (std::size_t first = commands.size(); first-- > 0 && trial.turns() < last_turn;) {
    for (std::size_t end = first + 1; end < commands.size(); ++end) {
      if (trail.rooms[end] != trail.rooms[first]) continue;
      trial.go_to(trail.spots[first]);
      if (!finishes(trial, std::span(commands).subspan(end), target)) continue;
      commands.erase(commands.begin() + static_cast<long>(first),
                     commands.begin() + static_cast<long>(end));
      return commands;
    }
  }
  return commands;
}

// Only a stretch that ends in the room where it began can go. Working from the end keeps the trail
// good for the commands still to be looked at, and drops what needs a thing before what fetches it.
Commands shortened(Trial& trial, const std::vector<std::uint32_t>& seeds, Commands commands,
                   const Target& target) {
  const std::uint64_t last_turn = trial.turns() + most_turns;
  for (std::size_t before = 0; before != commands.size() && trial.turns() < last_turn;) {
    before = commands.size();
    Trail trail(trial, seeds.front(), commands);
    for (std::size_t first = commands.size(); first-- > 0 && trial.turns() < last_turn;) {
      for (std::size_t end = commands.size(); --end > first;) {
        if (trail.rooms[end] != trail.rooms[first]) continue;
        trial.go_to(trail.spots[first]);
        if (!finishes(trial, std::span(commands).subspan(end), target)) continue;
        const auto cut = [&](auto items) {
          items.erase(items.begin() + static_cast<long>(first),
                      items.begin() + static_cast<long>(end));
          return items;
        };
        Commands shorter = cut(commands);
        const auto holds = [&](std::uint32_t seed) {
          return reaches(trial, seed, shorter, target);
        };
        if (!std::all_of(seeds.begin() + 1, seeds.end(), holds)) continue;
        commands = std::move(shorter);
        trail.rooms = cut(trail.rooms);
        break;
      }
    }
  }
  return commands;
}

}  // namespace twinlamp::solving
