// Finds an action or procedure that looks meant to replace the library's, but does not, because the
// library gained that name after the world's edition.
#include <algorithm>
#include <set>
#include <string>

#include <fmt/core.h>

#include "twinlamp/native/library/editions.hpp"
#include "twinlamp/session/authoring/checks/findings.hpp"

namespace twinlamp {

void check_edition(const native::World& world, const Usage& usage, Findings& findings) {
  using namespace native;
  const auto report_unless_scripted = [&](const std::string& name, RoutineId routine) {
    const auto names_it = [&](const native::Script& script) {
      return script.source.find(name) != name.npos;
    };
    if (!exists(routine) || std::ranges::any_of(world.scripts, names_it)) return;
    findings.add(world[routine].place,
                 fmt::format(R"(nothing uses "{}"; to replace the library's, add "edition: {}")",
                             name, latest_edition));
  };

  std::set<ActionId> started = usage.actions;
  for (const GrammarLine& line : world.grammar.lines) started.insert(line.action);
  for (const auto& [name, id] : world.action_ids) {
    if (world.stock_action(name) == id || started.contains(id)) continue;
    const Action& action = world[id];
    report_unless_scripted(name, std::max({action.validate, action.execute, action.report}));
  }

  std::set<int> mentioned;
  const auto note = [&](Value value) {
    if (value.is(Sort::routine)) mentioned.insert(value.index());
  };
  for (const Code& code : world.code) note(code.operand);
  for (const Routine& routine : world.routines) note(routine.body.operand);
  for (const Value value : world.initial) note(value);
  for (const auto& [name, id] : world.procedures) {
    if (world.stock_procedure(name) != id && !mentioned.contains(static_cast<int>(id))) {
      report_unless_scripted(name, id);
    }
  }
}

}  // namespace twinlamp
