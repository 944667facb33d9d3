// A story does not say what is in scope, and each has its own rules for that. So the parser is
// asked: EXAMINE is tried on every thing of the game. Most are far away, so the commonest reply is
// the one that means "you can't see that", and a thing that gets another is here.
#include "twinlamp/session/transcripts/commands/scope.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::commands {
namespace {

using models::Sighting;
using Place = Sighting::Place;

class ScopeFinder {
 public:
  ScopeFinder(const GameKnowledge& knowledge, TrialGame& game, models::Scene scene)
      : knowledge_(knowledge), game_(game), scene_(std::move(scene)), scope_{.room = scene_.room} {
    const models::Grammar& grammar = knowledge.model->grammar;
    for (const std::string* command : {&grammar.inventory, &grammar.look}) {
      game.play(*command);
      for (const Stem stem : stems_in(game.text())) {
        seen_.insert(stem);
        if (command == &grammar.inventory) carried_.insert(stem);
      }
      seen_text_ += lower_case(game.text());
      for (const models::Change& change : game.changes()) idle_cells_.insert(change.cell);
    }
  }

  Scope find() && {
    if (scene_.is_exact) {
      for (std::size_t i = 1; i < scene_.things.size(); ++i) {
        if (i != scene_.player && !scene_.things[i].phrase.empty())
          add(i, scene_.things[i].phrase, 0);
      }
    } else {
      ask_the_parser();
      shorten_names();
      take_names_from_the_text();
      add_nouns_of_the_text();
    }
    if (knowledge_.wording.knows("me")) {
      Filler& me = scope_.things.emplace_back(filler_for("me"));
      me.stems = stems_in("me you yourself cretin");
      me.is_background = true;
    }
    std::ranges::stable_sort(scope_.things, {}, [](const Filler& thing) {
      return std::pair(thing.is_background, !thing.is_held);
    });
    sort_out_the_rest();
    return std::move(scope_);
  }

 private:
  struct Answer {
    std::uint64_t pattern = 0;
    std::uint64_t text = 0;
    bool is_unknown = false;
    bool is_question = false;  ///< The words fit several things.
  };

  Answer ask(const std::string& verb, const std::string& phrase, std::span<const Stem> stems) {
    game_.play(verb + phrase);
    const std::string_view text = game_.text();
    const auto has = [text](std::string_view part) { return text.find(part) != text.npos; };
    return {reply_pattern(text, stems), std::hash<std::string_view>{}(text),
            game_.had_unknown_word(), has("do you mean") || (has("Which ") && has("?"))};
  }

  bool is_absent(const Answer& answer) const {
    return answer.is_unknown || absent_.contains(answer.pattern);
  }

  /// Whether it is held or in the room.
  bool is_near(std::size_t thing) const { return scene_.things[thing].place <= Place::in_room; }

  bool can_be_named(std::size_t thing) const {
    const Naming& naming = knowledge_.namings[thing];
    const Place furthest = naming.is_guess      ? Place::in_room
                           : naming.is_internal ? Place::shared
                                                : Place::elsewhere;
    return !naming.noun.empty() && !naming.is_player && thing != scene_.room &&
           scene_.things[thing].place <= furthest;
  }

  /// The parser takes a concealed thing's name whether or not the player could know of it.
  bool is_unfound(std::size_t thing) const {
    const Sighting& sighting = scene_.things[thing];
    const auto is_known = [&](Stem stem) {
      return seen_.contains(stem) || described_.contains(stem);
    };
    return sighting.is_concealed && sighting.place != Place::held &&
           std::ranges::none_of(knowledge_.namings[thing].stems, is_known);
  }

  /// A description that changes the world has yet to be read.
  void note_description() {
    const auto is_discovery = [&](const models::Change& change) {
      return change.is_fact && !idle_cells_.contains(change.cell);
    };
    if (std::ranges::any_of(game_.changes(), is_discovery)) return;
    for (const Stem stem : stems_in(game_.text())) described_.insert(stem);
  }

  static bool has_word_for(const std::set<Stem>& stems, const std::string& noun) {
    const std::vector<Stem> own = stems_in(noun);
    return !own.empty() && stems.contains(own.back());
  }

