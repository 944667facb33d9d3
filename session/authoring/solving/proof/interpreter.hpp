// Runs a world's compiled rules on sets of values, as `native/play` runs them on values. It knows
// the rule language and nothing of the standard library, whose rules it runs like any others. What
// it has no account of, such as a script or a new built-in function, ends the proof with `NoProof`.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string_view>
#include <vector>

#include "twinlamp/session/authoring/solving/proof/paths.hpp"

namespace twinlamp::proof {

/// Who could be the player, given what the cell `hooks.player` could hold.
inline Possible player_among(const native::World& world, Possible held) {
  return exists(world.hooks.player) ? held : Value(world.player);
}

class Interpreter {
 public:
  /// Throws `NoProof` once it has taken `steps` steps, or on meeting a way to win.
  Interpreter(const native::World& world, Sets& sets, std::uint64_t steps);

  Paths& paths() { return paths_; }
  std::uint64_t steps_left() const { return steps_left_; }
  void spend(std::uint64_t steps);

  /// Calls a procedure as the engine calls a hook, carrying on however it breaks off.
  Possible call_hook(native::RoutineId routine, std::vector<Possible> arguments = {});
  /// Runs the steps in a value. Their exits are left waiting.
  void run(Value steps);

  /// Whether it has an account of the built-in function with this name.
  static bool knows_builtin(std::string_view name);

 private:
  using Code = native::Code;
  using Arguments = std::array<Possible, 4>;
  using Builtin = Possible (*)(Interpreter&, const Arguments&);

  /// A routine that is running.
  struct Call {
    native::RoutineId routine{};
    native::EntityId self{};
    bool performing = false;
    Parts parts;
    Path inner_starts;        ///< How it has called itself.
    std::vector<Exit> exits;  ///< How those calls are so far known to end.
  };

  // Expressions and steps, in evaluation.cpp.
  Possible evaluate(const Code& code);
  Possible evaluate_live(const Code& code);
  Possible evaluate_pair(const Code& code);
  Possible decide(const Code& code);
  Possible branch(const Code& code);
  Possible call(const Code& code);
  void loop_while(const Code& code);
  void assign(const Code& code);
  void render(const Code& code);
  void print(Possible set);
  Possible enter(native::RoutineId routine, std::vector<Possible> arguments = {});
  void run_body(Call& call);
  Possible run_owned(Value routine);

  // Properties, the tree and arithmetic, in values.cpp.
  Possible& part(native::Part which) { return paths_.now().parts[index_of(which)]; }
  Possible worked_out(Possible held);
  Possible property(native::EntityId entity, native::Word name);
  Possible item(Value holder, Value key);
  Possible field(Value record, Value key);
  void set(native::Cell cell, Possible value);
  Possible slot_of_sort(Sort sort);
  Possible parent_of(native::EntityId entity) const;
  Truth is_inside(native::EntityId entity, native::EntityId holder) const;
  Possible root_of(Possible entities);
  Truth is_within(Possible item, Value holder);
  Possible arithmetic(native::Op op, Value left, Value right);
  Possible arithmetic(native::Op op, Possible left, Possible right);

  // Lists, in lists.cpp.
  Value contents_of(Value holder, bool at_any_depth);
  Value join_lists(native::Op op, Value list, Value other);
  Possible item_of_list(Value list, Value key);
  template <class Visit>
  void each_item(const PossibleList& list, bool may_stop_early, Visit visit);
  Possible go_through(const Code& code);
  Possible quantify(const Code& code, const PossibleList& list);

  // Actions and rules, in actions.cpp. Paths that end a consultation are moved to `ended`.
  Possible perform(const Parts& command, bool quietly);
  Possible run_stages(bool quietly);
  void run_phase(native::RoutineId native::Action::*phase);
  void refuse(const Code& text);
  Possible holder_for(native::Role role);
  void consult(const native::Consultation& consultation, Path& ended);
  struct Occasion {
    native::Moment moment;
    native::Role role;
    std::size_t trigger;
  };
  void consult(native::EntityId holder, const Occasion& occasion, Path& ended);
  void consult(const native::Rulebook& book, native::EntityId holder, const Occasion& occasion,
               Path& ended);
  void fire(const native::Rule& rule, native::EntityId holder, Path& ended);
  Possible raise(Value event, Possible subject, bool to_world);

  // The built-in functions, in builtins.cpp.
  friend struct Builtins;
  static Builtin builtin_named(std::string_view name);

  const native::World& world_;
  Sets& sets_;
  Paths paths_;
  std::vector<Builtin> builtins_;  ///< In the engine's order. Null where there is no account.
  std::uint64_t steps_left_;
  std::deque<Call> calls_;
  native::EntityId self_{};
  bool performing_ = false;  ///< A refusal now would block an action.
  bool handled_ = false;     ///< A rule could have handled the event that is being raised.
  int depth_ = 0;
};

}  // namespace twinlamp::proof
