// The parts that together play a turn of a world. A parser, a built-in function or a script is
// handed a `Turn`, and reaches the game through it.
//
//   Scratch       holds the words and lists that rules make along the way
//   Transaction   checks every change, and can undo it
//   Evaluator     runs expressions, steps and procedures
//   Renderer      prints texts and values
//   ActionRunner  takes an action or an event through its rules
//
// For "take lamp", the parser sets `command()` and has the evaluator call the library's `obey`.
// That says `try`, a built-in effect, which has the action runner perform TAKE. The evaluator runs
// each rule and phase; `move` goes to the transaction and each text to the renderer. Back in the
// parser, the transaction is committed.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "twinlamp/native/play/action_runner.hpp"
#include "twinlamp/native/play/evaluator.hpp"
#include "twinlamp/native/play/renderer.hpp"
#include "twinlamp/native/play/scratch.hpp"
#include "twinlamp/native/play/transaction.hpp"

namespace twinlamp::native {

/// A game keeps one, and uses it for all of its turns.
class Turn {
 public:
  Turn(const World& world, Dice& dice);

  const World& world() const { return world_; }
  Scratch& scratch() { return scratch_; }
  Transaction& transaction() { return transaction_; }
  const Transaction& transaction() const { return transaction_; }
  Evaluator& evaluator() { return evaluator_; }
  Renderer& renderer() { return renderer_; }
  ActionRunner& actions() { return actions_; }
  /// What the parser remembers from line to line, such as the command that AGAIN repeats. It is in
  /// snapshots and saves, and is not undone with the transaction.
  std::vector<std::string>& memory() { return memory_; }

  // Short ways to what nearly every caller needs. Each is described in the part that it calls.

  const State& state() const { return transaction_.state(); }
  Page& page() { return transaction_.page(); }
  Command& command() { return evaluator_.command(); }
  EntityId here() const { return evaluator_.here(); }
  Value get(Cell cell) { return evaluator_.get(cell); }
  Value get(EntityId entity, Word property) { return evaluator_.get(entity, property); }
  Value item(Value holder, Value key) { return evaluator_.item(holder, key); }
  Value call(RoutineId routine, std::initializer_list<Value> arguments = {}) {
    return evaluator_.call(routine, arguments);
  }
  void print(Value value) { renderer_.print(value); }
  std::string rendered(Value value) { return renderer_.rendered(value); }

  // Starting and ending a line.

  /// Forgets all of the last line but what it did to the world.
  void start_reply();
  /// Forgets whatever rules were running, and the words and lists that they made.
  void unwind();
  /// Drops the commands that are left on the line.
  void interrupt() { interrupted_ = true; }
  /// Drops them, and the rest of this command too.
  void halt();
  /// Whether the parser should drop the rest of the line. It also should if a rule has made a
  /// `Request`, or has asked to capture the next line.
  bool interrupted() const;

 private:
  const World& world_;
  Scratch scratch_;
  Transaction transaction_;
  Evaluator evaluator_;
  Renderer renderer_;
  ActionRunner actions_;
  std::vector<std::string> memory_;
  bool interrupted_ = false;
};

}  // namespace twinlamp::native
