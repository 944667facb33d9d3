// Following all the ways that a turn could go at once. Where a condition could come out either way,
// both ways are run from the same start, and what they leave is joined: a cell that one way sets to
// 1 and the other to 2 then holds the set of 1 and 2.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "twinlamp/session/authoring/solving/proof/possible.hpp"

namespace twinlamp::proof {

/// What each cell of the world could hold.
using Cells = std::vector<Possible>;
/// The parts of a command, by `native::Part`.
using Parts = std::array<Possible, 4>;

/// What could be so at one point of a turn, over all the ways of getting there.
struct Path {
  struct Write {
    native::Cell cell{};
    Possible value;
    bool operator==(const Write&) const = default;
  };

  bool live = false;          ///< Otherwise there is no way of getting there.
  std::vector<Write> writes;  ///< In order, the cells that differ from the start of the turn.
  std::vector<Possible> locals;
  Parts parts;
  bool operator==(const Path&) const = default;
};

/// A path that has broken off its steps, and waits for whatever carries on after such a break.
struct Exit {
  native::Flow flow = native::Flow::normal;
  Path path;
  Possible result;
  bool operator==(const Exit&) const = default;
};

class Paths {
 public:
  Paths(const native::World& world, Sets& sets) : world_(&world), sets_(&sets) {}

  /// The cells must stay as they are until the turn is over.
  void start_turn(const Cells& cells, const Parts& parts);

  /// The path that is being followed.
  Path& now() { return now_; }
  bool is_live() const { return now_.live; }
  Possible read(native::Cell cell) const;
  void write(native::Cell cell, Possible value);

  /// Joins the path into another, and ends it.
  void move_to(Path& other);
  /// Joins another path into this one.
  void take_in(Path other);
  void join(Path& into, const Path& other);

  /// Follows `run(case)` for each case, and gives the union of what they give.
  template <class Run>
  Possible each_case(Possible set, Run run) {
    if (!now_.live) return {};
    if (set.is_one_case()) return run(sets_->cases(set).front());
    const Path start = now_;
    Path end;
    Possible result;
    for (const Value one : sets_->cases(set)) {
      now_ = start;
      const Possible given = run(one);
      if (now_.live) result = sets_->join(result, given);
      move_to(end);
    }
    now_ = std::move(end);
    return result;
  }

  /// Follows `run` if `truth` could be yes, and goes past it if it could be no.
  template <class Run>
  void when(Truth truth, Run run) {
    if (!truth.yes || !now_.live) return;
    Path past = truth.no ? now_ : Path{};
    run();
    take_in(std::move(past));
  }

  /// Follows `run` any number of times, until another time would make nothing new possible.
  template <class Run>
  void repeat(Run run) {
    for (Path before; now_.live && now_ != before;) {
      before = now_;
      when(either, run);
    }
  }

  /// Follows `run` with the locals put aside, as they are while another routine runs.
  template <class Run>
  Possible apart(Run run) {
    std::vector<Possible> locals = std::exchange(now_.locals, {});
    const Possible result = run();
    now_.locals = std::move(locals);
    return result;
  }

  /// Follows `run(holders)` for each chain of holders that the entity could have, innermost first.
  template <class Run>
  Possible each_place(std::vector<native::EntityId> chain, Run run) {
    const native::Cell cell = world_->cell(chain.back(), native::column::parent);
    return each_case(read(cell), [&](Value holder) -> Possible {
      write(cell, holder);
      if (!holder) return run(chain);
      if (std::ranges::count(chain, holder.entity()) != 0) return end();  // Nothing holds itself.
      std::vector<native::EntityId> longer = chain;
      longer.push_back(holder.entity());
      return each_place(std::move(longer), run);
    });
  }

  /// Ends the path, as a rule that fails does: its turn is undone, and so leads nowhere.
  Possible end() {
    now_.live = false;
    return {};
  }
  /// Ends the path, and leaves it waiting as an exit.
  void leave(native::Flow flow, Possible result = none);
  /// The exits that wait, oldest first.
  std::vector<Exit>& exits() { return exits_; }
  /// Takes away the exits with that flow, from index `first` on, and gives them as one.
  Exit take_exits(std::size_t first, native::Flow flow);
  /// Carries on from those exits too.
  void resume(std::size_t first, std::initializer_list<native::Flow> flows);

 private:
  const native::World* world_;
  Sets* sets_;
  const Cells* cells_ = nullptr;
  Path now_;
  std::vector<Exit> exits_;
};

}  // namespace twinlamp::proof
