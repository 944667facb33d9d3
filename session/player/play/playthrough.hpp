// A session with all that a player's save holds besides: the scrollback, the moments to which undo
// goes back, the clock, and the rooms seen. It opens no file and asks no question.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/player/play/play_clock.hpp"
#include "twinlamp/session/player/play/scrollback.hpp"

namespace twinlamp {

/// What the player typed, where the cartridge is sent something else.
struct Echo {
  std::string typed;
  std::string notice;  ///< To stand under it, if not empty.
};

class Playthrough {
 public:
  static constexpr std::size_t undo_levels = 250;
  static constexpr std::size_t saved_paragraphs = 500;

  /// A fresh game, paused before its first step. Only a `replayable` one keeps all its inputs.
  Playthrough(std::shared_ptr<const Cartridge> cartridge, const SessionOptions& options,
              bool replayable = false);

  const Cartridge& cartridge() const { return *cartridge_; }
  Session& session() { return *session_; }
  const Session& session() const { return *session_; }
  Scrollback& scrollback() { return scrollback_; }
  const Scrollback& scrollback() const { return scrollback_; }
  PlayClock& clock() { return clock_; }
  const RoomMap& map() const { return map_; }
  Progress progress() const;
  /// The reply to the last move, if that is known, and the prompt: a reminder for a named save.
  std::vector<Paragraph> last_reply() const;

  template <class Kind>
  const Kind* waiting_for() const {
    return std::get_if<Kind>(&session_->wait());
  }

  /// Answers the session's wait. A line or a key begins a turn, which can be undone. A line is
  /// echoed as itself unless `echo` is given.
  const Reply& send(const Input& input, const std::optional<Echo>& echo = {});

  /// Gives what was undone, or nothing if no moment is left.
  std::optional<std::string> undo();
  /// Leaves the game paused before its first step. It can be undone.
  void restart();
  /// Goes to a named save, and shows its last reply. It can be undone.
  void restore(const SavedGame& saved);
  /// Unless play is seeded, so that a fight tried again from a save can go another way.
  void reseed();
  /// Takes over from an autosave, with its scrollback and its undo.
  void resume(SavedGame saved);
  SavedGame save(std::size_t with_undo_levels) const;

  bool explains() const { return explains_; }
  /// As `Session::explain`, but it lasts through restarts and replays.
  void explain(bool on) { explains_ = session_->explain(on) && on; }

  /// Another session in the same state, on which a command can be tried unseen.
  std::unique_ptr<Session> fork() const;
  /// The same inputs played on another cartridge, as far as it takes them.
  Playthrough replayed_on(std::shared_ptr<const Cartridge> cartridge) const;

  /// The frontend's room for the game. The cartridge hears of a change with the next input, which
  /// is the first time that it can redraw. An illustrated one keeps the size at which it began.
  ScreenSize size() const { return window_; }
  void resize(ScreenSize size) { window_ = size; }

 private:
  /// The inputs since a fresh start, or since the snapshot `origin`.
  struct Route {
    std::string origin;
    std::vector<Input> inputs;
  };

  struct Moment {
    std::string deed;
    /// One from an autosave stays encoded until it is needed.
    std::variant<Snapshot, std::string> state;
    Paragraph prompt;
    int turns = 0;
    bool by_key = false;
    std::shared_ptr<Route> route;
    std::size_t route_length = 0;
  };

  /// What is known of the input that is being answered.
  struct Turn {
    std::string command;
    MapRoom room;
    std::optional<int> moves;
    bool counts = true;  ///< As a move, and as play for the clock.
    bool undoable = true;
    std::size_t reply_from = 0;
  };

  void mark(std::string deed, bool by_key = false);
  void begin_turn(const Line& line, const Echo& echo);
  void begin_turn(const KeyPress& press);
  void watch_turn(const Reply& reply);
  void end_turn();
  bool keeps_its_size() const { return options_.graphics && cartridge_->is_illustrated(); }
  void open_session();
  void enter_state(const Snapshot& snapshot);
  void enter_state(const Snapshot& snapshot, ScreenSize saved_at);
  void begin_route(std::string origin);

  std::shared_ptr<const Cartridge> cartridge_;
  SessionOptions options_;
  ScreenSize window_;
  std::unique_ptr<Session> session_;
  Scrollback scrollback_;
  PlayClock clock_;
  int turns_ = 0;
  bool explains_ = false;
  std::deque<Moment> moments_;
  std::optional<Turn> turn_;
  std::pair<std::size_t, std::size_t> last_reply_;  ///< A range of the scrollback.
  RoomMap map_;
  std::shared_ptr<Route> route_;  ///< Null unless the game is replayable.
};

}  // namespace twinlamp
