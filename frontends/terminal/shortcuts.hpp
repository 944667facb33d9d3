// The keys that are addressed to Twinlamp during a game, and the footer's reminder of them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/frontends/terminal/keys.hpp"

namespace twinlamp::frontends {

/// The command that a key stands for, such as "/undo". Each command has a control key as well as a
/// function key, since a story or the terminal itself may take the function key.
std::optional<std::string_view> shortcut_for(const Stroke& stroke);

/// As many hints as fit in that many columns, such as "F1 help  F5 undo". A function key that the
/// story takes gives way to its control key. `mute_word` is empty for a game without sounds.
std::string shortcut_hints(int columns, const std::function<bool(Key)>& story_takes,
                           std::string_view mute_word);

}  // namespace twinlamp::frontends
