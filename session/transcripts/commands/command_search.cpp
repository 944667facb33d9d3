// Every form with one slot is tried with every thing. To do so for two slots would take tens of
// thousands of turns in a large game, nearly all of them refused in the same way. So each thing is
// first tried in each slot with one partner, and with all partners only if it stands out: its reply
// is not the usual one, it led to a new world, or its code mentions the action.
//
// For "unlock * with *", say, the door stands out, since it alone gets "That doesn't fit" when it
// is tried with the lamp. So the door is tried with everything, and the key is found.
#include "twinlamp/session/transcripts/commands/command_search.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "twinlamp/session/transcripts/commands/outcomes.hpp"
#include "twinlamp/session/transcripts/commands/scope.hpp"

namespace twinlamp::commands {
namespace {

using Fillers = std::vector<const Filler*>;
using SlotKind = models::Slot::Kind;

constexpr std::size_t most_tries = 50'000;
/// With no more things than this in sight, every pair of them is tried.
constexpr std::size_t few_things = 5;
/// So many of the most usual forms are tried on the background too, and as orders.
constexpr std::ptrdiff_t commonest_forms = 5;
constexpr std::size_t most_numbers = 30;
constexpr int most_choices = 50;

class CommandSearch {
 public:
  CommandSearch(const GameKnowledge& knowledge, TrialGame& game)
      : knowledge_(knowledge),
        game_(game),
        scope_(find_scope(knowledge, game)),
        outcomes_(knowledge, game),
        is_small_(std::ranges::count(scope_.things, false, &Filler::is_background) <=
                  std::ptrdiff_t{few_things}) {
    find_numbers();
  }

  std::vector<std::string> run() && {
    try_answers();
    for (const std::string& word : knowledge_.directions) {
      const bool is_exit = try_line(word);
      directions_.insert(is_exit ? directions_.begin() : directions_.end(), filler_for(word));
    }
    const std::span forms(knowledge_.forms);
    const auto pairs =
        std::ranges::find_if(forms, [](const CommandForm& form) { return form.slots.size() > 1; }) -
        forms.begin();
    for (const CommandForm& form : forms.first(pairs)) try_form(form);
    for (const Filler& thing : scope_.things) {
      if (thing.is_character) try_orders(thing);
    }
    for (const CommandForm& form : forms.subspan(pairs)) try_form(form);
    tries_ = 0;  // Pairs may have used up the tries, and those with ALL are few.
    for (const CommandForm& form : knowledge_.forms) try_with_all(form);
    // The parser may have asked a question, or a rule may read the line for itself.
    for (const Filler& thing : scope_.things) try_line(thing.text);
    for (const Filler& topic : topics_for(nullptr, false)) {
      if (!knowledge_.wording.is_verb(topic.text)) try_line(topic.text);
    }
    for (const Filler& number : numbers_) try_line(number.text);
    return outcomes_.commands();
  }

 private:
  struct Result {
    std::uint64_t pattern = 0;
    bool is_new = false;
  };

  const models::Mentions& mentions_of(std::size_t thing) const {
    return knowledge_.model->things[thing].mentions;
  }

  bool mentions(std::size_t thing, const CommandForm& form) const {
    return thing != 0 && std::ranges::any_of(form.actions, [&](int action) {
             return mentions_of(thing).actions.contains(action);
           });
  }

  bool is_common(const CommandForm& form) const {
    return &form - knowledge_.forms.data() < commonest_forms;
  }

  bool try_line(const std::string& line) {
    game_.play(line);
    return outcomes_.consider(line, {});
  }

  Result attempt(const CommandForm& form, std::span<const Filler* const> fillers,
                 bool wants_pattern = false) {
    std::array<std::string_view, 3> texts;
    if (++tries_ > most_tries || fillers.size() > texts.size()) return {};
    std::ranges::transform(fillers, texts.begin(), &Filler::text);
    command_ = address_;
    form.fill(std::span(texts).first(fillers.size()), command_);
    game_.play(command_);
    Result result;
    if (wants_pattern)
      result.pattern = reply_pattern(game_.text(), fillers.front()->stems, fillers.back()->stems);
    Outcomes::Attempt made{form.actions.front()};
    if (!fillers.empty() && fillers.back()->is_background)
      made.unseen_thing = fillers.back()->thing;
    made.is_blow = fillers.size() == 2 && fillers[0]->is_character && fillers[1]->is_held &&
                   form.pattern == "attack * with *";
    made.is_examining = address_.empty() && form.pattern == "examine *";
    result.is_new = outcomes_.consider(command_, made);
    return result;
  }

