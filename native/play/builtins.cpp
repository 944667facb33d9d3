#include "twinlamp/native/play/builtins.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include <fmt/core.h>

#include "twinlamp/native/play/turn.hpp"
#include "twinlamp/native/world/tokens.hpp"

namespace twinlamp::native {
namespace {

using ListMaker = Scratch::ListMaker;

[[noreturn]] void fail_for(Turn& turn, Value value, std::string_view wanted) {
  throw Failure(fmt::format("{} is not {}", turn.scratch().describe(value), wanted));
}

template <class Id>
Id named_by(Turn& turn, Value name, const Names<Id>& table, std::string_view sort) {
  const Id id = id_named(table, turn.scratch().text(name));
  if (!exists(id)) fail_for(turn, name, sort);
  return id;
}

Value descendants(Turn& turn, Arguments given) {
  const State& state = turn.state();
  const EntityId top = given[0].entity();
  ListMaker list(turn.scratch());
  for (EntityId at = state.first_child(top); exists(at);) {
    list.add(at);
    EntityId next = state.first_child(at);
    for (; !exists(next) && at != top; at = state.parent(at)) next = state.next_sibling(at);
    at = next;
  }
  return list.finish();
}

Value every(Turn& turn, Arguments given) {
  const auto trait = static_cast<Word>(given[0].index());
  if (!given[0].is(Sort::word) || !turn.world().is_property(trait))
    fail_for(turn, given[0], "a trait");
  return turn.evaluator().every(trait);
}

Value keys(Turn& turn, Arguments given) {
  ListMaker list(turn.scratch());
  if (given[0].is(Sort::record)) {
    for (const auto& field : turn.world().records[given[0].index()].fields) list.add(field.key);
  }
  return list.finish();
}

Value range(Turn& turn, Arguments given) {
  ListMaker list(turn.scratch());
  for (std::int64_t n = given[0].as_number(); n <= given[1].as_number(); ++n) {
    list.add(Value::number(static_cast<std::int32_t>(n)));
  }
  return list.finish();
}

Value sort_of(Turn& turn, Arguments given) {
  constexpr std::array names{"none", "flag", "number", "entity", "action",
                             "word", "list", "record", "text"};
  return turn.scratch().word(names.at(index_of(given[0].sort())));
}

// A phrase is a list of words, or of the entities that a pronoun stands for.
Value named(Turn& turn, Arguments given) {
  const std::span<const Value> phrase = turn.scratch().items(given[1]);
  const auto answers = [&](Value candidate) {
    if (!phrase.empty() && phrase[0].is(Sort::entity)) {
      return std::ranges::count(phrase, candidate) != 0;
    }
    const Entity& entity = turn.world()[candidate.entity()];
    return std::ranges::all_of(
        phrase, [&](Value word) { return entity.answers_to(static_cast<Word>(word.index())); });
  };
  ListMaker list(turn.scratch());
  for (const Value candidate : turn.scratch().items(given[0])) {
    if (answers(candidate)) list.add(candidate);
  }
  return list.finish();
}

Value mentions(Turn& turn, Arguments given) {
  Scratch& scratch = turn.scratch();
  const std::string text = spaced_words(scratch.text(given[0]));
  const auto is_mentioned = [&](Value words) {
    return words.is(Sort::word) && words &&
           text.find(spaced_words(scratch.text(words))) != std::string::npos;
  };
  return Value::flag(is_mentioned(given[1]) ||
                     std::ranges::any_of(scratch.items(given[1]), is_mentioned));
}

// A breadth-first search of the rooms, which gives the direction of the first move.
Value route(Turn& turn, Arguments given) {
  const RoutineId leads_to = named_by(turn, given[2], turn.world().procedures, "a procedure");
  struct Visit {
    EntityId room;
    Value first_direction;
  };
  std::vector<Visit> visits{{given[0].entity(), {}}};
  std::unordered_set seen{given[0].entity()};
  for (std::size_t i = 0; i < visits.size(); ++i) {
    const auto [room, first_direction] = visits[i];
    if (room == given[1].entity()) return first_direction;
    const Value exits = turn.get(room, turn.world().hooks.exits);
    if (!exits.is(Sort::record)) continue;
    for (const Record::Field& exit : turn.world().records[exits.index()].fields) {
      const EntityId next = turn.call(leads_to, {room, exit.key}).entity();
      if (exists(next) && seen.insert(next).second) {
        visits.push_back({next, i == 0 ? exit.key : first_direction});
      }
    }
  }
  return {};
}

// Compiled steps give an action as itself, and Lua scripts give it as a name.
Value action_in(Turn& turn, Value given) {
  return given.is(Sort::word) ? named_by(turn, given, turn.world().action_ids, "an action") : given;
}

Outcome perform(Turn& turn, const Command& command, bool quietly = false) {
  return turn.actions().perform(command, quietly);
}

Command by_actor(Turn& turn, Arguments given) {
  return {action_in(turn, given[0]), turn.command().actor, given[1], given[2]};
}

Value succeeded(Outcome outcome) { return Value::flag(outcome == Outcome::done); }

Value attempt(Turn& turn, Arguments given) {
  constexpr std::array names{"done", "stopped", "refused", "unhandled"};
  return turn.scratch().word(names.at(index_of(perform(turn, by_actor(turn, given)))));
}

// Compiled steps give the event as a number, and Lua scripts give it as a name.
template <bool to_world>
Value raise(Turn& turn, Arguments given) {
  const auto number = static_cast<std::size_t>(given[0].as_number());
  const EventId event = number > 0 && number < turn.world().events.size()
                            ? static_cast<EventId>(number)
                            : named_by(turn, given[0], turn.world().event_ids, "an event");
  return Value::flag(turn.actions().raise(event, given[1].entity(), to_world));
}

std::string id_of(Turn& turn, Value value) {
  return value.is(Sort::entity) ? turn.world()[value.entity()].id
                                : std::string(turn.scratch().text(value));
}

void finish(Turn& turn, Arguments given) {
  turn.transaction().request(Request::end);
  turn.transaction().note(
      {given[1] ? Notice::Kind::victory : Notice::Kind::defeat, id_of(turn, given[0])});
  turn.halt();
}

void note_media(Turn& turn, Notice::Kind kind, const std::vector<MediaFile>& files, Value id) {
  if (!id) return;
  const std::string_view name = turn.scratch().text(id);
  if (number_among(files, name) == 0) {
    fail_for(turn, id, kind == Notice::Kind::picture ? "a picture's id" : "a sound's id");
  }
  turn.transaction().note({kind, std::string(name), turn.page().size(), turn.here()});
}

template <auto act>
Value giving_none(Turn& turn, Arguments given) {
  act(turn, given);
  return {};
}

template <Request request>
Value requesting(Turn& turn, Arguments /*given*/) {
  turn.transaction().request(request);
  return {};
}

constexpr auto function = Builtin::function;
constexpr auto effect = Builtin::effect;

// clang-format off
constexpr Builtin table[] = {
  {"children(holder)", function, [](Turn& t, Arguments a) { return children_of(t, a[0].entity()); }},
  {"descendants(holder)", function, descendants},
  {"inside(thing, holder)", function, [](Turn& t, Arguments a) {
    return Value::flag(t.state().is_inside(a[0].entity(), a[1].entity())); }},
  {"room_of(thing)", function, [](Turn& t, Arguments a) {
    return Value(t.state().root(a[0].entity())); }},
  {"every(trait)", function, every},
  {"keys(mapping)", function, keys},
  {"range(first, last)", function, range},
  {"min(a, b)", function, [](Turn&, Arguments a) {
    return Value::number(std::min(a[0].as_number(), a[1].as_number())); }},
  {"max(a, b)", function, [](Turn&, Arguments a) {
    return Value::number(std::max(a[0].as_number(), a[1].as_number())); }},
  {"sort_of(value)", function, sort_of},
  {"named(things, phrase)", function, named},
  {"mentions(text, words)", function, mentions},
  {"starts_with(value, starts)", function, [](Turn& t, Arguments a) {
    const std::string text = folded(t.rendered(a[0]));
    return Value::flag(std::ranges::any_of(t.scratch().items(a[1]), [&](Value start) {
      return text.starts_with(t.scratch().text(start)); })); }},
  {"route(from, to, procedure)", function, route},

  {"random(range)", effect, [](Turn& t, Arguments a) {
    return Value::number(t.transaction().draw(a[0].as_number())); }},
  {"chance(percent)", effect, [](Turn& t, Arguments a) {
    return Value::flag(t.transaction().draw(100) <= a[0].as_number()); }},
  {"fix_dice(number)", effect, giving_none<[](Turn& t, Arguments a) {
    t.transaction().fix_dice(a[0].as_number()); }>},
  {"move(thing, holder)", effect, giving_none<[](Turn& t, Arguments a) { t.transaction().move(a[0], a[1]); }>},
  {"move_first(thing, holder)", effect, giving_none<[](Turn& t, Arguments a) {
    t.transaction().move(a[0], a[1], State::End::first); }>},
  {"remove(thing)", effect, giving_none<[](Turn& t, Arguments a) { t.transaction().move(a[0], {}); }>},

  {"try(action, noun?, second?)", effect, [](Turn& t, Arguments a) {
    return succeeded(perform(t, by_actor(t, a))); }},
  {"quietly(action, noun?, second?)", effect, [](Turn& t, Arguments a) {
    return succeeded(perform(t, by_actor(t, a), true)); }},
  {"make(actor, action, noun?, second?)", effect, [](Turn& t, Arguments a) {
    return succeeded(perform(t, {action_in(t, a[1]), a[0], a[2], a[3]})); }},
  {"if_possible(action, noun?, second?)", effect, [](Turn& t, Arguments a) {
    return Value::flag(t.actions().perform_if_possible(by_actor(t, a))); }},
  {"attempt(action, noun?, second?)", effect, attempt},
  {"raise(event, subject?)", effect, raise<true>},
  {"signal(event, subject)", effect, raise<false>},
  {"run(held_steps)", effect, [](Turn& t, Arguments a) {
    return Value::flag(t.evaluator().run(a[0]) != Flow::stopping); }},
  {"capture(steps)", effect, giving_none<[](Turn& t, Arguments a) {
    t.transaction().set(t.world().hooks.captor, a[0]); }>},
  {"interrupt()", effect, giving_none<[](Turn& t, Arguments) { t.interrupt(); }>},
  {"halt()", effect, giving_none<[](Turn& t, Arguments) { t.halt(); }>},

  {"newline()", function, giving_none<[](Turn& t, Arguments) { t.page().write("\n"); }>},
  {"paragraph()", function, giving_none<[](Turn& t, Arguments) { t.page().end_paragraph(); }>},
  {"bold(on)", function, giving_none<[](Turn& t, Arguments a) {
    t.page().set_bold(static_cast<bool>(a[0])); }>},
  {"italic(on)", function, giving_none<[](Turn& t, Arguments a) {
    t.page().set_italic(static_cast<bool>(a[0])); }>},
  {"show_picture(picture)", function, giving_none<[](Turn& t, Arguments a) {
    note_media(t, Notice::Kind::picture, t.world().pictures, a[0]); }>},
  {"play_sound(sound)", function, giving_none<[](Turn& t, Arguments a) {
    note_media(t, Notice::Kind::sound, t.world().sounds, a[0]); }>},

  {"save()", effect, requesting<Request::save>},
  {"restore()", effect, requesting<Request::restore>},
  {"ask_transcript()", effect, requesting<Request::transcript>},
  {"restart()", effect, requesting<Request::restart>},
  {"quit()", effect, requesting<Request::end>},
  {"finish(ending, won?)", effect, giving_none<finish>},
  {"note_death()", effect, giving_none<[](Turn& t, Arguments) {
    t.transaction().note({Notice::Kind::death, ""}); }>},
  {"note_achievement(achievement)", effect, giving_none<[](Turn& t, Arguments a) {
    t.transaction().note({Notice::Kind::achievement, id_of(t, a[0])}); }>},
};
// clang-format on

}  // namespace

std::span<const Builtin> builtins() { return table; }

Value children_of(Turn& turn, EntityId holder) {
  const State& state = turn.state();
  ListMaker list(turn.scratch());
  for (EntityId at = state.first_child(holder); exists(at); at = state.next_sibling(at)) {
    list.add(at);
  }
  return list.finish();
}

}  // namespace twinlamp::native
