// A session with all that a player's save holds besides: the scrollback, the moments to which undo
// goes back, the clock, and the rooms seen. It opens no file and asks no question.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/player/map/move_watcher.hpp"
#include "twinlamp/session/player/play/play_clock.hpp"
#include "twinlamp/session/player/play/scrollback.hpp"

namespace twinlamp {

/// What the player typed, where the cartridge is sent something else.
struct Echo {
  std::string typed;
  std::string notice;  ///< To stand under it, if not empty.
};

/// The inputs since a fresh start, or since the encoded snapshot `origin`.
struct InputHistory {
  std::string origin;
  std::vector<Input> inputs;
};

/// The game as it stood just before an input, a restore or a restart.
struct Moment {
  std::uint64_t number = 0;  ///< Later moments have larger ones.
  std::string input;         ///< As in `SavedStep`.
  /// One from an autosave stays encoded until it is needed.
  std::variant<Snapshot, std::string> state;
  Paragraph prompt;
  std::optional<std::size_t> paragraph;  ///< The prompt's place in the scrollback, if known.
  int turns = 0;
  bool by_key = false;
  /// Undo passes over it. It is kept only while it is among the last few, to recognise QUIT by.
  bool skipped = false;
  std::shared_ptr<InputHistory> history;
  std::size_t history_length = 0;
  std::string build;  ///< As in `SavedGame`.
};

/// Gives the build of a story that a save names, or throws `BadInput`.
using BuildFinder = std::function<std::shared_ptr<const Cartridge>(const std::string& build)>;

class Playthrough {
 public:
  static constexpr std::size_t undo_levels = 250;
  static constexpr std::size_t saved_paragraphs = 500;
  /// A replay or a fork gives up on a turn that would have paused this often.
  static constexpr int most_pauses = 200;

  /// A fresh game, paused before its first step. Only a `replayable` one keeps all its inputs.
  /// With `find_build`, each save goes on in the build that made it, and a restart in `cartridge`.
  Playthrough(std::shared_ptr<const Cartridge> cartridge, const SessionOptions& options,
              bool replayable = false, BuildFinder find_build = {});

  const Cartridge& cartridge() const { return *cartridge_; }
  bool is_playing(const std::string& build) const { return build_named(build) == cartridge_; }
  Session& session() { return *session_; }
  const Session& session() const { return *session_; }
  Scrollback& scrollback() { return scrollback_; }
  const Scrollback& scrollback() const { return scrollback_; }
  PlayClock& clock() { return clock_; }
  const RoomMap& map() const { return map_; }
  const Dice::State& dice() const { return session_->dice().state(); }
  int turns() const { return turns_; }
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

  /// Oldest first.
  const std::deque<Moment>& moments() const { return moments_; }
  std::uint64_t next_moment() const { return next_moment_; }
  /// Gives the moment that it went back to, or nothing if none is left.
  std::optional<Moment> undo();
  /// Goes back to one of the `moments`, and forgets even the text that has come since.
  Moment rewind(std::size_t index);
  /// Leaves the game paused before its first step. It can be undone.
  void restart();
  /// Goes to a named save, and shows its last reply. It can be undone.
  void restore(const SavedGame& saved);
  /// Unless play is seeded, so that a fight tried again from a save can go another way.
  void reseed();
  /// Takes over from an autosave, with its scrollback and its undo.
  void resume(SavedGame saved);
  SavedGame save(std::size_t with_undo_levels) const;
  /// Whether an autosave of the game as it stands could be resumed: it is not in the middle of a
  /// turn, and has not faulted.
  bool is_resumable() const { return !waiting_for<Paused>() && !waiting_for<Faulted>(); }
  /// The game as it stands if it is resumable, or else as it stood before the last input. Empty if
  /// that is not known either.
  std::optional<SavedGame> autosave(std::size_t with_undo_levels) const;
  /// The seed that a new game began with, for as long as it has had no input.
  std::optional<std::uint32_t> seed_if_untouched() const { return seed_if_untouched_; }

  bool explains() const { return explains_; }
  /// As `Session::explain`, but it lasts through restarts and replays.
  void explain(bool on) { explains_ = session_->explain(on) && on; }

  /// Another session in the same state, on which a command can be tried unseen.
  std::unique_ptr<Session> fork() const { return fork_from(*cartridge_, session_->snapshot()); }
  std::unique_ptr<Session> fork(const Moment& moment) const {
    return fork_from(*build_named(moment.build), state_of(moment));
  }
  /// The same inputs played on another cartridge, as far as it takes them.
  Playthrough replayed_on(std::shared_ptr<const Cartridge> cartridge) const;

  /// The frontend's room for the game. The cartridge hears of a change with the next input, which
  /// is the first time that it can redraw. An illustrated one keeps a size of its own.
  ScreenSize size() const { return window_; }
  void resize(ScreenSize size) { window_ = size; }
  /// With the size that the cartridge was last told.
  const SessionOptions& options() const { return options_; }

 private:
  /// What is known of the input that is being answered.
  struct Turn {
    std::string command;
    std::optional<int> moves;
    bool counts = true;  ///< As a move, and as play for the clock.
    bool undoable = true;
    std::size_t reply_from = 0;
  };

  void mark(std::string input, bool by_key = false);
  std::shared_ptr<const Cartridge> build_named(const std::string& build) const;
  Snapshot decode(const std::string& build, std::string_view bytes) const;
  void change_build(const std::string& build);
  Snapshot state_of(const Moment& moment) const;
  Moment go_back(std::size_t index);
  std::unique_ptr<Session> fork_from(const Cartridge& build, const Snapshot& snapshot) const;
  void begin_turn(const Line& line, const Echo& echo);
  void begin_turn(const KeyPress& press);
  void watch_turn(const Reply& reply);
  void end_turn();
  bool keeps_its_size() const { return cartridge_->is_illustrated(); }
  void open_session();
  void enter_state(const Snapshot& snapshot);
  void enter_state(const Snapshot& snapshot, ScreenSize saved_at);
  void begin_history(std::string origin);

  std::shared_ptr<const Cartridge> cartridge_;
  std::shared_ptr<const Cartridge> for_new_games_ = cartridge_;
  BuildFinder find_build_;
  SessionOptions options_;
  ScreenSize window_;
  std::unique_ptr<Session> session_;
  Scrollback scrollback_;
  PlayClock clock_;
  int turns_ = 0;
  bool explains_ = false;
  std::deque<Moment> moments_;
  std::uint64_t next_moment_ = 0;
  bool last_moment_is_last_wait_ = false;  ///< No timeout or undo has come since it was marked.
  std::optional<std::uint32_t> seed_if_untouched_;
  std::optional<Turn> turn_;
  std::pair<std::size_t, std::size_t> last_reply_;  ///< A range of the scrollback.
  RoomMap map_;
  MoveWatcher move_watcher_;
  std::shared_ptr<InputHistory> history_;  ///< Null unless the game is replayable.
};

}  // namespace twinlamp
