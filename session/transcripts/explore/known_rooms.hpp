// What an exploration knows of the game: its rooms, and the starting points in them. A starting
// point is a snapshot of both sides, to which the explorer returns to try a few commands.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "twinlamp/session/transcripts/compare/lock_step.hpp"
#include "twinlamp/session/transcripts/explore/command_maker.hpp"

namespace twinlamp::exploring {

/// The inputs that brought the games to a position, and what the player can name there.
struct Route {
  std::size_t scripted = 0;       ///< How many of the script's lines come first.
  Script added;                   ///< The inputs after those.
  std::size_t next_line = 0;      ///< Where following the script would go on from.
  std::string room;               ///< Its name and its id.
  std::vector<std::string> here;  ///< The things in view. Empty until they are noted on this visit.
  std::vector<std::string> held;
  std::vector<std::string> lately_named;
  bool at_question = false;  ///< As `QuestionFinder` sees it.
};

struct StartingPoint {
  LockStep::Checkpoint checkpoint;
  Route route;
  std::size_t uses = 0;
  bool things_noted = false;
};

struct ExploredRoom {
  RoomKnowledge knowledge;
  std::vector<std::string> untried;  ///< Each way out, and a look at each thing.
  std::vector<StartingPoint> starts;
  std::size_t turns_without_new_text = 0;  ///< Halved, and not reset, by a turn that gives some.
};

class KnownRooms {
 public:
  KnownRooms(const Lexicon& lexicon, RandomChoices& random) : lexicon_(lexicon), random_(random) {}

  ExploredRoom& room_named(const std::string& room);
  void note_things(const std::string& room, const std::vector<std::string>& things);

  /// A starting point on the script is kept for good.
  void keep(StartingPoint start) { script_starts_.push_back(std::move(start)); }
  /// Any other takes the place of a much-used one once there are many.
  void add_start(StartingPoint start);

  bool has_starts() const { return !script_starts_.empty(); }
  /// The reference is good until the next `keep` or `add_start`.
  StartingPoint& choose_start();
  StartingPoint& any_script_start() { return random_.among(script_starts_); }

 private:
  StartingPoint& any_start();

  const Lexicon& lexicon_;
  RandomChoices& random_;
  std::vector<StartingPoint> script_starts_;
  std::unordered_map<std::string, ExploredRoom> rooms_;
  std::vector<ExploredRoom*> rooms_with_starts_;
  std::size_t start_count_ = 0;
};

}  // namespace twinlamp::exploring
