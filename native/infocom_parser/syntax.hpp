// The dictionary and grammar that the Infocom parser works from, as taken from a story file. Each
// word has its parts of speech. A sentence is a verb and up to two clauses, and a clause is a noun
// phrase with or without a preposition. Things, actions and traits are given by their ids in the
// world.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace twinlamp::native::infocom_parser {

/// What the parser uses particular words for, beyond their parts of speech. A word may have
/// several.
namespace job {
enum : unsigned {
  all = 1 << 0,
  one = 1 << 1,  ///< "One lamp" is any lamp; "the red one" repeats the last noun.
  any = 1 << 2,  ///< The same, where it is an article too.
  article = 1 << 3,
  of = 1 << 4,
  conjunction = 1 << 5,
  comma = 1 << 6,
  except = 1 << 7,
  then = 1 << 8,
  stop = 1 << 9,
  quote = 1 << 10,
  again = 1 << 11,
  oops = 1 << 12,
  to = 1 << 13,
  me = 1 << 14,
  it = 1 << 15,
  number = 1 << 16,    ///< The noun that digits stand for.
  go = 1 << 17,        ///< The verb that a direction may follow.
  tell = 1 << 18,      ///< The verb of "robot, go north".
  question = 1 << 19,  ///< A verb such as WHAT, whose missing noun is never asked for.

  joins = conjunction | comma,
  ends = then | stop,
};
}  // namespace job

/// A word of the dictionary. It is a verb, adjective or preposition if that number is not 0, and
/// synonyms have the same number: "take" and "get" have one `verb`.
struct Entry {
  std::string text;
  bool noun = false;
  bool filler = false;  ///< It is ignored, as "the" is.
  int verb = 0;
  int adjective = 0;
  int preposition = 0;
  std::string direction;
  unsigned jobs = 0;

  bool does(unsigned any) const { return (jobs & any) != 0; }
};

/// Where a slot looks when a phrase fits several things, or says ALL.
namespace place {
enum : unsigned { in_room = 1, inside_room = 2, held = 4, inside_held = 8, anywhere = 15 };
}

/// What one clause of a pattern needs.
struct Slot {
  int preposition = 0;
  unsigned places = 0;
  bool many = false;
  bool take = false;       ///< The thing is picked up first if it can be.
  bool must_have = false;  ///< The command fails unless the thing is then held.
  std::string guess;       ///< If the slot is left out and one thing has this trait, that fills it.
  std::string blank;       ///< If the slot is left out, this entity fills it silently.
};

/// One form of a verb, such as PUT thing IN thing.
struct Pattern {
  std::vector<Slot> slots;  ///< At most two.
  std::string action;
};

/// The words that name an entity.
struct Naming {
  std::string entity;
  std::vector<std::size_t> nouns;  ///< Indices of entries.
  std::vector<int> adjectives;
};

struct Syntax {
  std::vector<Entry> entries;
  std::unordered_map<int, std::vector<Pattern>> patterns;  ///< By verb.
  std::unordered_map<int, std::string> prepositions;       ///< How each is printed.
  std::vector<Naming> namings;
  std::string walking;     ///< The action that a direction alone means.
  std::string separators;  ///< The characters that are words by themselves.
  /// Whether any line with no verb, even "robot, go north", answers a question. The parser looks
  /// up the missing verb at a stray address, so this goes by what each story happens to have there.
  bool verbless_answers = false;

  /// The parser is the one of 1984, which docs/infocom-parser.md compares with that of 1986.
  bool is_early = false;

  /// A line as it is to be read: in lower case, and cut short if it must be.
  std::function<std::string(std::string_view)> normalise;
  /// Two spellings are one word if they have the same key. A story that keeps only six letters of
  /// each word gives "lantern" and "lanterns" one key.
  std::function<std::uint64_t(std::string_view)> key;
};

}  // namespace twinlamp::native::infocom_parser
