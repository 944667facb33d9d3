// The menu for one thing. The verbs that suit it come first, and every other is under "more", so
// that whatever can be done to it can be clicked, and yet the menu does not solve the puzzles.

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "twinlamp/session/cartridges/clicks/clicks.hpp"
#include "twinlamp/session/cartridges/clicks/verbs.hpp"
#include "twinlamp/session/cartridges/clicks/view.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::clicks {
namespace {

using native::EntityId;
using native::SlotKind;
using native::Value;

class VerbMenu {
 public:
  VerbMenu(native::Turn& turn, View& view, EntityId thing, const WordTest& has_read)
      : turn_(turn), world_(turn.world()), view_(view), thing_(thing), has_read_(has_read) {}

  std::vector<Choice> make() && {
    for (const Verb& verb : menu_verbs(turn_)) {
      if (verb.with_noun) add_with_noun(verb);
      if (verb.with_second) add_with_second(verb);
    }
    std::ranges::move(view_.own_commands(thing_), std::back_inserter(first_));
    std::ranges::stable_sort(more_, {}, &Choice::label);
    if (!more_.empty()) {
      first_.push_back({.label = view_.label(world_.stock_procedure("more_verbs")) + "…",
                        .choices = std::move(more_)});
    }
    return std::move(first_);
  }

 private:
  /// Whether the thing has a rule of its own for the action, as its noun.
  bool has_rule_for(const Verb& verb) const {
    return std::ranges::any_of(world_[thing_].own.rules, [&](native::RuleId id) {
      const native::Rule& rule = world_[id];
      const bool as_noun =
          rule.roles == 0 ? !rule.filters_noun : (rule.roles & bit_of(native::Role::noun)) != 0;
      return as_noun && rule.first_action == verb.action;
    });
  }

  bool suits(const Verb& verb, Value second) {
    return verb.has_condition ? is_offered(turn_, verb, thing_, second) : has_rule_for(verb);
  }

  void add_with_noun(const Verb& verb) {
    const Choice choice{worded(world_, *verb.with_noun),
                        worded(world_, *verb.with_noun, view_.phrase(thing_))};
    if (suits(verb, {})) {
      first_.push_back(choice);
    } else if (verb.is_under_more) {
      more_.push_back(choice);
    }
  }

  void add_with_second(const Verb& verb) {
    const native::GrammarLine& line = *verb.with_second;
    const SlotKind kind = second_slot(line).slot.kind;
    if (kind != SlotKind::thing && kind != SlotKind::direction) return add_with_words(verb);
    Choice likely{.label = worded(world_, line) + "…"};
    Choice all = likely;
    std::set<std::string> commands;  // Things that are alike give the same one.
    for (const EntityId second : kind == SlotKind::thing ? view_.things() : view_.exits()) {
      Choice choice{view_.name(second),
                    worded(world_, line, view_.phrase(thing_), view_.phrase(second))};
      if (second == thing_ || !commands.insert(choice.command).second) continue;
      if ((verb.has_condition || !verb.with_noun) && suits(verb, second))
        likely.choices.push_back(choice);
      all.choices.push_back(std::move(choice));
    }
    if (verb.is_under_more && all.choices.size() > likely.choices.size())
      more_.push_back(std::move(all));
    if (!likely.choices.empty()) first_.push_back(std::move(likely));
  }

  /// For a second that is a topic, a number or an order.
  void add_with_words(const Verb& verb) {
    const native::GrammarLine& line = *verb.with_second;
    const bool is_likely = suits(verb, {});
    if (&second_slot(line) != &line.elements.back() || (!is_likely && !verb.is_under_more)) return;
    Choice choice{worded(world_, line) + "…", worded(world_, line, view_.phrase(thing_)) + ' ',
                  true};
    if (verb.action == world_.stock_action("ask") || verb.action == world_.stock_action("tell")) {
      std::vector<Choice> topics = topics_after(choice.command);
      if (!topics.empty()) {
        topics.push_back({"…", choice.command, true});
        choice = {.label = choice.label, .choices = std::move(topics)};
      }
    }
    (is_likely ? first_ : more_).push_back(std::move(choice));
  }

  /// Each topic goes by the first of its words that the player has come across.
  std::vector<Choice> topics_after(const std::string& start) {
    std::vector<Choice> topics;
    turn_.command().noun = thing_;
    for (const Value topic : view_.listed_by("topics_to_click")) {
      for (const Value word :
           turn_.scratch().items(turn_.item(topic, world_.words.find("words")))) {
        const std::string text(turn_.scratch().text(word));
        if (text.empty() || (has_read_ && !has_read_(text))) continue;
        if (std::ranges::count(topics, printable(text), &Choice::label) == 0)
          topics.push_back({printable(text), start + printable(text)});
        break;
      }
    }
    return topics;
  }

  native::Turn& turn_;
  const native::World& world_;
  View& view_;
  EntityId thing_;
  const WordTest& has_read_;
  std::vector<Choice> first_;
  std::vector<Choice> more_;
};

}  // namespace

std::vector<Choice> verbs_for(native::Turn& turn, EntityId thing, const WordTest& has_read) {
  if (!turn.world().has_standard_library) return {};
  View view(turn);
  if (std::ranges::count(view.things(), thing) == 0) return {};
  return VerbMenu(turn, view, thing, has_read).make();
}

}  // namespace twinlamp::clicks
