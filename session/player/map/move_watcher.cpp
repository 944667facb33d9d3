#include "twinlamp/session/player/map/move_watcher.hpp"

#include <cstddef>
#include <variant>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

/// A story whose status line is no room's name would otherwise add one each turn.
constexpr std::size_t most_links = 5000;

/// A story does not report a death, but Infocom's and Inform's all put it between asterisks.
bool tells_of_death(const Reply& reply) {
  return reply.find<Death>() != nullptr || reply.main.text.find("***") != std::string::npos;
}

}  // namespace

void MoveWatcher::begin(const Session& session, std::string_view command) {
  from_ = current_room(session);
  player_ = session.player_id();
  died_ = false;
  const std::string typed = lower_case(trimmed(command));
  if (typed != "g" && typed != "again") command_ = typed;
}

void MoveWatcher::follow(const Session& session, const Reply& reply, RoomMap& map) {
  if (!from_) return;
  died_ = died_ || tells_of_death(reply);
  if (!std::holds_alternative<LineWait>(reply.wait) && !is_over(reply.wait)) return;
  // Where the dead come back to life is not where the way led, nor is where a new player stands.
  const bool walked = !died_ && session.player_id() == player_;
  if (map.links().size() < most_links)
    map.note_move(*from_, walked ? command_ : "", current_room(session));
  forget();
}

}  // namespace twinlamp
