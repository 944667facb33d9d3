// The last pass, which sees to it that no action's validation can change the world.

#include <cstdint>
#include <vector>

#include <fmt/core.h>

#include "twinlamp/native/compiler/compilation.hpp"
#include "twinlamp/native/play/builtins.hpp"

namespace twinlamp::native {
namespace {

// Finds the first step, in some code or what it calls, that could change the world.
class ChangeFinder {
 public:
  explicit ChangeFinder(const World& world) : world_(world), seen_(world.routines.size()) {}

  const Code* find(RoutineId routine) {
    for (waiting_ = {routine}; !waiting_.empty();) {
      const Code& body = world_[waiting_.back()].body;
      waiting_.pop_back();
      if (const Code* found = find(body)) return found;
    }
    return nullptr;
  }

 private:
  const Code* find(const Code& code) {
    const std::int32_t operand = code.operand.index();
    if (code.op == Op::refuse) return nullptr;
    if (code.op == Op::set_variable || code.op == Op::set_item || code.op >= Op::pick ||
        (code.op == Op::builtin && builtins()[operand].nature == Builtin::effect)) {
      return &code;
    }
    if (code.op == Op::call && !seen_[operand]) {
      seen_[operand] = true;
      waiting_.push_back(static_cast<RoutineId>(operand));
    }
    for (const Code& child : world_.children(code)) {
      if (const Code* found = find(child)) return found;
    }
    return nullptr;
  }

  const World& world_;
  std::vector<bool> seen_;
  std::vector<RoutineId> waiting_;
};

}  // namespace

void check_validation(Compilation& compilation) {
  const World& world = compilation.world;
  ChangeFinder finder(world);
  for (const Action& action : world.actions) {
    if (const Code* change = finder.find(action.validate)) {
      compilation.mistakes.add(world[action.validate].place,
                               fmt::format("validation cannot change the world or draw dice, as "
                                           "{}:{} does",
                                           world.files[change->file], change->line));
    }
  }
}

}  // namespace twinlamp::native
