// What each of the engine's built-in functions could give and do.
#include <algorithm>
#include <array>
#include <utility>

#include "twinlamp/native/play/turn.hpp"
#include "twinlamp/session/authoring/solving/proof/interpreter.hpp"

namespace twinlamp::proof {

using native::EntityId;
using native::Flow;

struct Builtins {
  using Arguments = Interpreter::Arguments;

  static Possible no_change(Interpreter& /*in*/, const Arguments& /*given*/) { return none; }
  static Possible any_flag(Interpreter& in, const Arguments& /*given*/) {
    return in.sets_.flags(either);
  }

  static Possible word_for(const Interpreter& in, std::string_view text) {
    const native::Word word = in.world_.words.find(text);
    return exists(word) ? Value(word) : unlisted_word;
  }

  /// Follows `run` for each pair of cases of the first two arguments.
  template <class Run>
  static Possible each_pair(Interpreter& in, const Arguments& given, Run run) {
    return in.paths_.each_case(given[0], [&](Value a) {
      return in.paths_.each_case(given[1], [&](Value b) -> Possible { return run(a, b); });
    });
  }

  template <bool at_any_depth>
  static Possible contents(Interpreter& in, const Arguments& given) {
    return in.paths_.each_case(
        given[0], [&](Value holder) -> Possible { return in.contents_of(holder, at_any_depth); });
  }

  static Possible inside(Interpreter& in, const Arguments& given) {
    Truth truth;
    for (const Value thing : in.sets_.cases(given[0])) {
      for (const Value holder : in.sets_.cases(given[1]))
        truth.add(in.is_inside(thing.entity(), holder.entity()));
    }
    return in.sets_.flags(truth);
  }

  static Possible room_of(Interpreter& in, const Arguments& given) { return in.root_of(given[0]); }

  static Possible every(Interpreter& in, const Arguments& given) {
    in.spend(in.world_.entities.size() / 2);
    return in.paths_.each_case(given[0], [&](Value trait) -> Possible {
      PossibleList list;
      for (std::size_t i = 1; i < in.world_.entities.size() && in.paths_.is_live(); ++i) {
        const Value entity = static_cast<EntityId>(i);
        const Truth has = in.sets_.truth_of(in.item(entity, trait));
        if (has.yes) list.items.push_back({entity, !has.no});
      }
      return in.sets_.list(list);
    });
  }

  static Possible keys(Interpreter& in, const Arguments& given) {
    return in.paths_.each_case(given[0], [&](Value record) -> Possible {
      PossibleList list;
      for (const auto& field :
           in.world_.records[record.is(Sort::record) ? record.index() : 0].fields)
        list.items.push_back({field.key});
      return in.sets_.list(list);
    });
  }

  static Possible numbers(Interpreter& in, const Arguments& /*given*/) {
    return in.sets_.list_of_any(any_number);
  }

  template <bool larger>
  static Possible extreme(Interpreter& in, const Arguments& given) {
    return each_pair(in, given, [](Value a, Value b) {
      if (a == any_number || b == any_number) return any_number;
      return Value::number((a.as_number() > b.as_number()) == larger ? a.as_number()
                                                                     : b.as_number());
    });
  }

  static Possible sort_of(Interpreter& in, const Arguments& given) {
    constexpr std::array names{"none", "flag", "number", "entity", "action",
                               "word", "list", "record", "text",   "formula"};
    return in.paths_.each_case(
        given[0], [&](Value one) { return word_for(in, names.at(index_of(sort_of_case(one)))); });
  }

  /// The player could type any words, so any of the things could be left.
  static Possible named(Interpreter& in, const Arguments& given) {
    return in.paths_.each_case(given[0], [&](Value things) -> Possible {
      PossibleList list = in.sets_.items(things);
      for (PossibleList::Item& item : list.items) item.certain = false;
      return in.sets_.list(list);
    });
  }

  static Possible starts_with(Interpreter& in, const Arguments& given) {
    in.print(given[0]);
    return in.sets_.flags(either);
  }

  static Possible route(Interpreter& in, const Arguments& given) {
    return in.paths_.each_case(given[2], [&](Value name) {
      if (!name.is(Sort::word)) throw NoProof("a route is found by a procedure that is not named");
      const auto leads_to =
          in.world_.procedure_named(in.world_[static_cast<native::Word>(name.index())]);
      return in.paths_.each_case(given[0], [&](Value from) { return ways(in, from, leads_to); });
    });
  }

  /// The directions that could start a route, or none. Every room that a route could pass is looked
  /// at, only to be sure that looking changes nothing.
  static Possible ways(Interpreter& in, Value from, native::RoutineId leads_to) {
    const Path start = in.paths_.now();
    const std::size_t exits_before = in.paths_.exits().size();
    Possible first_ways = none;
    std::vector rooms{from.entity()};
    const auto look_along = [&](std::size_t room, Value way) {
      const Possible ends = in.enter(leads_to, {Value(rooms[room]), way});
      for (const Value end : in.sets_.cases(ends)) {
        if (!end.is(Sort::entity)) continue;
        if (room == 0) first_ways = in.sets_.join(first_ways, way);
        if (std::ranges::count(rooms, end.entity()) == 0) rooms.push_back(end.entity());
      }
    };
    for (std::size_t room = 0; room < rooms.size(); ++room) {
      const Possible lists = keys(in, {in.property(rooms[room], in.world_.hooks.exits)});
      for (const Value list : in.sets_.cases(lists)) {
        const Possible directions = in.sets_.any_item(list);
        for (const Value way : in.sets_.cases(directions)) look_along(room, way);
      }
      if (in.paths_.now() != start || in.paths_.exits().size() != exits_before)
        throw NoProof("finding a route could change the world");
    }
    return first_ways;
  }

