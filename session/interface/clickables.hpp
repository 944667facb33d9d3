// What a player can do with a mouse or a finger. Every click comes to a command, which the frontend
// sends as if it had been typed, so a transcript shows the whole game.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp {

/// One line of a menu. It has either a command or further choices.
struct Choice {
  std::string label;
  std::string command;
  bool unfinished = false;  ///< The player is to type the rest, as after "set dial to ".
  std::vector<Choice> choices;
};

/// Something that the player can see or is carrying.
struct ClickableThing {
  int number = 0;  ///< For `Session::verbs_for`. It is the `GameObject`'s number too.
  std::string name;
  bool carried = false;
  bool scenery = false;  ///< The game would not list it among the things that are here.
};

/// Some bytes of a paragraph. A click on them opens a thing's verbs, or else sends a command.
struct Link {
  std::size_t offset = 0;
  std::size_t length = 0;
  int thing = 0;
  std::string command;
};

struct Clickables {
  std::vector<Choice> exits;
  std::vector<Choice> answers;   ///< The lines of a conversation menu, or yes and no.
  std::vector<Choice> commands;  ///< Those that need no thing, such as LOOK.
  std::vector<ClickableThing> things;
  /// Where a paragraph names the exits, answers and things. They are in order, and never overlap.
  std::function<std::vector<Link>(std::string_view)> links_in = [](std::string_view) {
    return std::vector<Link>();
  };

  bool empty() const {
    return exits.empty() && answers.empty() && commands.empty() && things.empty();
  }
};

/// Whether the player has come across a word or phrase, so that it is no secret.
using WordTest = std::function<bool(std::string_view)>;

}  // namespace twinlamp
