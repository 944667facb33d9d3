// The keys that the engine itself knows in a world file. The compiler checks files against these
// tables and the JSON Schema is made from them, so the two cannot part.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "twinlamp/native/world/grammar.hpp"

namespace twinlamp::native {

struct Key {
  std::string_view name;
  /// As a property's type is written, or one of the shapes that the schema defines.
  std::string_view type;
  std::string_view about;
};

using Keys = std::span<const Key>;

inline bool has_key(Keys keys, std::string_view name) {
  return std::ranges::find(keys, name, &Key::name) != keys.end();
}

/// A top-level section of entities.
struct Section {
  std::string_view name;
  std::string_view kind;
  bool is_named_by_players;
};

inline constexpr Section sections[] = {
    {"rooms", "room", true},
    {"things", "thing", true},
    {"characters", "character", true},
    {"directions", "direction", true},
    {"regions", "region", false},
    {"timers", "timer", false},
    {"endings", "ending", false},
    {"quests", "quest", false},
    {"achievements", "achievement", false},
};

inline constexpr Key world_keys[] = {
    {"edition", "number", "The edition of the world format that it is written for"},
    {"uses", "words", "Bundled libraries, and paths of folders, to lay under it in order"},
    {"id", "word", "A short name for the world"},
    {"ifid", "word", "A UUID that tells this world from every other"},
    {"title", "word", "The world's title"},
    {"author", "word", "Who wrote it"},
    {"headline", "word", "A subtitle, such as An Interactive Mystery"},
    {"release", "number", "The number of this release, from 1"},
    {"blurb", "word", "A paragraph about the game, as on the back of a book"},
    {"cover", "word", "The path of a PNG or JPEG picture"},
    {"pictures", "map of media_file", "PNG or JPEG pictures, by id"},
    {"sounds", "map of media_file", "Sounds and music, by id"},
    {"narration", "narration", "The person and tense of the stock messages"},
    {"conjugations", "words", "The forms of verbs that `narration` needs"},
    {"intro", "text", "The text before the first room"},
    {"player", "entity_body", "The entity that is played"},
    {"kinds", "map of entity_body", "Bundles of properties and rules, one for each entity"},
    {"traits", "map of entity_body", "Bundles of properties and rules, any number for an entity"},
    {"properties", "map of declaration", "Properties that any entity can be given"},
    {"records", "map of map of declaration", "The fields of records that properties can hold"},
    {"flags", "words", "Variables that start false"},
    {"variables", "map of any", "Variables, with their starting values"},
    {"tables", "map of any", "Named constants"},
    {"rules", "list of rule", "Rules of the whole world"},
    {"events", "map of event_body", "Events that rules can raise and answer"},
    {"actions", "map of action_body", "New actions, and changes to stock ones"},
    {"order", "any", "The order of an action's rules and phases"},
    {"rules_as", "words", "The parts that rules are for unless they say otherwise"},
    {"grammar", "map of word", "Lines of grammar, each with its action"},
    {"synonyms", "map of word", "Words that stand for others in grammar"},
    {"words", "small_words", "The parser's small words"},
    {"texts", "map of text", "Named texts"},
    {"messages", "map of text", "Replacements for stock messages"},
    {"procedures", "map of steps", "Named steps, with parameters"},
    {"scripts", "map of word", "The bodies of Lua functions"},
    {"hints", "list of hint", "What HINT says as the game goes on"},
    {"without", "words",
     "Actions of its libraries to leave out, or all `actions`, or all `grammar`"},
    {"standard", "flag", "Whether to start from the standard library"},
};

inline constexpr Key media_keys[] = {
    {"file", "word", "Its path, from the folder of this file"},
    {"alt", "word", "What stands in for it where it cannot be seen or heard"},
};

inline constexpr Key narration_keys[] = {
    {"person", "one of first second third", "Whether the player is I, you, or a name"},
    {"tense", "one of present past", "The tense of the story"},
};

inline constexpr Key entity_keys[] = {
    {"name", "text", "What it is called"},
    {"nouns", "words", "More nouns for it"},
    {"adjectives", "words", "More adjectives for it"},
    {"plurals", "words", "Nouns for it and its like together"},
    {"in", "entity", "Its starting parent"},
    {"kind", "word", "Its kind"},
    {"traits", "list of trait", "Its traits"},
    {"tags", "words", "Traits that need no declaration"},
    {"properties", "map of any", "Properties of its own"},
    {"rules", "list of rule", "Its rules"},
    {"about", "word", "A note for authors"},
};

/// In the order of `Moment`, and then the rest.
inline constexpr Key rule_keys[] = {
    {"before", "list of action", "Runs first, and lets the action go on"},
    {"instead", "list of action", "Stops the action"},
    {"report", "list of action", "Replaces what the action says when it succeeds"},
    {"after", "list of action", "Runs once the action has succeeded"},
    {"blocked", "list of action", "Replaces what the action says when it is refused"},
    {"on", "words", "Answers an event"},
    {"as", "words", "The part that the rule's entity plays"},
    {"noun", "words", "Only for these entities, traits or kinds as the noun"},
    {"second", "words", "Only for these entities, traits or kinds as the second"},
    {"when", "formula", "A condition"},
    {"once", "flag", "At most once in a game"},
    {"id", "word", "A name for traces and saves"},
};
inline constexpr Keys moment_keys = Keys(rule_keys).first(6);

/// In the order of `Role`.
inline constexpr std::string_view role_names[] = {"world", "action", "actor", "holder", "vehicle",
                                                  "room",  "region", "noun",  "second"};

/// In the order of `Phase`, and then the rest.
inline constexpr Key action_keys[] = {
    {"validate", "steps", "Refuses the action, or lets it go on. It can change nothing"},
    {"execute", "steps", "Changes the world"},
    {"report", "steps", "Says what has happened"},
    {"blocked", "steps", "Runs after a refusal"},
    {"grammar", "words", "Lines of grammar for it"},
    {"rules", "list of rule", "Its own rules"},
};
inline constexpr Keys phase_keys = Keys(action_keys).first(3);

inline constexpr Key step_keys[] = {
    {"if", "formula", "Guards the rest of the step"},
    {"else", "steps", "What runs if the guard fails"},
    {"for", "formula", "NAME in LIST: repeats the rest of the step"},
    {"while", "formula", "Repeats the rest of the step"},
    {"then", "steps", "More steps"},
    {"do", "steps", "More steps"},
    {"first", "steps", "Runs the first of these whose guard holds"},
    {"one_of", "steps", "Runs one of these at random"},
    {"set", "formula", "flag, not flag, a = b, a += b or a -= b"},
    {"let", "formula", "NAME = VALUE"},
    {"say", "text", "Prints a text, and ends the line"},
    {"write", "text", "Prints a text"},
    {"tell", "formula", "Prints a value, and ends the line"},
    {"refuse", "text", "Blocks the action, with a text or a text's id"},
    {"stop", "any", "Ends the rule and stops the action"},
    {"continue", "any", "Ends the rule and lets the action go on"},
    {"return", "formula", "Ends a procedure, with a value"},
};

inline constexpr Key text_keys[] = {
    {"cycle", "list of text", "Each in turn, round and round"},
    {"sequence", "list of text", "Each in turn, staying on the last"},
    {"random", "list of text", "One at random"},
    {"shuffle", "list of text", "One at random, using all before any comes again"},
    {"verbatim", "word", "A text with nothing filled in"},
    {"formula", "formula", "The value of an expression"},
};

struct WordList {
  std::string_view name;
  Use use;
};

inline constexpr WordList word_lists[] = {
    {"noise", Use::noise},        {"conjunctions", Use::conjunction},
    {"then", Use::then},          {"all", Use::all},
    {"except", Use::except},      {"again", Use::again},
    {"oops", Use::oops},          {"glue", Use::glue},
    {"links", Use::link},         {"numbers", Use::number},
    {"stand_ins", Use::stand_in}, {"fillers", Use::filler},
    {"locations", Use::location},
};

inline constexpr Key word_keys[] = {
    {"pronouns", "map of formula", "What each pronoun stands for"},
    {"articles", "map of words", "The traits that an article gives to a translated name"},
    {"noun_first", "flag", "Whether a name's noun comes before its adjectives"},
};

}  // namespace twinlamp::native