  /// YES, NO, and numbers for as long as they seem to choose from a menu.
  void try_answers() {
    try_line("yes");
    try_line("no");
    game_.play("987");
    const std::uint64_t refusal = reply_pattern(game_.text(), stems_in("987"));
    for (int choice = 1; choice <= most_choices; ++choice) {
      const std::string line = std::to_string(choice);
      game_.play(line);
      const bool is_refused = reply_pattern(game_.text(), stems_in(line)) == refusal;
      if (!outcomes_.consider(line, {}) && is_refused) break;
    }
  }

  void find_numbers() {
    std::set<int> numbers = mentions_of(scope_.room).numbers;
    for (const Filler& thing : scope_.things) {
      const std::set<int>& own = mentions_of(thing.thing).numbers;
      if (!thing.is_background) numbers.insert(own.begin(), own.end());
    }
    // The large ones are least likely to be there for another purpose.
    while (numbers.size() > most_numbers) numbers.erase(numbers.begin());
    numbers.insert(1);
    for (const int number : numbers) numbers_.push_back(filler_for(std::to_string(number)));
  }

  /// For that listener, or for whatever is here.
  std::vector<Filler> topics_for(const Filler* listener, bool with_things) const {
    std::vector<Filler> topics;
    std::set<std::string_view> taken;
    const auto add_words_of = [&](std::size_t thing) {
      for (const std::string& word : knowledge_.namings[thing].topics) {
        Filler topic = filler_for(word);
        const auto is_unfound = [&](Stem stem) {
          return scope_.unfound_words.contains(mix(stem, 0));
        };
        // What the room itself listens for is a password, even if a thing elsewhere is called so.
        const bool is_password = listener == nullptr && thing != 0 && thing == scope_.room;
        if ((is_password || std::ranges::none_of(topic.stems, is_unfound)) &&
            taken.insert(word).second)
          topics.push_back(std::move(topic));
      }
    };
    for (const auto* things : {&scope_.things, &scope_.known}) {
      for (const Filler& thing : *things) {
        if (with_things && taken.insert(thing.text).second) topics.push_back(thing);
      }
    }
    for (const Filler& thing : scope_.things) {
      if (listener != nullptr ? &thing == listener : !thing.is_background)
        add_words_of(thing.thing);
    }
    add_words_of(scope_.room);
    add_words_of(0);
    return topics;
  }

  Fillers things_for(const CommandForm& form, const models::Slot& slot) const {
    const bool takes_background = slot.anywhere || is_common(form) || mentions(scope_.room, form) ||
                                  (form.slots.size() == 1 && is_small_);
    Fillers fillers;
    for (const Filler& thing : scope_.things) {
      if (slot.character && !thing.is_character && thing.thing != 0) continue;
      const bool is_reflexive = thing.text == "me" && form.slots.size() == 1;
      if (!thing.is_background || takes_background || is_reflexive || mentions(thing.thing, form))
        fillers.push_back(&thing);
    }
    for (const auto* things : {&scope_.known, &scope_.others}) {
      for (std::size_t i = 0; slot.anywhere && i < things->size(); ++i)
        fillers.push_back(&(*things)[i]);
    }
    return fillers;
  }

  /// `topics` keeps those that the result points to.
  Fillers fillers_for(const CommandForm& form, std::size_t slot, const Filler* listener,
                      std::vector<Filler>& topics) const {
    const SlotKind kind = form.slots[slot].kind;
    if (kind == SlotKind::thing) return things_for(form, form.slots[slot]);
    if (kind == SlotKind::topic) {
      const bool is_about =
          form.pattern.find("about") != std::string::npos || form.pattern.starts_with("look");
      topics = topics_for(listener, listener != nullptr && (listener->is_character || is_about));
    }
    Fillers fillers;
    for (const Filler& filler : kind == SlotKind::topic    ? topics
                                : kind == SlotKind::number ? numbers_
                                                           : directions_)
      fillers.push_back(&filler);
    return fillers;
  }

