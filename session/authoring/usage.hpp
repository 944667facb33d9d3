// What some part of a world's own definition mentions, reads and changes. It follows values and
// calls as far as the standard library, and no further. A script is not parsed: it is taken to
// read, change and move whatever it names.
#pragma once

#include <set>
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

 private:
  void add_waiting();
  void visit(native::Value value, bool loose);
  void visit(const native::Code& code);
  void visit(const native::Script& script);

  const native::World* world_;
  std::vector<native::Value> waiting_;
  std::set<std::pair<native::Sort, int>> seen_;
};

/// The name of the procedure or built-in function that the code calls.
std::string_view callee_of(const native::World& world, const native::Code& call);

}  // namespace twinlamp
