// Makes up plausible commands. No grammar is given, so it tries verbs in every shape, and learns
// which shapes the game understands and which lead to new text.
#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "twinlamp/session/transcripts/explore/lexicon.hpp"
#include "twinlamp/session/transcripts/explore/random_choices.hpp"

namespace twinlamp::exploring {

/// What has been learnt of commands in one room.
struct RoomKnowledge {
  std::vector<std::string> things;         ///< All that were ever seen here.
  std::vector<std::string> words;          ///< Of the text that was first printed here.
  std::vector<std::string> gave_new_text;  ///< Commands that led to new text here.
  /// Such as "ask cook about", which any word may follow.
  std::vector<std::string> command_starts;
};

/// What a command may be made from.
struct View {
  const std::vector<std::string>& here;
  const std::vector<std::string>& held;
  const std::vector<std::string>& lately_named;
  const RoomKnowledge& knowledge;
};

class CommandMaker {
 public:
  CommandMaker(const Lexicon& lexicon, RandomChoices& random);

  std::string make(const View& view);
  /// A near miss of this command, or a verb that stands alone, such as HINT.
  std::string make_near(const std::string& command, const View& view);

  /// Tells of a command that the game took for an action, and whether it led to new text.
  void learn(const std::string& command, std::string_view reply, bool gave_new_text);
  /// Adds to the knowledge of the room in which the command led to this new text.
  void learn_here(const std::string& command, std::string_view text,
                  RoomKnowledge& knowledge) const;

 private:
  struct Shape {
    std::string text;  ///< A command with `*` for each thing, as in "put * in *".
    std::size_t tries = 0;
    std::size_t successes = 0;  ///< Tries that gave new text.
    bool is_verb = false;       ///< It is in `verbs_`.
  };

  std::string shape_of(const std::string& command) const;
  std::string form_of(std::string_view reply) const;
  std::string new_shape();
  std::string any_shape();
  /// A verb that is known to do something, on a thing that it has not been tried on.
  std::string untried_pairing(const View& view);
  std::string free_text(const RoomKnowledge& knowledge);
  /// The command as far as its last preposition, or empty if none stands inside it.
  std::string start_of(const std::string& command) const;
  /// The command itself, or its things in another shape, or its shape with one thing changed.
  std::string vary(const std::string& command);
  std::string filled(std::string command, const View& view);
  std::string thing(const View& view);
  std::string any(const std::vector<std::string>& words);

  const Lexicon& lexicon_;
  RandomChoices& random_;
  std::vector<Shape> shapes_;  ///< Those that the game has understood.
  std::unordered_map<std::string, std::size_t> shape_numbers_;
  std::vector<std::string> untried_shapes_;  ///< Each verb, alone and with one thing.
  std::vector<std::string> verbs_;  ///< Shapes for one thing, each with a reply of its own.
  std::unordered_set<std::string> reply_forms_;
  std::unordered_set<std::string> paired_;
  /// Verbs such as HINT. One that has given more new text is listed more often.
  std::vector<std::string> lone_verbs_;
  /// A shape's number, once for each time that it gave new text.
  std::vector<std::size_t> successful_shapes_;
};

}  // namespace twinlamp::exploring
