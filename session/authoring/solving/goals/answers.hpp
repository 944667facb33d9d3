// Finds what a condition wants to be typed, by undoing its arithmetic: `number * 2 == code` wants
// whatever `code / 2` comes to at the time. What was typed earlier counts too, so that
// `dial.setting == 42`, in a rule of the lever, wants 42 to be typed at the dial.
#pragma once

#include <set>
#include <vector>

#include "twinlamp/session/authoring/solving/goals/expressions.hpp"
#include "twinlamp/session/authoring/solving/goals/goals.hpp"

namespace twinlamp::solving {

class AnswerFinder {
 public:
  AnswerFinder(Expressions& expressions, std::set<Answer>& answers);

  /// Looks at each comparison in a lifted expression. `asker` gives the holder and the actions.
  void look_in(const Code& code, const Answer& asker);
  /// Looks for what meets several lifted conditions at once.
  void look_in_all(const std::vector<Code>& conditions, const Answer& asker);

 private:
  bool is_typed(const Code& code) const;
  bool is_kept_input(const Code& code) const;
  bool has_input(const Code& code) const;
  void solve(const Code& side, const Code& target, Answer answer);

  Expressions* expressions_;
  std::set<Answer>* answers_;
  /// The variables and properties that some rule copies typed input to.
  std::set<native::Cell> input_variables_;
  std::set<native::Word> input_properties_;
};

}  // namespace twinlamp::solving
