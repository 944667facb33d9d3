#include "twinlamp/session/player/shelf/settings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/native/definition/nulls.hpp"
#include "twinlamp/native/definition/yaml.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;
using native::Node;

fs::path settings_file() { return config_folder() / "settings.yaml"; }

std::string settings_text() {
  return has_config_folder() && is_there(settings_file()) ? read_file(settings_file(), megabyte)
                                                          : "";
}

Node read_tree(std::string_view text, const std::string& name) {
  try {
    Node root = native::read_yaml(text, name);
    native::blank_nulls(root);
    return root;
  } catch (const native::BadWorld& error) {
    throw BadInput(error.what());
  }
}

std::vector<Theme> own_themes() {
  return {{"default"},
          {"amber", Rgb{255, 175, 0}, Rgb{18, 18, 18}, Rgb{255, 215, 135}, true},
          {"green", Rgb{0, 215, 95}, Rgb{8, 8, 8}, Rgb{175, 255, 175}, true},
          {"light", Rgb{38, 38, 38}, Rgb{250, 247, 240}, Rgb{0, 95, 135}}};
}

BadInput mistake(const Node& node, std::string_view cause) {
  return BadInput(fmt::format("{}: {}", to_string(node.key.empty() ? node.place : node.key_place()),
                              printable(cause)));
}

BadInput unknown_key(const Node& node, std::string_view known) {
  return mistake(node, fmt::format("there is no setting '{}' here; there are {}", node.key, known));
}

const std::vector<Node>& entries_of(const Node& node) {
  if (!node.is_mapping() && !node.is_blank()) throw mistake(node, "expected lines of `key: value`");
  return node.items;
}

std::string text_of(const Node& node) {
  if (!node.is_scalar()) throw mistake(node, "expected one value");
  return std::string(trimmed(node.text));
}

bool flag_of(const Node& node) {
  const std::string word = lower_case(text_of(node));
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  throw mistake(node, fmt::format("{} is true or false", node.key));
}

/// Empty for `word`, which stands in place of a number.
std::optional<int> columns_in(const Node& node, int least, int most, std::string_view word) {
  const std::string text = lower_case(text_of(node));
  const std::optional<int> number = whole_number<int>(text);
  if (text == word || (number && *number >= least && *number <= most)) return number;
  throw mistake(node, fmt::format("{} is a number of columns from {} to {}, or {}", node.key, least,
                                  most, word));
}

ShelfOrder order_of(const Node& node) {
  const std::string name = text_of(node);
  try {
    return shelf_order_named(name);
  } catch (const BadInput& error) {
    throw mistake(node, error.what());
  }
}

Rgb colour_of(const Node& node) {
  const std::string text = text_of(node);
  const std::string_view digits = std::string_view(text).substr(text.starts_with('#') ? 1 : 0);
  const auto value = whole_number<unsigned>(digits, 16);
  if (digits.size() != 6 || !value) {
    throw mistake(node,
                  "a colour is six hexadecimal digits, such as ffb000, or \"#ffb000\" in quotes");
  }
  return {static_cast<std::uint8_t>(*value >> 16), static_cast<std::uint8_t>(*value >> 8),
          static_cast<std::uint8_t>(*value)};
}

Theme read_theme(const Node& node) {
  Theme theme{lower_case(printable(node.key))};
  for (const Node& entry : entries_of(node)) {
    const std::string key = lower_case(entry.key);
    if (key == "text" || key == "page" || key == "accent") {
      (key == "text" ? theme.text : key == "page" ? theme.page : theme.accent) = colour_of(entry);
    } else if (key == "fade" || key == "monochrome") {
      (key == "fade" ? theme.fade : theme.monochrome) = flag_of(entry);
    } else {
      throw unknown_key(entry, "text, page, accent, fade and monochrome");
    }
  }
  return theme;
}

