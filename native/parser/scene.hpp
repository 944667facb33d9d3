// The prose about what the player can see. It lets the parser tell "x pebbles", where the room's
// description has pebbles but the world has no such thing, from a word that it has never met.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native {

/// All that a text could print, without its placeholders. The text is read and not run, so every
/// version of a varying text is there, each on a line of its own.
std::string prose_of(const World& world, Value text);

class Scene {
 public:
  explicit Scene(Turn& turn);

  /// Whether the words stand side by side in the prose. The last may differ by a plural ending.
  bool mentions(std::string_view words) const;
  /// Whether they do in the room's own prose.
  bool room_mentions(std::string_view words) const;
  /// Whether they do in the thing's own prose, or in the room's if the thing is part of the room.
  bool describes(EntityId thing, std::string_view words) const;
  /// Whether they do in what the player sees, and not only in something that can be read.
  bool shows(std::string_view words) const;
  /// Whether they do in anything that the room or a thing in sight could say, as a rule or topic
  /// may.
  bool replies_mention(std::string_view words) const;
  /// The fixed things in sight that have the noun with or without a plural ending.
  std::vector<EntityId> with_other_number(std::string_view noun) const;
  /// The things in sight.
  const std::vector<EntityId>& things() const { return things_; }

 private:
  std::string words_about(EntityId entity) const;

  Turn& turn_;
  std::vector<EntityId> things_;
  // Each is in lower case, with a space on either side of every word.
  std::string of_room_;
  std::string of_all_;
};

}  // namespace twinlamp::native