  void ask_the_parser() {
    std::vector<std::pair<std::size_t, Answer>> answers;
    for (std::size_t thing = 1; thing < scene_.things.size(); ++thing) {
      const Naming& naming = knowledge_.namings[thing];
      if (!can_be_named(thing)) continue;
      answers.emplace_back(thing, ask(examine_, naming.phrases[0], naming.stems));
      if ((is_near(thing) || scene_.things[thing].is_concealed) && !is_unfound(thing))
        note_description();
    }
    std::erase_if(answers, [&](const auto& answer) { return is_unfound(answer.first); });
    std::ranges::stable_sort(answers, {},
                             [&](const auto& answer) { return scene_.things[answer.first].place; });
    learn_what_means_absent(answers);
    for (const auto& [thing, answer] : answers) {
      if (is_clear(answer) && (is_near(thing) || is_here_after_all(thing, answer)))
        add(thing, knowledge_.namings[thing].phrases[0], answer.text);
    }
    const auto is_in_room = [&](std::size_t thing) {
      return scene_.things[thing].place == Place::in_room;
    };
    // There are things in the room, and none can be examined. A switch may still be within reach.
    const bool is_dark =
        std::ranges::any_of(answers, is_in_room, &std::pair<std::size_t, Answer>::first) &&
        std::ranges::none_of(scope_.things, is_in_room, &Filler::thing);
    for (const auto& [thing, answer] : answers) {
      if (!is_clear(answer)) try_other_phrases(thing, answer, is_dark);
    }
  }

  void learn_what_means_absent(const std::vector<std::pair<std::size_t, Answer>>& answers) {
    std::map<std::uint64_t, std::vector<std::size_t>> by_pattern;
    std::size_t far = 0;
    for (const auto& [thing, answer] : answers) {
      if (is_near(thing)) continue;
      by_pattern[answer.pattern].push_back(thing);
      ++far;
    }
    // A game may have too few things for that, but no thing is called "drop".
    if (!knowledge_.model->grammar.lines.empty() && knowledge_.wording.knows("drop")) {
      for (const std::string* verb : {&examine_, &take_})
        absent_.insert(ask(*verb, "drop", stems_in("drop")).pattern);
    }
    const std::size_t fewest = std::clamp<std::size_t>(far / 5, 5, 25);
    for (const auto& [pattern, things] : by_pattern) {
      if (things.size() < fewest) continue;
      absent_.insert(pattern);
      const Naming& naming = knowledge_.namings[things.back()];
      absent_.insert(ask(take_, naming.phrases[0], naming.stems).pattern);
    }
  }

  bool is_clear(const Answer& answer) const { return !answer.is_question && !is_absent(answer); }

  /// A far thing's phrase may only start as the name of something here does.
  bool is_here_after_all(std::size_t thing, const Answer& answer) {
    const Naming& naming = knowledge_.namings[thing];
    return !is_another_name(naming.noun, answer) &&
           !is_absent(ask(examine_, naming.noun, naming.stems));
  }

  void try_other_phrases(std::size_t thing, Answer answer, bool is_dark) {
    const Naming& naming = knowledge_.namings[thing];
    std::optional<std::string> unclear;
    for (const std::string& phrase : naming.phrases) {
      if (&phrase != naming.phrases.data()) answer = ask(examine_, phrase, naming.stems);
      if (answer.is_question) {
        unclear = unclear.value_or(phrase);
      } else if (!is_absent(answer) && !is_another_name(phrase, answer)) {
        add(thing, phrase, answer.text);
        return;
      } else if (!is_near(thing)) {
        break;
      }
    }
    if (unclear) {
      if (is_near(thing)) add(thing, *unclear, 0);
      return;
    }
    // It may be too dark to examine it, or the game may say the same of everything.
    const std::string& phrase = naming.phrases[0];
    if ((is_near(thing) || is_dark) && !is_absent(ask(take_, phrase, naming.stems)))
      add(thing, phrase, 0);
  }

  static bool answers_to(const Filler& thing, const std::string& noun) {
    const std::vector<Stem> stems = stems_in(noun);
    return !stems.empty() && std::ranges::count(thing.stems, stems.back()) != 0;
  }

  /// Whether the parser took the phrase for a thing that is known to be here.
  bool is_another_name(const std::string& phrase, const Answer& answer) const {
    for (std::size_t i = 0; i < scope_.things.size(); ++i) {
      if (descriptions_[i] == answer.text && answers_to(scope_.things[i], phrase)) return true;
    }
    return false;
  }

  void add(std::size_t thing, const std::string& phrase, std::uint64_t description) {
    if (std::ranges::count(scope_.things, phrase, &Filler::text) != 0) return;
    const Naming& naming = knowledge_.namings[thing];
    const Sighting& sighting = scene_.things[thing];
    const bool is_listed = scene_.player == 0 && has_word_for(carried_, naming.noun);
    scope_.things.push_back(
        {phrase, naming.stems, thing, sighting.traits, sighting.place == Place::held || is_listed,
         sighting.is_character,
         sighting.place == Place::elsewhere && !has_word_for(seen_, naming.noun)});
    descriptions_.push_back(description);
  }

