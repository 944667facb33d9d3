// Guesses where a story's code takes the player, so that a new port can go there too.
#pragma once

#include <optional>

#include "twinlamp/session/authoring/porting/code_index.hpp"
#include "twinlamp/session/authoring/porting/survey.hpp"

namespace twinlamp::porting {

/// Doing that action to that object, or in it if it is a room, seems to move the player.
struct CodedMove {
  int object = 0;
  int action = 0;
};

class WayFinder {
 public:
  /// These must outlive it.
  WayFinder(const SourceStory& source, const CodeIndex& code, const Survey& found);

  /// The room that an exit of code or a door most likely leads to, or 0.
  int destination_of(int room, const zmachine::PropertyRecord& exit) const;
  /// The rooms that no exit seems to lead to from another, but for the first.
  std::set<int> rooms_without_entrance() const;
  /// The routines that move the player to that room.
  std::vector<zmachine::Address> routines_leading_to(int room) const;
  std::optional<CodedMove> move_to(int room) const;

 private:
  /// The room that an instruction moves the player to, or 0.
  int moves_to(const zmachine::Instruction& instruction) const;
  std::vector<int> results_of(zmachine::Address routine) const;
  std::vector<int> sides_of(const zmachine::ObjectRecord& door) const;

  const SourceStory& source_;
  const CodeIndex& code_;
  const Survey& found_;
  zmachine::Address mover_ = 0;  ///< The routine that takes the player to a room.
};

}  // namespace twinlamp::porting
