// The machine that runs a world's rules. Readers, built-in functions and scripts all read and
// change a game through it, so that every change is checked and can be undone.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/play/host.hpp"
#include "twinlamp/native/play/page.hpp"
#include "twinlamp/native/play/scratch.hpp"
#include "twinlamp/native/state/state.hpp"

namespace twinlamp::native {

class Scripts;

struct Command {
  Value action;
  Value actor;
  Value noun;
  Value second;
};

enum class Outcome {
  done,       ///< It was executed.
  stopped,    ///< A rule stopped it.
  refused,    ///< It was blocked.
  unhandled,  ///< Nothing stopped it, and it has no phase to execute or report.
};

/// What a frontend should know of, besides the text.
struct Notice {
  enum class Kind { miss, death, victory, defeat, achievement, failure };
  Kind kind = Kind::miss;
  std::string detail;  ///< The unknown word, the id, or the message.
};

/// What rules have asked to happen once the turn is over.
enum class Request { none, save, restore, transcript, restart, end };

class Turn {
 public:
  Turn(const World& world, Dice& dice);
  ~Turn();

  const World& world() const { return world_; }
  const State& state() const { return state_; }
  Scratch& scratch() { return scratch_; }
  Page& page() { return page_; }
  /// The command in hand. A reader sets it before it calls procedures that look at it.
  Command& command() { return command_; }
  /// A reader's own notes, which last from line to line and are in snapshots and saves.
  std::vector<std::string>& memory() { return memory_; }

  // Reading and changing the world. Whatever cannot be done throws `Failure`.

  Value get(Cell cell) { return worked_out(state_[cell], cell); }
  Value get(EntityId entity, Word property) { return get(world_.cell(entity, property)); }
  /// A property of an entity, an item of a list, or a field of a record or action.
  Value item(Value holder, Value key);
  EntityId here() const { return state_.root(world_.player); }
  /// A list of the entities for which a property is true, in the order of their definition.
  Value every(Word property);
  void set(Cell cell, Value value);
  void set_item(Value holder, Value key, Value value);
  void move(Value entity, Value holder, State::End end = State::End::last);
  int draw(int range);
  void fix_dice(int number);

  // Running rules.

  /// Calls a procedure or prints a named text. A routine that is none gives none.
  Value call(RoutineId routine, std::initializer_list<Value> arguments = {});
  /// The same from inside a rule, which a `stop` or `refuse` in the procedure then ends.
  Value invoke(RoutineId routine, std::span<const Value> arguments);
  /// Runs the steps in a value, and gives how they ended.
  Flow run(Value steps);
  Outcome perform(const Command& command, bool quietly = false);
  /// Returns whether a rule handled it. `subject` may be none.
  bool raise(EventId event, EntityId subject, bool to_world = true);
  Flow flow() const { return flow_; }
  EntityId self() const { return self_; }
  /// The noun or second, whichever is of that sort. The only entity that counts is a direction.
  Value slot_of_sort(Sort sort) const;

  void print(Value value);
  /// What `print` would have printed.
  std::string rendered(Value value);
  /// A value as the message of a failure shows it.
  std::string describe(Value value) const;

  // Ending a command or a line.

  /// Makes what has happened so far safe from a later miss or failure.
  void commit();
  /// Undoes all since the last commit, and takes back what was printed.
  void roll_back();
  /// Tells the frontend that the line was not understood, unless part of it has been carried out.
  void note_miss(std::string_view unknown_word = "");
  void note(Notice notice) { notices_.push_back(std::move(notice)); }
  void request(Request request);
  void interrupt() { interrupted_ = true; }
  void halt();
  /// Whether the rest of the line is to be dropped.
  bool interrupted() const;

  /// Counts work toward the limits of a turn.
  void spend(std::uint64_t steps) {
    steps_ += steps;
    if (steps_ > most_steps) run_out_of_steps();
  }

 private:
  friend class Game;

  static constexpr std::uint64_t most_steps = 10'000'000;

  /// Forgets all of the last line but what it did to the world.
  void start_reply();
  /// Leaves whatever a failure broke off.
  void unwind();
  [[noreturn]] static void run_out_of_steps();
  void check_writable() const;

  Value worked_out(Value value, Cell cell = {}) {
    return value.sort() < Sort::formula ? value : work_out(value, cell);
  }
  Value work_out(Value value, Cell cell);
  Value field(Value record, Value key);
  Value& part(Part which);

  // The evaluator, in evaluation.cpp.
  Value evaluate(const Code& code) {
    if (code.op == Op::constant) return code.operand;
    return code.op == Op::local ? slots_[code.operand.index()] : evaluate_tree(code);
  }
  Value evaluate_tree(const Code& code) { return evaluators_[index_of(code.op)](*this, code); }
  using Evaluators = std::array<Value (*)(Turn&, const Code&), index_of(Op::shuffle) + 1>;
  static const Evaluators evaluators_;
  template <Op op>
  static Value dispatch(Turn& turn, const Code& code) {
    return turn.evaluate_as<op>(code);
  }
  template <Op op>
  Value evaluate_as(const Code& code);
  template <Op op>
  Value decide(const Code& code);
  Value call_script(const Code& code);
  Value enter(RoutineId routine, Value* slots);
  Value run_owned(Value routine);
  Value* push_arguments(const Code& code);
  void need_stack(const Value* top) const;
  Value call_builtin(const Code& code);
  Value make_list(const Code& code);
  template <Op op>
  Value arithmetic(const Code& code);
  Value join_lists(Op op, Value list, Value other);
  bool is_within(Value item, Value holder) const;
  Value as_list(Value value);
  template <Op op>
  Value quantify(const Code& code);
  template <Op op>
  void loop(const Code& code);
  template <Op op>
  void assign(const Code& code);

  // The renderer, in wording.cpp.
  void render(const Code& code);
  std::size_t choose(const Code& code);

  // Actions and rules, in actions.cpp.
  Outcome run_stages(bool quietly);
  void run_phase(Phase phase);
  EntityId player_of(Role role);
  void refuse(const Code& text);
  bool consult(const Consultation& consultation);
  bool consult(EntityId holder, Moment moment, Role role, std::size_t trigger);
  bool consult(const Rulebook& book, EntityId holder, Moment moment, Role role,
               std::size_t trigger);
  bool fire(RuleId rule, EntityId holder);
  Flow take_flow();

  const World& world_;
  Dice& dice_;
  Observer* observer_ = nullptr;
  State state_;
  Scratch scratch_;
  Page page_;
  std::unique_ptr<Scripts> scripts_;  ///< Made when the first script is called.
  std::vector<std::string> memory_;
  std::vector<Notice> notices_;
  Request request_ = Request::none;

  Command command_;
  EntityId self_{};
  Flow flow_ = Flow::normal;
  Value result_;
  bool handled_ = false;     ///< A rule has handled the event that is being raised.
  bool frozen_ = false;      ///< An action is being validated.
  bool performing_ = false;  ///< A refusal now would block an action.
  bool interrupted_ = false;

  std::vector<Value> stack_;
  Value* slots_ = nullptr;  ///< Those of the routine that is running.
  Value* top_ = nullptr;
  int depth_ = 0;
  const Code* last_step_ = nullptr;       ///< Where a failure is reported.
  const Routine* own_routine_ = nullptr;  ///< The innermost running one that is not the library's.
  std::uint64_t steps_ = 0;

  bool line_has_acted_ = false;
  std::size_t committed_text_ = 0;
  std::size_t committed_notices_ = 0;
};

}  // namespace twinlamp::native
