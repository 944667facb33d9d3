// The parts of `check_world`, and the list that they add to.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "twinlamp/session/authoring/checks/checks.hpp"
#include "twinlamp/session/cartridges/world_study/usage.hpp"

namespace twinlamp {

class Findings {
 public:
  void add(const native::SourceLocation& place, std::string message) {
    found_.emplace_back(place, std::move(message));
  }
  std::vector<Finding> in_order() &&;

 private:
  std::vector<std::pair<native::SourceLocation, std::string>> found_;
};

/// The line that a step or an expression is on.
native::SourceLocation place_of(const native::World& world, const native::Code& code);

/// Rooms that nothing leads to, and things that cannot be named or got.
void check_places(const native::World& world, const Usage& usage, Findings& findings);
/// Locks whose keys can be got only by opening them.
void check_locks(const native::World& world, const Usage& usage, Findings& findings);
/// Flags that are never set or never read, and rules that cannot fire.
void check_logic(const native::World& world, const Usage& usage, Findings& findings);
/// Whether the points add up to the maximum score.
void check_score(const native::World& world, Findings& findings);
/// Names that are read where their `let` may not have run.
void check_locals(const native::World& world, Findings& findings);
/// Properties that are read from numbers.
void check_numbers(const native::World& world, Findings& findings);
/// Definitions that would replace the library's if the world were of a later edition.
void check_edition(const native::World& world, const Usage& usage, Findings& findings);

}  // namespace twinlamp
