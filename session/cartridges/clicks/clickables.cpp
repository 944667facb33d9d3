// The exits, answers, commands and things that can be clicked at a prompt.

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "twinlamp/session/cartridges/clicks/clicks.hpp"
#include "twinlamp/session/cartridges/clicks/link_finder.hpp"
#include "twinlamp/session/cartridges/clicks/verbs.hpp"
#include "twinlamp/session/cartridges/clicks/view.hpp"

namespace twinlamp::clicks {
namespace {

bool calls(const native::World& world, const native::Code& code, native::RoutineId procedure) {
  if (code.op == native::Op::call && code.operand == native::Value(procedure)) return true;
  return std::ranges::any_of(world.children(code), [&](const native::Code& child) {
    return calls(world, child, procedure);
  });
}

/// Whether steps have captured the next line in order to see if it is a yes.
bool awaits_yes_or_no(native::Turn& turn) {
  const native::World& world = turn.world();
  const native::Value captor = turn.state()[world.hooks.captor];
  return captor.is(native::Sort::routine) &&
         calls(world, world.routines[captor.index()].body, world.stock_procedure("agreed"));
}

std::vector<Choice> yes_and_no(const native::World& world, const std::vector<Verb>& verbs) {
  std::vector<Choice> answers;
  for (const char* name : {"yes", "no"}) {
    const auto verb = std::ranges::find(verbs, world.stock_action(name), &Verb::action);
    const std::string word =
        verb != verbs.end() && verb->alone ? worded(world, *verb->alone) : name;
    answers.push_back({word, word});
  }
  return answers;
}

std::vector<Choice> commands_for_no_thing(native::Turn& turn, View& view,
                                          const std::vector<Verb>& verbs) {
  std::vector<Choice> commands;
  for (const Verb& verb : verbs) {
    if (!verb.alone || !is_offered(turn, verb, {}, {})) continue;
    const std::string command = worded(turn.world(), *verb.alone);
    commands.push_back({command, command});
  }
  const native::EntityId region = turn.get(turn.here(), turn.world().hooks.region).entity();
  for (const native::EntityId owner : {turn.here(), region, turn.state().player()}) {
    if (exists(owner)) std::ranges::move(view.own_commands(owner), std::back_inserter(commands));
  }
  return commands;
}

/// Things that are alike, such as a handful of coins, are listed once.
std::vector<ClickableThing> things_in_view(native::Turn& turn, View& view) {
  const native::World& world = turn.world();
  std::vector<ClickableThing> things;
  std::set<std::pair<std::string, bool>> listed;
  for (const native::EntityId id : view.things()) {
    ClickableThing thing{static_cast<int>(id), view.name(id)};
    thing.carried = turn.state().is_inside(id, turn.state().player());
    thing.scenery =
        turn.get(id, world.stock_property("scenery")) || turn.get(id, world.stock_property("part"));
    const bool has_like = static_cast<bool>(turn.get(id, world.stock_property("plural_name")));
    if (!has_like || listed.emplace(thing.name, thing.carried).second)
      things.push_back(std::move(thing));
  }
  return things;
}

}  // namespace

Clickables find_clickables(const std::shared_ptr<const native::World>& world, native::Turn& turn) {
  if (!world->has_standard_library) return {};
  const std::vector<Verb> verbs = menu_verbs(turn);
  if (awaits_yes_or_no(turn)) return {.answers = yes_and_no(*world, verbs)};

  View view(turn);
  Clickables found;
  if (turn.state()[world->hooks.captor])
    found.answers = view.own_commands(turn.here(), "click_answers");
  if (!found.answers.empty()) return found;
  LinkFinder finder{world, view.things()};
  for (const native::Value option : view.listed_by("options_to_click")) {
    found.answers.push_back({view.label(option), std::to_string(found.answers.size() + 1)});
  }
  for (const native::EntityId way : view.exits()) {
    found.exits.push_back({view.label(way), view.phrase(way)});
    // These two words are in most sentences, and seldom as directions.
    if ((*world)[way].id != "in" && (*world)[way].id != "out")
      finder.exits.emplace_back(way, view.phrase(way));
  }
  found.things = things_in_view(turn, view);
  found.commands = commands_for_no_thing(turn, view, verbs);
  finder.answers = found.answers;
  found.links_in = std::move(finder);
  return found;
}

}  // namespace twinlamp::clicks
