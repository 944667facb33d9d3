// What an exploration knows of the game: its places, and the camps in them. A camp is a snapshot
// of both sides from which trips set out.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "twinlamp/session/compare/lock_step.hpp"
#include "twinlamp/session/explore/command_maker.hpp"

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

struct Camp {
  LockStep::Checkpoint checkpoint;
  Trail trail;
  std::size_t trips = 0;
  bool surveyed = false;
};

struct Place {
  Lore lore;
  std::vector<std::string> untried;  ///< Each way out, and a look at each thing.
  std::vector<Camp> camps;
  std::size_t barren_turns = 0;  ///< Those played here, halved by each that gave new text.
};

class Atlas {
 public:
  Atlas(const Lexicon& lexicon, Chance& chance) : lexicon_(lexicon), chance_(chance) {}

  Place& place(const std::string& room);
  void note_things(const std::string& room, const std::vector<std::string>& things);

  /// A camp on the script is kept for good.
  void keep(Camp camp) { script_camps_.push_back(std::move(camp)); }
  /// Any other takes the place of a much-used one once there are many.
  void pitch(Camp camp);

  bool has_camps() const { return !script_camps_.empty(); }
  /// It stands until the next `keep` or `pitch`.
  Camp& choose_camp();
  Camp& any_script_camp() { return chance_.among(script_camps_); }

 private:
  Camp& any_camp();

  const Lexicon& lexicon_;
  Chance& chance_;
  std::vector<Camp> script_camps_;
  std::unordered_map<std::string, Place> places_;
  std::vector<Place*> camped_places_;
  std::size_t camp_count_ = 0;
};

}  // namespace twinlamp::exploring