  void try_form(const CommandForm& form) {
    const auto things = std::ranges::count(form.slots, SlotKind::thing, &models::Slot::kind);
    Fillers chosen(form.slots.size());
    if (form.slots.size() != 2 || things == 0) {
      try_every_filling(form, chosen);
    } else if (things == 2) {
      try_pairs(form);
    } else {
      try_things_with_words(form);
    }
  }

  /// Fills in each slot that `chosen` leaves empty.
  void try_every_filling(const CommandForm& form, Fillers& chosen,
                         const Filler* listener = nullptr) {
    const auto empty = std::ranges::find(chosen, nullptr);
    if (empty == chosen.end()) {
      attempt(form, chosen);
      return;
    }
    std::vector<Filler> topics;
    for (const Filler* filler : fillers_for(form, empty - chosen.begin(), listener, topics)) {
      *empty = filler;
      if (tries_ < most_tries) try_every_filling(form, chosen, listener);
    }
    *empty = nullptr;
  }

  /// Tries each thing in that slot beside a partner, and says which of them stand out.
  std::vector<bool> stand_out(const CommandForm& form, std::size_t slot, const Fillers& things,
                              const Fillers& partners) {
    std::vector<Result> results;
    std::map<std::uint64_t, int> counts;
    for (const Filler* thing : things) {
      std::array<const Filler*, 2> pair{thing, thing};
      pair[1 - slot] = partners[partners[0] == thing && partners.size() > 1 ? 1 : 0];
      results.push_back(attempt(form, pair, true));
      ++counts[results.back().pattern];
    }
    // Things that are held usually get one reply, and the rest another.
    std::array<int, 2> usual{2, 2};
    for (std::size_t i = 0; i < things.size(); ++i) {
      int& most = usual[things[i]->is_held ? 1 : 0];
      most = std::max(most, counts[results[i].pattern]);
    }
    std::vector<bool> standing_out;
    for (std::size_t i = 0; i < things.size(); ++i) {
      standing_out.push_back(results[i].is_new || mentions(things[i]->thing, form) ||
                             counts[results[i].pattern] < usual[things[i]->is_held ? 1 : 0]);
    }
    return standing_out;
  }

  /// The likeliest to suit the slot come first.
  Fillers ranked_things(const CommandForm& form, std::size_t index) const {
    const models::Slot& slot = form.slots[index];
    const bool wants_held = slot.held || (!form.slots[1 - index].held && index == 1 &&
                                          form.pattern.ends_with("with *"));
    Fillers things = things_for(form, slot);
    std::ranges::stable_sort(things, {}, [&](const Filler* thing) {
      return std::tuple(thing->is_background, wants_held && !thing->is_held,
                        (thing->traits & slot.trait) == 0, mentions(thing->thing, form));
    });
    return things;
  }

  bool are_linked(const Filler& a, const Filler& b) const {
    const auto names = [&](const Filler& one, const Filler& other) {
      return one.thing != 0 &&
             mentions_of(one.thing).things.contains(static_cast<int>(other.thing));
    };
    return names(a, b) || names(b, a);
  }

  void try_pairs(const CommandForm& form) {
    const Fillers firsts = ranked_things(form, 0);
    const Fillers seconds = ranked_things(form, 1);
    if (firsts.empty() || seconds.empty()) return;
    const bool tries_all = is_small_ && !form.slots[0].anywhere && !form.slots[1].anywhere;
    const auto rows =
        tries_all ? std::vector(firsts.size(), true) : stand_out(form, 0, firsts, seconds);
    const auto columns =
        tries_all ? std::vector(seconds.size(), true) : stand_out(form, 1, seconds, firsts);
    const bool room_cares = mentions(scope_.room, form);
    for (std::size_t row = tries_all ? 0 : 1; row < firsts.size(); ++row) {
      for (std::size_t column = tries_all ? 0 : 1; column < seconds.size(); ++column) {
        const Filler& a = *firsts[row];
        const Filler& b = *seconds[column];
        // One of the two is nearly always in the player's hands.
        const bool is_likely = a.is_held || b.is_held
                                   ? rows[row] || columns[column] || room_cares
                                   : (rows[row] && columns[column]) || mentions(a.thing, form) ||
                                         mentions(b.thing, form);
        if (&a != &b && (is_likely || are_linked(a, b))) attempt(form, std::array{&a, &b});
      }
    }
  }

