// The forms of command to try: one wording for each thing that the grammar can ask for.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/transcripts/commands/wording.hpp"

namespace twinlamp::commands {

struct CommandForm {
  std::string pattern;  ///< With `*` for each slot, as in "put * in *".
  std::vector<models::Slot> slots;
  std::vector<int> actions;  ///< More than one if the action depends on what is named.

  void fill(std::span<const std::string_view> texts, std::string& command) const;
};

/// The most usual come first. `guesses` are patterns that seem to work, though no line has them.
std::vector<CommandForm> command_forms(const models::Grammar& grammar, const Wording& wording,
                                       const std::vector<std::string>& guesses);

std::vector<std::string> direction_commands(const models::Grammar& grammar, const Wording& wording);

}  // namespace twinlamp::commands
