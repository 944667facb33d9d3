// What an exploration knows of the game: its places, and the starting points in them. A starting
// point is a snapshot of both sides from which trips set out.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "twinlamp/session/transcripts/compare/lock_step.hpp"
#include "twinlamp/session/transcripts/explore/command_maker.hpp"

namespace twinlamp::exploring {

/// How the games came to be where they are, and what the player has to hand.
struct Trail {
  std::size_t scripted = 0;  ///< How many of the script's lines come first.
  Script added;
  std::size_t next_line = 0;      ///< Where following the script would go on from.
  std::string room;               ///< Its name and its id.
  std::vector<std::string> here;  ///< Empty until the room has been surveyed on this visit.
  std::vector<std::string> held;
  std::vector<std::string> lately_named;
};

struct StartingPoint {
  LockStep::Checkpoint checkpoint;
  Trail trail;
  std::size_t trips = 0;
  bool surveyed = false;
};

struct ExploredRoom {
  RoomKnowledge knowledge;
  std::vector<std::string> untried;  ///< Each way out, and a look at each thing.
  std::vector<StartingPoint> starts;
  std::size_t barren_turns = 0;  ///< Those played here, halved by each that gave new text.
};

class Atlas {
 public:
  Atlas(const Lexicon& lexicon, Chance& chance) : lexicon_(lexicon), chance_(chance) {}

  ExploredRoom& place(const std::string& room);
  void note_things(const std::string& room, const std::vector<std::string>& things);

  /// A starting point on the script is kept for good.
  void keep(StartingPoint start) { script_starts_.push_back(std::move(start)); }
  /// Any other takes the place of a much-used one once there are many.
  void add_start(StartingPoint start);

  bool has_starts() const { return !script_starts_.empty(); }
  /// It stands until the next `keep` or `pitch`.
  StartingPoint& choose_start();
  StartingPoint& any_script_start() { return chance_.among(script_starts_); }

 private:
  StartingPoint& any_start();

  const Lexicon& lexicon_;
  Chance& chance_;
  std::vector<StartingPoint> script_starts_;
  std::unordered_map<std::string, ExploredRoom> places_;
  std::vector<ExploredRoom*> rooms_with_starts_;
  std::size_t start_count_ = 0;
};

}  // namespace twinlamp::exploring