  /// For a thing and a topic, a number or a direction.
  void try_things_with_words(const CommandForm& form) {
    const std::size_t slot = form.slots[0].kind == SlotKind::thing ? 0 : 1;
    const Fillers things = things_for(form, form.slots[slot]);
    const bool is_talk = form.slots[1 - slot].kind == SlotKind::topic;
    const std::vector<Filler>& words =
        form.slots[1 - slot].kind == SlotKind::direction ? directions_ : numbers_;
    if (things.empty() || words.empty()) return;
    const Filler* partner = is_talk ? &scope_.things.front() : words.data();
    const std::vector<bool> standing_out = stand_out(form, slot, things, {partner});
    for (std::size_t i = 0; i < things.size(); ++i) {
      if (!standing_out[i] && !(is_talk ? things[i]->is_character : is_small_)) continue;
      Fillers chosen(2);
      chosen[slot] = things[i];
      try_every_filling(form, chosen, things[i]);
    }
  }

  void try_with_all(const CommandForm& form) {
    if (form.slots.empty() || !form.slots[0].many || form.slots.size() > 2) return;
    const Filler all = filler_for(knowledge_.model->grammar.all);
    if (form.slots.size() == 1) {
      if (is_common(form)) attempt(form, std::array{&all});
      return;
    }
    const bool is_usual = form.pattern == "put * in *" || form.pattern == "put * on *" ||
                          form.pattern == "take * from *" || form.pattern == "give * to *";
    if (!is_usual || form.slots[1].kind != SlotKind::thing) return;
    for (const Filler* thing : things_for(form, form.slots[1]))
      attempt(form, std::array{&all, thing});
  }

  /// One who obeys any order is given every order with one slot.
  void try_orders(const Filler& character) {
    bool obeys = false;
    for (const std::string& direction : knowledge_.directions)
      obeys = try_line(character.text + ", " + direction) || obeys;
    address_ = character.text + ", ";
    for (const CommandForm& form : knowledge_.forms) {
      if (!obeys && !is_common(form) && !mentions(character.thing, form) &&
          form.pattern != "follow *")
        continue;
      if (form.slots.empty()) attempt(form, {});
      const bool has_me = scope_.things.back().text == "me";
      if (has_me && form.pattern == "follow *")
        attempt(form, std::array<const Filler*, 1>{&scope_.things.back()});
      const bool is_gift = has_me && form.pattern == "give * to *";
      if ((form.slots.size() != 1 && !is_gift) || form.slots[0].kind != SlotKind::thing) continue;
      for (const Filler* thing : things_for(form, form.slots[0])) {
        const std::array<const Filler*, 2> fillers{thing, &scope_.things.back()};
        obeys = attempt(form, std::span(fillers).first(form.slots.size())).is_new || obeys;
      }
    }
    address_.clear();
  }

  const GameKnowledge& knowledge_;
  TrialGame& game_;
  Scope scope_;
  Outcomes outcomes_;
  bool is_small_;
  std::vector<Filler> directions_;  ///< Those that lead somewhere come first.
  std::vector<Filler> numbers_;
  std::string address_;  ///< Such as "robot, ", for orders.
  std::string command_;  ///< Kept for its capacity.
  std::size_t tries_ = 0;
};

}  // namespace

std::vector<std::string> search_commands(const GameKnowledge& knowledge, TrialGame& game,
                                         const Snapshot& position) {
  game.go_to(position);
  std::vector<std::string> commands = CommandSearch(knowledge, game).run();
  // Time may change only a variable that is no clock.
  const std::string& wait = knowledge.model->grammar.wait;
  if (std::ranges::count(commands, wait) != 0 || !game.play(wait)) return commands;
  const std::uint64_t later = hash_of_world(knowledge, game, game.session().snapshot());
  if (later != hash_of_world(knowledge, game, position)) commands.push_back(wait);
  return commands;
}

}  // namespace twinlamp::commands
