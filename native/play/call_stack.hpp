// The routines that are running, with their arguments and local names. It stops a runaway
// recursion, and knows which line of the world to blame for a failure.
//
// All values share one array. A caller pushes the arguments, and they become the first locals of
// the routine that it calls. While `f(1, 2)`, which has one `let`, is calling `g(7)`:
//
//     | 1 | 2 | f's let | 7 |
//                       ^   ^
//                 locals_   top_
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native {

class CallStack {
 public:
  /// What `leave` needs to go back to the calling routine.
  struct Caller {
    Value* locals = nullptr;
    const Routine* authors_routine = nullptr;
    int depth = 0;
  };

  CallStack();
  CallStack(const CallStack&) = delete;
  CallStack& operator=(const CallStack&) = delete;

  /// Drops every routine, as is needed after a `Failure` has been thrown through them.
  void clear();

  /// A parameter or `let` name of the routine that is running.
  Value& local(int slot) { return locals_[slot]; }
  std::span<const Value> locals() const { return {locals_, top_}; }

  Value* top() const { return top_; }
  /// Throws `Failure` unless that many values can be pushed.
  void check_room(std::size_t count) const {
    if (top_ + count >= values_.data() + values_.size()) [[unlikely]]
      overflow();
  }
  void push(Value value) { *top_++ = value; }
  void pop_to(Value* top) { top_ = top; }

  /// Throws `Failure` unless the routine can be entered with its arguments starting there.
  void check_room(const Routine& routine, const Value* arguments) const {
    if (arguments + routine.slots >= values_.data() + values_.size() ||
        depth_ + depth_of(routine) > deepest) [[unlikely]] {
      overflow();
    }
  }
  /// Makes the arguments the routine's first locals, and sets the rest of its locals to none.
  Caller enter(const Routine& routine, Value* arguments) {
    const Caller caller{locals_, authors_routine_, depth_};
    depth_ += depth_of(routine);
    while (top_ < arguments + routine.slots) push({});
    locals_ = arguments;
    if (!routine.stock) authors_routine_ = &routine;
    return caller;
  }
  void leave(const Caller& caller) {
    locals_ = caller.locals;
    authors_routine_ = caller.authors_routine;
    depth_ = caller.depth;
  }

  /// Records the step to blame if a failure comes next.
  void note_step(const Code& step) { last_step_ = &step; }
  /// "file:line" of the last step. If that is in the standard library, it is the place of the
  /// author's own rule or procedure that led there, since that is what the author can mend.
  std::string place_of_failure(const World& world) const;

 private:
  // The evaluator recurses once for each level of a routine's tree, and a few times more for the
  // call. Limiting the sum of those keeps the C++ stack from overflowing.
  static constexpr int deepest = 3000;
  static constexpr int depth_of_call = 6;
  static int depth_of(const Routine& routine) { return routine.body.height + depth_of_call; }

  [[noreturn, gnu::noinline]] static void overflow();

  std::vector<Value> values_;
  Value* locals_ = nullptr;
  Value* top_ = nullptr;
  int depth_ = 0;
  const Code* last_step_ = nullptr;
  const Routine* authors_routine_ = nullptr;  ///< The innermost one that is not the library's.
};

}  // namespace twinlamp::native
