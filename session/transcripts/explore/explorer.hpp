// One run of an exploration. It keeps snapshots along the script and wherever new text appeared,
// and again and again returns to one of them and tries a few commands.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>

#include "twinlamp/session/transcripts/explore/expected_differences.hpp"
#include "twinlamp/session/transcripts/explore/exploration.hpp"
#include "twinlamp/session/transcripts/explore/known_rooms.hpp"
#include "twinlamp/session/transcripts/explore/question_finder.hpp"

namespace twinlamp::exploring {

struct RunResults {
  Tally tally;
  std::size_t shared_faults = 0;
  std::size_t repeated_questions = 0;
  std::optional<LeftOver> left_over;
  Both<std::unordered_set<PassageId>> printed;
  /// By `group_key`, each with the shortest script met.
  std::map<std::string, DifferenceGroup> findings;
  std::set<std::size_t> expectations_met;

  void add(const std::string& key, DifferenceGroup finding);
};

class Explorer {
 public:
  /// Everything passed must outlive this.
  Explorer(const ComparisonPlan& plan, std::size_t run, const Lexicon& lexicon,
           ExpectedDifferences& expected);

  /// Plays the script and then that many turns more. `on_turns` is told of them a few at a time.
  RunResults explore(std::size_t turns, const std::function<void(std::size_t)>& on_turns) &&;

 private:
  /// Either kind makes a turn worth coming back to.
  enum class Novelty { none, new_here, new_text };

  void follow_script();
  void return_to(const StartingPoint& start);
  void note_things_in_view(StartingPoint& start);
  void follow_up_new_text();
  void try_near_miss();
  void try_made_up_commands();
  void rejoin_script(std::size_t turns);
  View view();
  ScriptLine next_input();
  bool waits_for_line() const { return std::holds_alternative<LineWait>(games_.session(0).wait()); }

  /// Plays one input, and gives whether more can follow it.
  bool step(const ScriptLine& input);
  std::vector<std::string> things_named(const Status& status) const;
  bool count_turn();
  void count_agreement();
  Novelty learn_from_turn(const std::string& command);
  void record(Difference difference, bool only_dice);

  const NamedScript& named_script_;
  const Script& script_;
  std::uint32_t seed_;
  bool reseeds_;
  const Lexicon& lexicon_;
  ExpectedDifferences& expected_;
  LockStep games_;
  RandomChoices random_;
  CommandMaker maker_;
  KnownRooms rooms_;
  QuestionFinder questions_;
  RunResults found_;

  std::size_t turns_left_ = 0;
  /// Turns that only repeat a question do not use up `turns_left_`, so long as this lasts.
  std::size_t spare_turns_ = 0;
  Route route_;
  std::optional<int> moves_;        ///< Before the last turn.
  Status status_;                   ///< Side A's, after it.
  bool repeated_question_ = false;  ///< The last turn only repeated a question.
  bool may_add_start_ = true;
  std::vector<StartingPoint> new_text_starts_;  ///< Met since the last return.

  std::unordered_set<std::size_t> tried_;    ///< Hashes of a room and a command.
  std::unordered_set<std::size_t> replied_;  ///< Hashes of a room and a reply.
};

}  // namespace twinlamp::exploring