  /// Without a printed name, a thing's noun is best told by how the text ends its name.
  void take_names_from_the_text() {
    const std::vector<std::string_view> words = words_in(seen_text_);
    for (std::size_t i = 0; i < scope_.things.size(); ++i) {
      Filler& thing = scope_.things[i];
      if (!knowledge_.model->things[thing.thing].name.empty() || descriptions_[i] == 0) continue;
      const auto names_it = [&](const std::string& phrase) {
        return ask(examine_, phrase, thing.stems).text == descriptions_[i];
      };
      auto word = std::ranges::find_if(
          words, [&](std::string_view one) { return answers_to(thing, std::string(one)); });
      for (std::string run; word != words.end(); ++word) {
        const std::string last(*word);
        run += run.empty() ? last : ' ' + last;
        if (last == "of") continue;
        if (!knowledge_.wording.is_noun(last)) break;
        const bool is_enough = names_it(last);
        if (!is_enough && !names_it(run) && !answers_to(thing, last)) break;
        if (is_enough || names_it(run)) thing.text = is_enough ? last : run;
        for (const Stem stem : stems_in(last)) thing.stems.push_back(stem);
      }
    }
  }

  /// Scenery may be no object, or have names that only its own code knows.
  void add_nouns_of_the_text() {
    for (const std::string_view view : words_in(seen_text_)) {
      const std::string word(view);
      const auto has_it = [&](const Filler& thing) { return answers_to(thing, word); };
      if (!knowledge_.wording.is_noun(word) || std::ranges::any_of(scope_.things, has_it)) continue;
      Filler filler = filler_for(word);
      const Answer answer = ask(examine_, word, filler.stems);
      if (answer.is_question || (is_absent(answer) && is_absent(ask(take_, word, filler.stems))))
        continue;
      filler.is_held = has_word_for(carried_, word) && scene_.player == 0;
      scope_.things.push_back(std::move(filler));
      descriptions_.push_back(answer.text);
    }
  }

  void shorten_names() {
    for (std::size_t i = 0; i < scope_.things.size(); ++i) {
      Filler& thing = scope_.things[i];
      const std::string& noun = knowledge_.namings[thing.thing].noun;
      const auto shares_noun = [&](const Filler& other) {
        return &other != &thing && answers_to(other, noun);
      };
      const auto is_rival = [&](const Filler& other) {
        return !other.is_background && shares_noun(other);
      };
      if (!thing.text.ends_with(' ' + noun) || std::ranges::any_of(scope_.things, is_rival))
        continue;
      const Answer answer = ask(examine_, noun, thing.stems);
      const bool is_same =
          descriptions_[i] == 0 ? !answer.is_question : answer.text == descriptions_[i];
      // An adjective may pick out a part of the thing, and then only the noun names the whole.
      const bool is_only_one = is_near(thing.thing) && is_clear(answer) &&
                               std::ranges::none_of(scope_.things, shares_noun);
      if (is_same || is_only_one) thing.text = noun;
    }
  }

  void sort_out_the_rest() {
    std::vector<bool> is_here(scene_.things.size());
    for (const Filler& thing : scope_.things) {
      is_here[thing.thing] = true;
      seen_.insert(thing.stems.begin(), thing.stems.end());
    }
    for (std::size_t i = 1; i < scene_.things.size(); ++i) {
      const Naming& naming = knowledge_.namings[i];
      if (is_here[i] || naming.noun.empty() || naming.is_guess || naming.is_player) continue;
      const Sighting& sighting = scene_.things[i];
      const Filler filler{naming.phrases[0], naming.stems, i, sighting.traits, false, false, true};
      (sighting.was_found ? scope_.known : scope_.others).push_back(filler);
      if (sighting.was_found) seen_.insert(naming.stems.begin(), naming.stems.end());
    }
    for (const Filler& thing : scope_.others) {
      for (const Stem stem : thing.stems) {
        if (!seen_.contains(stem)) scope_.unfound_words.insert(mix(stem, 0));
      }
    }
  }

  const GameKnowledge& knowledge_;
  TrialGame& game_;
  models::Scene scene_;
  Scope scope_;
  std::string take_ = knowledge_.wording.knows("take") ? "take " : "get ";
  std::string examine_ = knowledge_.wording.knows("examine") ? "examine " : take_;
  std::string seen_text_;  ///< What INVENTORY and LOOK say.
  std::set<Stem> seen_;
  std::set<Stem> carried_;
  std::set<Stem> described_;                 ///< By EXAMINE of what is in sight.
  std::set<std::uint32_t> idle_cells_;       ///< Those that INVENTORY or LOOK changes.
  std::set<std::uint64_t> absent_;           ///< Patterns of reply.
  std::vector<std::uint64_t> descriptions_;  ///< What EXAMINE says of each thing in scope.
};

}  // namespace

Filler filler_for(std::string text) {
  std::vector<Stem> stems = stems_in(text);
  return {std::move(text), std::move(stems)};
}

Scope find_scope(const GameKnowledge& knowledge, TrialGame& game) {
  return ScopeFinder(knowledge, game, knowledge.model->scene(game.session())).find();
}

}  // namespace twinlamp::commands
