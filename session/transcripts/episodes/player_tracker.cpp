#include "twinlamp/session/transcripts/episodes/player_tracker.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>

#include "twinlamp/session/transcripts/episodes/prompts.hpp"
#include "twinlamp/session/transcripts/episodes/scoring.hpp"

namespace twinlamp {
namespace {

struct PlayerCandidate {
  int parent = 0;
  int evidence = 0;
  std::vector<int> holders;
};

/// Each object that a global holds, by its number.
std::map<int, PlayerCandidate> held_objects(const Session& session) {
  std::map<int, PlayerCandidate> held;
  for (int index = 0; index < session.global_count(); ++index) {
    if (const auto object = session.object(session.global(index))) {
      held[object->number].parent = object->parent;
      held[object->number].holders.push_back(index);
    }
  }
  return held;
}

}  // namespace

PlayerTracker::PlayerTracker(const Cartridge& cartridge) {
  constexpr std::array walk{"stand", "north", "south", "east", "west", "up",   "down",  "nw",
                            "se",    "ne",    "sw",    "out",  "west", "east", "south", "north"};
  ScriptPlayer player = trial_game(cartridge);
  const Session& session = player.session();
  std::string ignored;
  // Some variables are set only by the first command.
  if (!player.over()) play_without_files(player, {"look"}, ignored);
  std::map<int, PlayerCandidate> candidates = held_objects(session);
  for (const char* command : walk) {
    if (player.over()) break;
    play_without_files(player, {command}, ignored);
    const int guess = session.player_object();
    for (auto& [number, candidate] : candidates) {
      std::erase_if(candidate.holders,
                    [&session, held = number](int index) { return session.global(index) != held; });
      const int parent = session.object(number).value_or(GameObject{}).parent;
      if (std::exchange(candidate.parent, parent) != parent) candidate.evidence += 2;
      if (number == guess) ++candidate.evidence;
    }
  }
  int strongest = 0;
  for (const auto& [number, candidate] : candidates) {
    if (candidate.holders.empty() || candidate.evidence <= strongest) continue;
    strongest = candidate.evidence;
    usual_player_ = number;
    holders_ = candidate.holders;
  }
}

int PlayerTracker::player_in(const Session& session) const {
  const auto holds_it = [&](int index) { return session.global(index) == usual_player_; };
  if (std::ranges::any_of(holders_, holds_it)) return usual_player_;
  const int guess = session.player_object();
  return guess != 0 ? guess : usual_player_;
}

}  // namespace twinlamp
