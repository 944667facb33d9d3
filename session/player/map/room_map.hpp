// Rooms and the ways between them, as a world declares them or as a player finds them.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/session.hpp"

namespace twinlamp {

struct MapRoom {
  std::string name;
  std::string id;  ///< Tells apart rooms of one name, as in a maze.
  auto operator<=>(const MapRoom&) const = default;
};

struct MapLink {
  std::size_t from = 0;  ///< An index into `RoomMap::rooms`, as `to` is.
  std::size_t to = 0;
  std::string way;       ///< A direction's full name, or else the command that led there.
  bool guarded = false;  ///< By a door or a condition.
  auto operator<=>(const MapLink&) const = default;
};

class RoomMap {
 public:
  /// Gives the room's index, adding the room if it is new.
  std::size_t add_room(const MapRoom& room);
  /// Throws `BadInput` unless both ends are rooms of this map.
  void add_link(const MapLink& link);

  /// As `add_room`, but a room keeps its place when its name changes, as it does in the dark.
  std::size_t visit(const MapRoom& room);
  /// Notes where a command left the player. Undoing, restoring and restarting make no link.
  void note_move(const MapRoom& from, std::string_view command, const MapRoom& to);

  std::optional<std::size_t> find(const MapRoom& room) const;
  const std::vector<MapRoom>& rooms() const { return rooms_; }
  const std::set<MapLink>& links() const { return links_; }

 private:
  std::vector<MapRoom> rooms_;
  std::map<MapRoom, std::size_t> indices_;
  std::set<MapLink> links_;
};

/// Its name is empty if the cartridge does not say where the player is.
MapRoom current_room(const Session& session);

}  // namespace twinlamp
