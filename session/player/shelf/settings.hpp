// The player's settings file, settings.yaml in the configuration folder.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/styled_text.hpp"
#include "twinlamp/session/player/phrasing/phrasing.hpp"

namespace twinlamp {

/// An empty colour is the terminal's own.
struct Theme {
  std::string name;
  Colour text;
  Colour page;
  Colour accent;            ///< For what the player types, and for headings.
  bool fade = false;        ///< Older lines sink towards the page's colour.
  bool monochrome = false;  ///< A story's own colours of text are not shown.
};

enum class ShelfOrder { title, author, played };

/// As the setting and the command line spell each.
inline constexpr std::array<std::string_view, 3> shelf_order_names{"title", "author", "played"};

/// Throws `BadInput` unless the name is one of those.
ShelfOrder shelf_order_named(std::string_view name);

struct Settings {
  std::vector<Theme> themes;  ///< Twinlamp's, and then the player's.
  std::string theme = "default";
  bool typewriter = false;
  bool mouse = true;
  bool suggestions = true;
  bool sound = true;
  ShelfOrder order = ShelfOrder::title;
  std::optional<int> width = 100;  ///< Of the longest line, in columns. Empty for no limit.
  std::optional<int> margin;       ///< On each side. Empty for as much as suits the window.
  PhrasingOptions phrasing;        ///< Without the key, which is never stored.

  /// Null if there is none of that name.
  const Theme* find_theme(std::string_view name) const;
};

/// `name` is what errors call the text. Throws `BadInput` with the line and the cause.
Settings parse_settings(std::string_view text, const std::string& name);

/// The defaults if there is no file.
Settings load_settings();

/// Changes one setting as a line of the file would. Throws `BadInput` if the value does not suit.
void apply_setting(Settings& settings, std::string_view key, std::string_view value);

/// Changes or adds the one line for this setting, and leaves the rest of the file as it was.
void store_setting(std::string_view key, std::string_view value);

}  // namespace twinlamp
