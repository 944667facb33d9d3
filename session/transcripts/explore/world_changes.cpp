#include "twinlamp/session/transcripts/explore/world_changes.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_set>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::exploring {
namespace {

constexpr std::size_t most_trials = 200'000;

// Of several commands with one outcome the first tried is given, so the usual words go first.
constexpr std::array<std::string_view, 42> usual_words{
    "north",     "south",  "east",   "west", "northeast", "northwest", "southeast",
    "southwest", "up",     "down",   "take", "drop",      "open",      "close",
    "put",       "unlock", "lock",   "turn", "wear",      "eat",       "drink",
    "enter",     "exit",   "climb",  "push", "pull",      "move",      "give",
    "read",      "light",  "attack", "tie",  "fill",      "pour",      "throw",
    "search",    "in",     "on",     "off",  "with",      "to",        "at"};

// These stand for other commands, or let several turns pass.
constexpr std::array<std::string_view, 6> indirect_verbs{"again", "g", "oops", "o", "wait", "z"};

std::vector<std::string> usual_first(std::vector<std::string> words) {
  std::ranges::stable_sort(
      words, {}, [](const std::string& word) { return std::ranges::find(usual_words, word); });
  std::erase_if(
      words, [](const std::string& word) { return std::ranges::count(indirect_verbs, word) > 0; });
  return words;
}

class Search {
 public:
  Search(ScriptPlayer& player, const Lexicon& lexicon)
      : player_(player),
        lexicon_(lexicon),
        start_(player.checkpoint()),
        moves_(player.session().status().moves),
        verbs_(usual_first(lexicon.words().verbs)),
        prepositions_(usual_first(lexicon.words().prepositions)) {}

  std::vector<std::string> run() && {
    worlds_.insert(world_hash(player_.session()));
    find_things();
    for (const std::string& direction : usual_first(lexicon_.words().directions)) {
      attempt(direction);
    }
    for (const std::string& verb : verbs_) {
      try_with_things(verb + ' ');
      for (const std::string& preposition : prepositions_) {
        const std::string start = fmt::format("{} {} ", verb, preposition);
        if (takes_a_thing(start)) try_with_things(start);
      }
    }
    for (const std::string& verb : verbs_) {
      for (const std::string& preposition : prepositions_) try_with_pairs(verb, preposition);
    }
    for (const std::string& verb : verbs_) attempt(verb);
    player_.restore(start_);
    return std::move(commands_);
  }

 private:
  void find_things() {
    std::vector<std::string> names = lexicon_.things_around(player_.session());
    for (const char* verb : {"look", "inventory"}) {
      if (!lexicon_.is_verb(verb)) continue;
      const std::vector<std::string> seen = lexicon_.things_in(play(verb).main.text);
      // What happens as time passes is no command's doing.
      worlds_.insert(world_hash(player_.session()));
      names.insert(names.end(), seen.begin(), seen.end());
      if (verb == std::string_view("inventory")) held_.insert(seen.begin(), seen.end());
    }
    for (const std::string& name : std::set(names.begin(), names.end())) add_thing(name);
  }

  /// Keeps the shortest form of the name that the game accepts, and drops what is not here.
  void add_thing(const std::string& name) {
    const std::string noun(words_in(name).back());
    for (const std::string& form : {noun, name}) {
      if (lexicon_.is_verb("examine") && !understands("examine " + form)) continue;
      const bool known = std::ranges::count(things_, form) > 0;
      if (!known) things_.push_back(form);
      if (held_.contains(name)) tools_.insert(form);
      return;
    }
  }

  bool understands(const std::string& command) {
    const Reply& reply = play(command);
    return was_understood(reply, moves_, player_.session().status().moves);
  }

  /// Most verbs take no such preposition, which a try with a thing held and one not held shows.
  bool takes_a_thing(const std::string& start) {
    return (!things_.empty() && understands(start + things_.front())) ||
           (!tools_.empty() && understands(start + *tools_.begin()));
  }

  void try_with_things(const std::string& start) {
    for (const std::string& thing : things_) attempt(start + thing);
  }

  /// An action on two things needs one of them to be held.
  void try_with_pairs(const std::string& verb, const std::string& preposition) {
    for (const std::string& tool : tools_) {
      const auto command = [&](const std::string& a, const std::string& b) {
        return fmt::format("{} {} {} {}", verb, a, preposition, b);
      };
      if (!understands(command(tool, tool))) continue;
      for (const std::string& thing : things_) {
        if (thing == tool) continue;
        attempt(command(tool, thing));
        if (!tools_.contains(thing)) attempt(command(thing, tool));
      }
    }
  }

  void attempt(const std::string& command) {
    if (++trials_ > most_trials) return;
    const Reply& reply = play(command);
    // Reading the tree costs far more than a turn, and a refusal is the same refusal each time.
    if (idle_replies_.contains(reply.main.text) || player_.fault()) return;
    const std::uint64_t world = world_hash(player_.session());
    if (worlds_.contains(world)) {
      idle_replies_.insert(reply.main.text);
    } else if (outcomes_.insert(world).second) {
      commands_.push_back(command);
    }
  }

  const Reply& play(const std::string& command) {
    player_.restore(start_);
    return player_.play({command});
  }

  ScriptPlayer& player_;
  const Lexicon& lexicon_;
  ScriptPlayer::Checkpoint start_;
  std::optional<int> moves_;
  std::vector<std::string> verbs_;
  std::vector<std::string> prepositions_;
  std::vector<std::string> things_;
  std::set<std::string> held_;   ///< As the inventory names them.
  std::set<std::string> tools_;  ///< The same, as `things_` names them.
  std::size_t trials_ = 0;
  std::unordered_set<std::uint64_t> worlds_;  ///< Those in which nothing has been done.
  std::unordered_set<std::uint64_t> outcomes_;
  std::unordered_set<std::string> idle_replies_;
  std::vector<std::string> commands_;
};

}  // namespace

std::uint64_t world_hash(const Session& session) {
  std::string world = fmt::format("{} {} {}", session.room_id(), session.status().score.value_or(0),
                                  std::holds_alternative<Ended>(session.wait()));
  for (const GameObject& object : session.objects()) {
    world += '\n';
    world += std::to_string(object.parent);
    for (const std::string& flag : object.flags) (world += ' ') += flag;
  }
  return std::hash<std::string>()(world);
}

std::vector<std::string> world_changing_commands(ScriptPlayer& player, const Lexicon& lexicon) {
  if (!std::holds_alternative<LineWait>(player.wait())) return {};
  return Search(player, lexicon).run();
}

}  // namespace twinlamp::exploring
