// What some part of a world's own definition mentions, reads and changes. It follows lists, tables
// and calls of the author's procedures, but does not look inside the standard library. A script is
// not parsed: it is taken to read, change and move whatever it names.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "twinlamp/native/world/world.hpp"

namespace twinlamp {

class Usage {
 public:
  explicit Usage(const native::World& world) : world_(&world) {}

  /// Everything that the author wrote.
  static Usage of_whole(const native::World& world);

  void add(native::Value value);
  void add(native::RoutineId routine);
  void add(const native::Rule& rule);
  void add(const native::Code& code);
  void add_properties(native::EntityId entity);

  std::set<native::EntityId> entities;
  std::set<native::ActionId> actions;
  std::set<int> numbers;
  std::set<native::Word> words;
  std::set<native::Cell> variables_read;
  std::set<native::Cell> variables_set;
  std::set<native::Word> properties_read;
  std::set<native::Word> properties_set;
  /// Each call of a procedure or a built-in function.
  std::vector<const native::Code*> calls;
  /// What scripts name, and what stands in lists and tables: it could be put to any use.
  std::set<native::Word> loose_words;
  std::set<native::EntityId> loose_entities;
  /// Whether it could change the world.
  bool acts = false;
  bool runs_script = false;
  /// What stands in quotation marks in its scripts.
  std::set<std::string> script_strings;
  bool reads_command = false;  ///< The action, actor, noun, second or direction.
  bool reads_typed = false;    ///< The typed number or text, or a slot that could hold them.
  bool reads_here = false;
  /// The cells that count through those of its varying texts that could change the world.
  std::set<native::Cell> counters;

 private:
  void add_waiting();
  void visit(native::Value value, bool loose);
  void visit(const native::Code& code);
  void visit(const native::Script& script);

  const native::World* world_;
  std::vector<native::Value> waiting_;
  std::set<std::pair<native::Sort, int>> seen_;
};

/// Whether the code is the name `player`, which in some worlds is a variable.
bool is_player(const native::World& world, const native::Code& code);

/// The name of the procedure or built-in function that the code calls.
std::string_view callee_of(const native::World& world, const native::Code& call);

}  // namespace twinlamp