  static Possible random(Interpreter& in, const Arguments& given) {
    return in.paths_.each_case(given[0], [&](Value range) {
      Possible drawn = range == any_number ? range : Possible{};
      for (int n = 1; n <= range.as_number() && drawn != any_number; ++n)
        drawn = in.sets_.join(drawn, Value::number(n));
      return drawn;
    });
  }

  static Possible chance(Interpreter& in, const Arguments& given) {
    return in.paths_.each_case(given[0], [&](Value percent) {
      return in.sets_.flags(
          {percent == any_number || percent.as_number() > 0, percent.as_number() < 100});
    });
  }

  static Possible move(Interpreter& in, const Arguments& given) {
    return each_pair(in, given, [&](Value thing, Value holder) {
      if (!thing.is(Sort::entity) || holder == thing) return in.paths_.end();
      in.paths_.write(in.world_.cell(thing.entity(), native::column::parent),
                      Value(holder.entity()));
      return none;
    });
  }

  static Possible succeeded(Interpreter& in, Possible outcomes) {
    return in.sets_.flags(in.sets_.equal(outcomes, number_of(native::Outcome::done)));
  }

  static Parts by_actor(Interpreter& in, const Arguments& given) {
    return {given[0], in.part(native::Part::actor), given[1], given[2]};
  }

  template <bool quietly>
  static Possible try_action(Interpreter& in, const Arguments& given) {
    return succeeded(in, in.perform(by_actor(in, given), quietly));
  }

  /// Whatever the action did may be undone, so the path from before it goes on too.
  static Possible if_possible(Interpreter& in, const Arguments& given) {
    in.paths_.when(either, [&] { in.perform(by_actor(in, given), false); });
    return in.sets_.flags(either);
  }

  static Possible make(Interpreter& in, const Arguments& given) {
    return succeeded(in, in.perform({given[1], given[0], given[2], given[3]}, false));
  }

  static Possible attempt(Interpreter& in, const Arguments& given) {
    constexpr std::array names{"done", "stopped", "refused", "unhandled"};
    return in.paths_.each_case(in.perform(by_actor(in, given), false), [&](Value outcome) {
      return word_for(in, names.at(outcome.as_number()));
    });
  }

  template <bool to_world>
  static Possible raise(Interpreter& in, const Arguments& given) {
    return in.paths_.each_case(given[0],
                               [&](Value event) { return in.raise(event, given[1], to_world); });
  }

  static Possible run(Interpreter& in, const Arguments& given) {
    return in.paths_.each_case(given[0], [&](Value steps) {
      const std::size_t first_exit = in.paths_.exits().size();
      in.run(steps);
      in.paths_.resume(first_exit, {Flow::continuing});
      Path stopped = in.paths_.take_exits(first_exit, Flow::stopping).path;
      const Truth went_on{in.paths_.is_live(), stopped.live};
      in.paths_.take_in(std::move(stopped));
      return in.sets_.flags(went_on);
    });
  }

  static Possible capture(Interpreter& in, const Arguments& given) {
    in.set(in.world_.hooks.captor, given[0]);
    return none;
  }

  static Possible halt(Interpreter& in, const Arguments& /*given*/) {
    in.paths_.leave(Flow::halting);
    return {};
  }

  static Possible finish(Interpreter& in, const Arguments& given) {
    if (in.sets_.truth_of(given[1]).yes)
      throw NoProof("the rules seem to leave a way to win, which the search did not find");
    return in.paths_.end();
  }
};

// RESTART and RESTORE go back to an earlier position, which is no way out of a dead end.
Interpreter::Builtin Interpreter::builtin_named(std::string_view name) {
  using B = Builtins;
  static constexpr auto table = std::to_array<std::pair<std::string_view, Builtin>>({
      {"children", B::contents<false>},
      {"descendants", B::contents<true>},
      {"inside", B::inside},
      {"room_of", B::room_of},
      {"every", B::every},
      {"keys", B::keys},
      {"range", B::numbers},
      {"min", B::extreme<false>},
      {"max", B::extreme<true>},
      {"sort_of", B::sort_of},
      {"named", B::named},
      {"mentions", B::any_flag},
      {"starts_with", B::starts_with},
      {"route", B::route},
      {"random", B::random},
      {"chance", B::chance},
      {"fix_dice", B::no_change},
      {"move", B::move},
      {"move_first", B::move},
      {"remove", B::move},
      {"try", B::try_action<false>},
      {"quietly", B::try_action<true>},
      {"make", B::make},
      {"if_possible", B::if_possible},
      {"attempt", B::attempt},
      {"raise", B::raise<true>},
      {"signal", B::raise<false>},
      {"run", B::run},
      {"capture", B::capture},
      {"interrupt", B::no_change},
      {"halt", B::halt},
      {"newline", B::no_change},
      {"paragraph", B::no_change},
      {"bold", B::no_change},
      {"show_picture", B::no_change},
      {"play_sound", B::no_change},
      {"italic", B::no_change},
      {"save", B::no_change},
      {"restore", B::no_change},
      {"ask_transcript", B::no_change},
      {"restart", B::no_change},
      {"quit", B::no_change},
      {"finish", B::finish},
      {"note_death", B::no_change},
      {"note_achievement", B::no_change},
  });
  const auto* found = std::ranges::find(table, name, &std::pair<std::string_view, Builtin>::first);
  return found == table.end() ? nullptr : found->second;
}

bool Interpreter::knows_builtin(std::string_view name) { return builtin_named(name) != nullptr; }

}  // namespace twinlamp::proof
