// Adds to a map as a game is played. A move lasts from a typed line to the next prompt for one,
// since a story may wait for a key on the way.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/session/player/map/room_map.hpp"

namespace twinlamp {

class MoveWatcher {
 public:
  /// Just before the line is sent.
  void begin(const Session& session, std::string_view command);
  /// After every reply.
  void follow(const Session& session, const Reply& reply, RoomMap& map);
  /// For when the game is put into another state, which is no move.
  void forget() { from_.reset(); }

 private:
  std::optional<MapRoom> from_;
  std::string player_;
  std::string command_;
  bool died_ = false;
};

}  // namespace twinlamp
