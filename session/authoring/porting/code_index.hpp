// What can be told of a story's code without running it: who calls each routine, which object or
// action it belongs to, and which globals hold the parts of the command.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "twinlamp/session/cartridges/borrowing/source_story.hpp"

namespace twinlamp::porting {

/// The number by which an instruction names the last global variable.
inline constexpr int last_variable = 255;

struct IndexedRoutine {
  zmachine::RoutineRecord record;
  std::vector<zmachine::Instruction> instructions;
  std::set<zmachine::Address> callers;
  struct Owner {
    int object = 0;
    int property = 0;
  };
  std::vector<Owner> owners;  ///< The properties that hold it.
  std::vector<int> actions;   ///< Those that it carries out.
};

class CodeIndex {
 public:
  explicit CodeIndex(const SourceStory& source);

  const std::map<zmachine::Address, IndexedRoutine>& routines() const { return routines_; }
  /// Empty unless a routine starts there.
  std::span<const zmachine::Instruction> instructions(zmachine::Address routine) const;
  /// The routine that an instruction calls by a constant, or 0.
  zmachine::Address callee_of(const zmachine::Instruction& instruction) const;
  /// The routine that carries out an action when nothing steps in, or 0.
  zmachine::Address routine_of_action(int action) const;

  /// "here", "score", "moves", "action", "noun", "second" or "actor", by variable number.
  const std::map<int, std::string>& global_names() const { return global_names_; }
  /// Whether the operand is the global of that name.
  bool is_global(const zmachine::Operand& operand, std::string_view name) const;
  /// The actions that an instruction compares the current one with.
  std::vector<int> actions_tested_by(const zmachine::Instruction& instruction) const;
  /// A global's value as the story starts, by its variable number.
  zmachine::Word first_value(int variable) const;

 private:
  void find_owners();
  void find_action_routines();
  void name_globals();
  void name_commonest(const char* name, std::initializer_list<std::string_view> opcodes,
                      int operand);

  const SourceStory& source_;
  std::map<zmachine::Address, IndexedRoutine> routines_;
  std::vector<zmachine::Address> action_routines_;
  std::map<int, std::string> global_names_;
};

}  // namespace twinlamp::porting
