// Makes up plausible commands. No grammar is given, so it tries verbs in every shape, and learns
// which shapes the game understands and which lead to new text.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <unordered_set>
#include <vector>

#include "twinlamp/session/explore/lexicon.hpp"

namespace twinlamp {

/// The standard distributions differ between libraries, and an exploration must repeat anywhere.
class Chance {
 public:
  explicit Chance(std::uint32_t seed) : engine_(seed) {}

  std::size_t below(std::size_t count) { return engine_() % count; }
  bool percent(std::size_t share) { return below(100) < share; }
  template <class Items>
  auto& among(Items& items) {
    return items[below(items.size())];
  }

 private:
  std::mt19937 engine_;
};

/// What a command may be made from.
struct View {
  const std::vector<std::string>& here;
  const std::vector<std::string>& held;
  const std::vector<std::string>& lately_named;
  const std::vector<std::string>& fruitful;  ///< Commands that led to new text here.
};

class CommandMaker {
 public:
  CommandMaker(const Lexicon& lexicon, Chance& chance);

  std::string make(const View& view);

  /// The game took this command for an action.
  void understood(const std::string& command);
  /// This command led to new text, so its shape is tried more often.
  void rewarded(const std::string& command);

 private:
  /// A shape is a command with `*` for each thing, as in "put * in *".
  std::string shape_of(const std::string& command) const;
  std::string new_shape();
  std::string any_shape();
  /// The command itself, or its things in another shape, or its shape with one thing changed.
  std::string vary(const std::string& command);
  std::string thing(const View& view);
  std::string any(const std::vector<std::string>& words);

  const Lexicon& lexicon_;
  Chance& chance_;
  std::vector<std::string> understood_;
  std::unordered_set<std::string> seen_;  ///< The same shapes, for looking up.
  std::vector<std::string> rewarded_;     ///< Once for each reward.
};

}  // namespace twinlamp
