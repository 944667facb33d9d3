// What a sighted player takes from the upper window at a glance, put into words for a screen
// reader: the text without its frames, a menu's selected item, and the field of a form.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "twinlamp/session/interface/screen.hpp"

namespace twinlamp::frontends {

/// The row's phrases with two spaces between them. Frames, gauges and maps are left out.
std::string words_of(const std::vector<Cell>& row);

/// Among phrases that stand one under another, the one that is highlighted or has ">" before it.
std::optional<std::string> selected_item(const Screen& screen);

/// A place in the upper window where the player is to type, such as "Last name: Smi".
struct FormField {
  int row = 0;
  std::string label;  ///< "Last name:"
  std::string typed;  ///< "Smi"
};

/// Empty unless the cursor is in the upper window, after a label that ends in a colon.
std::optional<FormField> field_at_cursor(const Screen& screen);

}  // namespace twinlamp::frontends
