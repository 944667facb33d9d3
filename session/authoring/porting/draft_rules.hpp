// What a new port says for itself, beyond naming the story's parts: its exits of code, the replies
// that could be read off, and a list of what is left to do.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "twinlamp/session/authoring/porting/port_names.hpp"

namespace twinlamp::porting {

/// Entries by key, each a line of YAML.
using DraftTable = std::map<std::string, std::string>;

struct DraftRules {
  // For the `borrow` key.
  DraftTable strings;
  DraftTable conditions;

  DraftTable variables;
  DraftTable texts;
  DraftTable actions;
  /// By id, the lines of each one's definition.
  std::map<std::string, std::vector<std::string>> rooms;
  std::map<std::string, std::vector<std::string>> things;
  std::vector<std::string> to_do;
};

/// Takes what it supplies out of the names that are lacking.
DraftRules draft_rules(const SourceStory& source, const Survey& found, PortNames& names);

}  // namespace twinlamp::porting
