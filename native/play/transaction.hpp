// Everything that rules can change: the world's state, the dice, and the reply with its notices.
// Each change is checked here, and all those since the last `commit` can be undone together.
//
// For the line "take lamp. wave lamp", the parser commits once the lamp is taken. If a rule for
// WAVE prints a sentence, draws a number and then fails, `roll_back` takes back the sentence and
// the draw. The player keeps the lamp, and the reply still says that it was taken.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "twinlamp/native/play/host.hpp"
#include "twinlamp/native/play/page.hpp"
#include "twinlamp/native/play/scratch.hpp"
#include "twinlamp/native/state/state.hpp"

namespace twinlamp::native {

/// Something that a frontend should know of, besides the reply's text.
struct Notice {
  /// A miss is a line that was not understood. A failure is a rule or script that could not go on.
  enum class Kind { miss, death, victory, defeat, achievement, failure, picture, sound };
  Kind kind = Kind::miss;
  std::string detail;      ///< The unknown word, the id of the ending or the like, or the message.
  std::size_t offset = 0;  ///< For a picture, how much of the reply had been written.
  EntityId room{};         ///< For a picture, where the player was.
};

/// What rules have asked to happen once the turn is over.
enum class Request { none, save, restore, transcript, restart, end };

class Transaction {
 public:
  Transaction(const World& world, Dice& dice, const Scratch& scratch)
      : world_(world), dice_(dice), scratch_(scratch), state_(world) {}

  const State& state() const { return state_; }
  /// See `State::candidates`.
  const std::vector<EntityId>& candidates(Word property) { return state_.candidates(property); }

  // Changing the world. Each throws `Failure` if the change makes no sense or is not allowed now.

  void set(Cell cell, Value value);
  /// Sets a property of an entity. Lists and records cannot be changed in place.
  void set_item(Value holder, Value key, Value value);
  /// A `holder` of none takes the entity out of play.
  void move(Value entity, Value holder, State::End end = State::End::last);
  /// A number from 1 to `range`.
  int draw(int range);
  /// A positive number makes the dice predictable, and any other puts them back as they began.
  void fix_dice(int number);
  void request(Request request);

  /// While an action is being validated, the world is read-only and the dice cannot be drawn.
  void set_read_only(bool read_only) { read_only_ = read_only; }
  void check_writable() const {
    if (read_only_) refuse_change();
  }

  // The reply.

  Page& page() { return page_; }
  const Page& page() const { return page_; }
  const std::vector<Notice>& notices() const { return notices_; }
  void note(Notice notice) { notices_.push_back(std::move(notice)); }
  /// Notes that the line was not understood, unless an earlier part of it changed the world.
  void note_miss(std::string_view unknown_word = "");
  Request pending_request() const { return request_; }
  Request take_request() { return std::exchange(request_, Request::none); }

  // Keeping and undoing.

  /// Empties the reply and commits, ready for the next line.
  void start_reply();
  /// Makes what has happened so far safe from `roll_back`.
  void commit();
  /// Undoes all since the last commit, and takes back what was printed and noted.
  void roll_back();

  /// A point since the last commit.
  struct Mark {
    State::Mark state;
    Page::Mark page;
    std::size_t notices = 0;
    Request request = Request::none;
  };
  Mark mark() const { return {state_.mark(), page_.mark(), notices_.size(), request_}; }
  /// Undoes all since then, except that dice which were drawn stay drawn.
  void go_back_to(const Mark& mark);

  /// How the state differs from the start of the game.
  Changes changes() { return state_.changes(); }
  /// Replaces the state with the start of the game plus these changes. This cannot be undone.
  void reset_state(const Changes& changes) { state_.reset(changes); }
  void reset_dice() { dice_.reset(); }

 private:
  [[noreturn]] static void refuse_change();

  const World& world_;
  Dice& dice_;
  const Scratch& scratch_;
  State state_;
  Page page_;
  std::vector<Notice> notices_;
  Request request_ = Request::none;
  bool read_only_ = false;

  bool line_changed_world_ = false;
  Page::Mark committed_page_;          ///< Where the page had got to at the last commit.
  std::size_t committed_notices_ = 0;  ///< The number of notices then.
};

}  // namespace twinlamp::native
