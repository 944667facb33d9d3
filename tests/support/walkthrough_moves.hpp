// How often the valid commands include an equal of a walkthrough's next move. Worlds are compared
// by `Session::objects`, the room and the score, which the finding of commands makes no use of.
#pragma once

#include <algorithm>
#include <ctime>
#include <string>
#include <tuple>
#include <vector>

#include "twinlamp/session/transcripts/commands/valid_commands.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp::testing {

struct WalkthroughMoves {
  int changing = 0;  ///< Moves that lead to neither the present world nor the one that LOOK does.
  std::vector<std::string> missed;
  std::vector<double> seconds;  ///< Of the processor, for each list, in rising order.

  double percent_found() const {
    return 100 - 100.0 * static_cast<double>(missed.size()) / changing;
  }
};

/// Looks at one move in every `stride`.
inline WalkthroughMoves follow_walkthrough(const std::shared_ptr<const Cartridge>& cartridge,
                                           const Script& script, std::uint32_t seed,
                                           std::size_t stride = 1) {
  const ValidCommands valid(cartridge);
  ScriptPlayer player(*cartridge, {.session = {.seed = seed}});
  ScriptPlayer trial(*cartridge);
  const auto world_of = [](const ScriptPlayer& game) {
    const Session& session = game.session();
    return std::tuple(session.objects(), session.room_id(), session.status().score, game.over());
  };
  const auto world_after = [&](const std::string& command) {
    trial.restore(player.checkpoint());
    trial.play({command});
    return world_of(trial);
  };
  WalkthroughMoves moves;
  player.start();
  for (std::size_t i = 0; i < script.size() && !player.over(); player.play(script[i++])) {
    if (i % stride != 0 || !std::holds_alternative<LineWait>(player.wait())) continue;
    const std::clock_t start = std::clock();
    const std::vector<std::string> commands = valid.find(player.session());
    moves.seconds.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    const auto wanted = world_after(script[i].text);
    if (wanted == world_of(player) || wanted == world_after("look")) continue;
    ++moves.changing;
    const auto is_equal = [&](const std::string& command) {
      return world_after(command) == wanted;
    };
    if (std::ranges::none_of(commands, is_equal)) moves.missed.push_back(script[i].text);
  }
  std::ranges::sort(moves.seconds);
  return moves;
}

}  // namespace twinlamp::testing
