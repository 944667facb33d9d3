// A story's room, score, moves and time. Up to version 3 they are in three globals. A later story
// draws its own status line, so that is read, and checked against the object tree.
#pragma once

#include <string>

#include "twinlamp/session/interface/session.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp {

/// The room is empty if it cannot be told.
Status status_of(const zmachine::Machine& machine);

ScoreAndMoves score_and_moves_of(const zmachine::Machine& machine);

/// The player's object, or 0.
zmachine::Word player_of(const zmachine::Machine& machine);

/// The object that the player is in, or 0.
zmachine::Word room_of(const zmachine::Machine& machine);

/// The object's short name.
std::string name_of(const zmachine::Machine& machine, zmachine::Word object);

}  // namespace twinlamp
