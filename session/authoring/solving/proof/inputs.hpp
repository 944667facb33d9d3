// Everything that a player's line could make the engine do. The parser changes the world only by
// calling the world's hooks, so this calls each hook with all that the parser could hand it, at any
// time and in any order. That covers chains of commands, ALL, pronouns, AGAIN, OOPS and answers to
// the parser's questions, with no need to know how they are typed.
#pragma once

#include <functional>
#include <vector>

#include "twinlamp/session/authoring/solving/proof/interpreter.hpp"

namespace twinlamp::proof {

class Inputs {
 public:
  /// `on_turn` is called after each turn, with the cells that it began from, while the
  /// interpreter's paths hold how it could have ended.
  Inputs(const native::World& world, Sets& sets, Interpreter& interpreter,
         std::function<void(const Cells&)> on_turn);

  /// A turn that only calls a hook.
  void call(const Cells& cells, native::RoutineId hook, std::vector<Possible> arguments = {});

  /// Commands on two things are most of the work, and so are tried apart from the rest.
  enum class Batch { simple, pairs };
  /// Returns whether somebody new could now be given orders, so that all must be tried again.
  bool try_all(const Cells& cells, Batch batch);

 private:
  /// Slots that give `find` the same hints.
  struct Hints {
    Value record;
    Possible actions;
    Possible found;  ///< What they could be filled with, for the actor and place in hand.
  };
  /// Lines of grammar that differ only in their words.
  struct Form {
    struct Slot {
      native::SlotKind kind{};
      bool many = false;
      bool second = false;
      std::size_t hints = 0;
      bool operator==(const Slot&) const = default;
    };
    native::ActionId action{};
    std::vector<Slot> slots;
    bool operator==(const Form&) const = default;
  };

  std::size_t note_hints(Value record, native::ActionId action);
  Possible player_in(const Cells& cells) const;
  void read_line(const Cells& cells);
  Possible look_up(const Cells& cells, const Parts& parts, native::RoutineId hook,
                   const std::vector<Possible>& arguments);
  void find_things(const Cells& cells, Value actor);
  void obey(const Cells& cells, Value actor, const Form& form);

  const native::World& world_;
  Sets& sets_;
  Interpreter& interpreter_;
  std::function<void(const Cells&)> on_turn_;
  std::vector<Hints> hints_;
  std::vector<Form> forms_;
  std::vector<native::RoutineId> pronouns_;
  Possible directions_;
  Possible anything_;  ///< That a slot could hold.
  Possible actors_;
};

}  // namespace twinlamp::proof
