// Finds the player's room in the object tree. From version 4 a story need not say where the player
// is, but every library keeps both the player and the room in global variables.
#pragma once

#include <string_view>

#include "twinlamp/zmachine/objects/object_table.hpp"
#include "twinlamp/zmachine/text/string_cache.hpp"

namespace twinlamp::zmachine {

struct FoundRoom {
  Word object = 0;        ///< 0 if no room could be told from the other objects.
  bool is_shown = false;  ///< The status line has its name.
  Word player = 0;        ///< What was found inside it.
};

/// Looks for two objects that globals hold, one inside the other. Any small number in a global
/// looks like an object, so a pair counts only with more evidence. From the strongest down:
///
/// 1. The outer one's name is in `status_text`, what the top of the screen says.
/// 2. The inner one has a name that libraries give the player, such as "yourself".
/// 3. In Inform 7, where objects have no names, several globals hold each.
///
/// In a maze, say, globals hold this room and the last, and the status line fits both. The one that
/// holds "yourself" wins over the one that holds the sword which "it" stands for.
FoundRoom find_players_room(const Memory& memory, const ObjectTable& objects, StringCache& strings,
                            std::string_view status_text);

}  // namespace twinlamp::zmachine
