// One run of an exploration. It keeps snapshots along the script and wherever new text appeared,
// and sets out from them again and again on short trips.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <unordered_set>

#include "twinlamp/session/transcripts/explore/atlas.hpp"
#include "twinlamp/session/transcripts/explore/exploration.hpp"
#include "twinlamp/session/transcripts/explore/judge.hpp"

namespace twinlamp::exploring {

struct Discoveries {
  Tally tally;
  std::size_t shared_faults = 0;
  Both<std::unordered_set<PassageId>> printed;
  std::map<std::string, DifferenceGroup>
      findings;  ///< By likeness, each with the shortest script met.
  std::set<std::size_t> expectations_met;

  void add(const std::string& likeness, DifferenceGroup finding);
};

class Explorer {
 public:
  /// Everything passed must outlive this.
  Explorer(const ComparisonPlan& plan, std::size_t run, const Lexicon& lexicon, Judge& judge);

  /// Plays the script and then that many turns more. `on_turns` is told of each trip's turns.
  Discoveries explore(std::size_t turns, const std::function<void(std::size_t)>& on_turns) &&;

 private:
  /// Either kind makes a turn worth coming back to.
  enum class Novelty { none, new_here, new_text };

  void follow_script();
  void return_to(const StartingPoint& start);
  void survey(StartingPoint& start);
  void look_into_news();
  void slip();
  void wander();
  void rejoin_script(std::size_t turns);
  View view();
  ScriptLine next_input();
  bool waits_for_line() const { return std::holds_alternative<LineWait>(games_.session(0).wait()); }

  /// Whether the trip can go on.
  bool step(const ScriptLine& input);
  std::vector<std::string> things_named(const Status& status) const;
  bool judge_turn();
  Novelty take_note(const std::string& command);
  void record(Difference difference, bool only_dice);

  const Script& script_;
  std::uint32_t seed_;
  bool reseeds_;
  const Lexicon& lexicon_;
  Judge& judge_;
  LockStep games_;
  Chance chance_;
  CommandMaker maker_;
  Atlas atlas_;
  Discoveries found_;

  std::size_t turns_left_ = 0;
  Trail trail_;
  std::optional<int> moves_;
  bool may_add_start_ = true;
  std::vector<StartingPoint> news_;  ///< Where this trip met new text.

  std::unordered_set<std::size_t> tried_;    ///< Hashes of a room and a command.
  std::unordered_set<std::size_t> replied_;  ///< Hashes of a room and a reply.
};

}  // namespace twinlamp::exploring
