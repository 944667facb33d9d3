#include "twinlamp/session/transcripts/key_names.hpp"

#include <array>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

// The Z-machine has no Home, End or paging keys, so they stand for the nearest arrows.
constexpr std::array<std::pair<std::string_view, Key>, 15> names{{
    {"backspace", Key::backspace},
    {"delete", Key::backspace},
    {"down", Key::down},
    {"end", Key::right},
    {"enter", Key::enter},
    {"escape", Key::escape},
    {"home", Key::left},
    {"left", Key::left},
    {"pagedown", Key::down},
    {"pageup", Key::up},
    {"return", Key::enter},
    {"right", Key::right},
    {"space", Key{U' '}},
    {"tab", Key{U'\t'}},
    {"up", Key::up},
}};

/// Names that end in a number: `prefix` and `least` name `first`, and so on up to `last`.
struct Series {
  std::string_view prefix;
  char32_t least;
  Key first;
  Key last;
  int base = 10;
};

constexpr Key last_character{0x10FFFF};

constexpr std::array<Series, 5> series{{
    {"f", 1, Key::f1, Key::f12},
    {"func", 1, Key::f1, Key::f12},
    {"keypad", 0, Key::keypad0, Key::keypad9},
    {"0x", 1, Key{1}, last_character, 16},
    {"", 1, Key{1}, last_character},
}};

std::optional<Key> key_in(const Series& run, std::string_view name) {
  if (!name.starts_with(run.prefix)) return std::nullopt;
  const auto number = whole_number<unsigned>(name.substr(run.prefix.size()), run.base);
  const auto first = static_cast<char32_t>(run.first);
  if (!number || *number - run.least > static_cast<char32_t>(run.last) - first) return std::nullopt;
  return Key{first + *number - run.least};
}

Key line_feed_as_enter(Key key) { return key == Key{U'\n'} ? Key::enter : key; }

}  // namespace

Key key_named(std::string_view name) {
  const std::u32string characters = to_characters(name);
  if (characters.size() == 1) return line_feed_as_enter(Key{characters.front()});
  const std::string lower = lower_case(name);
  for (const auto& [known, key] : names) {
    if (known == lower) return key;
  }
  for (const Series& run : series) {
    if (const std::optional<Key> key = key_in(run, lower)) return line_feed_as_enter(*key);
  }
  throw BadInput(fmt::format("'{}' is not a key", printable(name)));
}

}  // namespace twinlamp
