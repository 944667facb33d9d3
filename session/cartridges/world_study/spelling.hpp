// How a search types a command: one line of grammar for each form of each action, and a name for
// each thing.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "twinlamp/native/play/turn.hpp"

namespace twinlamp {

/// A line of grammar, which stands for all that differ from it only in their words.
struct Form {
  const native::GrammarLine* line = nullptr;
  std::vector<native::Slot> slots;
  std::vector<bool> wants_held;  ///< By slot.
  /// By slot. If there are any, the library has a use only for a thing with one of these traits.
  std::vector<std::vector<native::Word>> wanted_traits;
  bool needs_rule = false;       ///< Left to the library, it does nothing that other forms cannot.
  bool is_housekeeping = false;  ///< As SCORE, SAVE and QUIT are.
};

/// GO comes first, and then those with fewest slots.
std::vector<Form> forms_of(const native::World& world);

/// The command, with those texts in its slots. An order is left for the caller to add.
std::string spell(const native::World& world, const Form& form,
                  std::span<const std::string_view> fillers);

/// What the actor could name. The turn's command is left as the actor's.
std::vector<native::EntityId> things_in_sight(native::Turn& turn, native::EntityId actor);

/// The entity's name, with a further word if another of the things answers to all of it.
std::string distinct_name(const native::World& world, native::EntityId entity,
                          const std::vector<native::EntityId>& things);

/// Each direction, with its usual word.
std::vector<std::pair<native::EntityId, std::string>> directions_of(const native::World& world);

}  // namespace twinlamp
