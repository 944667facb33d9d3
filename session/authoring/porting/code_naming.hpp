// Puts names to the numbers in a story's code. An instruction does not say whether 27 is an object
// or an action, so that is told from use: `test_attr` takes an object, a variable that it is given
// holds objects, and so is whatever that variable is compared with, set to or called with.
#pragma once

#include <map>
#include <string>

#include "twinlamp/session/authoring/porting/code_index.hpp"
#include "twinlamp/session/authoring/porting/survey.hpp"

namespace twinlamp::porting {

class CodeNames {
 public:
  /// These must outlive it.
  CodeNames(const SourceStory& source, const CodeIndex& code, const Survey& found);

  /// Such as `test_attr <99 brown sack> open:11 ?~$05A2C`.
  std::string instruction(zmachine::Address routine, const zmachine::Instruction& shown) const;
  /// What holds the routine or what it carries out, such as `property 17 of <99 brown sack>`.
  std::vector<std::string> roles_of(const IndexedRoutine& routine) const;

  std::string variable(int number) const;
  /// A global's value as the story starts.
  std::string first_value(int variable) const;
  /// A word, a string or a routine if the value is one, and otherwise empty.
  std::string reference(zmachine::Word value) const;

 private:
  enum class Sort { unknown, object, action, attribute, property };
  /// A variable's number, with its routine if it is a local.
  using Variable = std::pair<zmachine::Address, int>;

  static Variable variable_in(zmachine::Address routine, int number);
  Sort sort_of(Variable which) const;
  Sort sort_wanted(zmachine::Address routine, const zmachine::Instruction& shown, int index) const;
  void learn_from(zmachine::Address routine, const zmachine::Instruction& shown);
  std::string value_as(Sort sort, zmachine::Word value) const;

  const SourceStory& source_;
  const CodeIndex& code_;
  std::map<Variable, Sort> sorts_;
  std::map<Sort, std::map<int, std::string>> names_;
};

}  // namespace twinlamp::porting