void read_setting(const Node& entry, Settings& settings) {
  const std::string key = lower_case(entry.key);
  if (key == "theme") {
    settings.theme = lower_case(text_of(entry));
  } else if (key == "typewriter" || key == "mouse") {
    (key == "mouse" ? settings.mouse : settings.typewriter) = flag_of(entry);
  } else if (key == "suggestions") {
    settings.suggestions = flag_of(entry);
  } else if (key == "sound") {
    settings.sound = flag_of(entry);
  } else if (key == "order") {
    settings.order = order_of(entry);
  } else if (key == "width") {
    settings.width = columns_in(entry, 20, 255, "full");
  } else if (key == "margin") {
    settings.margin = columns_in(entry, 0, 100, "auto");
  } else if (key == "endpoint") {
    settings.phrasing.endpoint = text_of(entry);
  } else if (key == "models") {
    for (const Node& model : entry.each()) settings.phrasing.models.push_back(text_of(model));
  } else if (key == "themes") {
    for (const Node& node : entries_of(entry)) {
      const Theme theme = read_theme(node);
      std::erase_if(settings.themes, [&](const Theme& old) { return old.name == theme.name; });
      settings.themes.push_back(theme);
    }
  } else {
    throw unknown_key(
        entry,
        "theme, themes, typewriter, mouse, suggestions, sound, order, width, margin, endpoint and "
        "models");
  }
}

}  // namespace

const Theme* Settings::find_theme(std::string_view name) const {
  const auto found = std::ranges::find(themes, name, &Theme::name);
  return found == themes.end() ? nullptr : &*found;
}

Settings parse_settings(std::string_view text, const std::string& name) {
  Settings settings{.themes = own_themes()};
  const Node root = read_tree(text, name);
  for (const Node& entry : entries_of(root)) read_setting(entry, settings);
  for (const Node& entry : root.items) {
    if (lower_case(entry.key) == "theme" && !settings.find_theme(settings.theme)) {
      throw mistake(entry, fmt::format("there is no theme '{}'", settings.theme));
    }
  }
  return settings;
}

ShelfOrder shelf_order_named(std::string_view name) {
  const auto* found = std::ranges::find(shelf_order_names, lower_case(name));
  if (found == shelf_order_names.end()) {
    throw BadInput(fmt::format("the order is title, author or played, and not '{}'", name));
  }
  return static_cast<ShelfOrder>(found - shelf_order_names.begin());
}

Settings load_settings() {
  return parse_settings(settings_text(), has_config_folder() ? settings_file().string() : "");
}

void apply_setting(Settings& settings, std::string_view key, std::string_view value) {
  try {
    const Node root = read_tree(fmt::format("{}: {}", key, value), "");
    for (const Node& entry : root.items) read_setting(entry, settings);
  } catch (const BadInput& error) {
    // The message starts with a place in a file, and there is no file.
    const std::string_view message = error.what();
    throw BadInput(std::string(message.substr(message.find(' ') + 1)));
  }
}

void store_setting(std::string_view key, std::string_view value) {
  const std::string old = settings_text();
  const std::string setting = fmt::format("{}: {}", key, value);
  std::string text = old + (old.empty() || old.ends_with('\n') ? "" : "\n") + setting + '\n';
  const Node root = read_tree(old, settings_file().string());
  for (const Node& entry : root.items) {
    if (lower_case(entry.key) != key) continue;
    std::size_t start = 0;
    for (int line = 1; line < entry.key_line && start < old.size(); ++line) {
      start = std::min(old.find_first_of("\r\n", start), old.size() - 1);
      start += old.compare(start, 2, "\r\n") == 0 ? 2 : 1;
    }
    text = old;
    text.replace(start, old.find_first_of("\r\n", start) - start, setting);
  }
  parse_settings(text, settings_file().string());  // A file laid out in some other way is left be.
  make_private_folder(config_folder());
  std::error_code left_to_the_write;
  replace_file(fs::weakly_canonical(settings_file(), left_to_the_write), text);
}

}  // namespace twinlamp
