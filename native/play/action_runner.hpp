// Performs actions and raises events: it finds the rules that apply, runs them in order, and
// decides what the way in which each one ended means for the rest.
//
// An action goes through the stages of the world's `order`. With the standard library, TAKE LAMP
// runs any `before` rules, then any `instead` rules, then TAKE's own `validate` and `execute`, then
// a `report` rule or else TAKE's own `report`, and last any `after` rules. An `instead` rule, a
// `stop` or a `refuse` on the way skips the stages that are left.
#pragma once

#include <cstddef>

#include "twinlamp/native/play/evaluator.hpp"

namespace twinlamp::native {

enum class Outcome {
  done,       ///< The action was executed.
  stopped,    ///< A rule stopped it.
  refused,    ///< A `refuse` step blocked it.
  unhandled,  ///< Nothing stopped it, but it has no `execute` or `report`.
};

class ActionRunner {
 public:
  ActionRunner(const World& world, const Scratch& scratch, Transaction& transaction,
               Evaluator& evaluator)
      : world_(world), scratch_(scratch), transaction_(transaction), evaluator_(evaluator) {}

  /// Forgets an action that a `Failure` broke off.
  void reset() { performing_ = false; }

  /// `quietly` leaves out the report. A rule may perform one action in the middle of another.
  Outcome perform(const Command& command, bool quietly = false);
  /// Performs an action, and gives whether it was carried out or an `instead` rule carried out
  /// another in its place. If not, all that it changed and printed is undone.
  bool perform_if_possible(const Command& command);
  /// Runs the event's rules: those of `subject`, which may be none, and then if `to_world` those of
  /// the world. Returns whether any rule handled it.
  bool raise(EventId event, EntityId subject, bool to_world = true);
  /// Carries out a `refuse` step: prints its text, unless a `blocked` rule replaces that, and ends
  /// the action.
  void refuse(const Code& text);

 private:
  ActionId action() const { return evaluator_.command().action.action(); }
  Outcome run_stages(bool quietly);
  void run_phase(Phase phase);
  EntityId entity_in_role(Role role);

  // Each of these returns whether a rule has ended the search for more rules of its kind.
  // `trigger` is the index of the action or event.
  bool run_rules(const Consultation& stage);
  bool run_rules_of(EntityId holder, Moment moment, Role role, std::size_t trigger);
  bool run_rules_in(const Rulebook& book, EntityId holder, Moment moment, Role role,
                    std::size_t trigger);
  bool run_rule(RuleId id, EntityId holder);

  const World& world_;
  const Scratch& scratch_;
  Transaction& transaction_;
  Evaluator& evaluator_;
  bool performing_ = false;  ///< An action is under way, so a `refuse` now would block it.
  /// The last action to finish was carried out, or had another carried out in its place.
  bool took_effect_ = false;
  bool handled_ = false;  ///< A rule has handled the event that is being raised.
};

}  // namespace twinlamp::native
