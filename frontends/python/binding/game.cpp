// Python's `Game` and `Snapshot`.
#include <tuple>

#include <nanobind/stl/tuple.h>

#include "twinlamp/frontends/python/binding/cartridge.hpp"
#include "twinlamp/frontends/python/binding/conversions.hpp"
#include "twinlamp/session/transcripts/describing.hpp"
#include "twinlamp/session/transcripts/key_names.hpp"

namespace twinlamp::python {
namespace {

struct Game : Guarded<Episode> {
  Game(const LoadedCartridge& of, const EpisodeOptions& options)
      : Guarded(of.studied, options), cartridge(of) {}

  LoadedCartridge cartridge;
};

using GameClass = nb::class_<Game>;
using PickledGame = std::tuple<LoadedCartridge, std::uint64_t, bool, EpisodeState>;

nb::object turn_record(nb::handle type, const EpisodeTurn& turn) {
  const Standing& now = turn.standing;
  return make_record(type, turn.text, turn.reward, now.score, now.moves, now.died, now.over,
                     now.won, turn.failure);
}

/// Plays with the lock released, and gives the turn or raises its failure.
template <class Play>
nb::object take_turn(Game& game, nb::handle turn_type, Play play) {
  game.run(play);
  const EpisodeTurn& turn = game.get().turn();
  if (!turn.failure.empty()) raise_error("Fault", turn.failure);
  return turn_record(turn_type, turn);
}

/// A turn at a game that has stopped is a mistake of the caller's.
Episode& still_going(Episode& episode) {
  if (episode.waiting_for() != "ended") return episode;
  throw BadInput("the game has stopped: reset it, or restore a snapshot");
}

void bind_turns(GameClass& game) {
  const nb::handle turn = python_class("twinlamp.records", "Turn");
  const nb::handle moves_key = PyUnicode_InternFromString("moves");
  const nb::handle score_key = PyUnicode_InternFromString("score");
  game.def_prop_ro("turn", [turn](Game& self) { return turn_record(turn, self.get().turn()); })
      .def(
          "reset",
          [turn](Game& self, std::optional<std::int64_t> seed) {
            return take_turn(self, turn, [&](Episode& it) { it.reset(checked_seed(seed)); });
          },
          nb::arg("seed") = nb::none())
      .def(
          "step",
          [turn](Game& self, std::string_view command) {
            return take_turn(self, turn, [&](Episode& it) { still_going(it).step(command); });
          },
          nb::arg("command"))
      .def(
          "press",
          [turn](Game& self, std::string_view key) {
            return take_turn(self, turn,
                             [&](Episode& it) { still_going(it).press(key_named(key)); });
          },
          nb::arg("key"))
      .def("time_out",
           [turn](Game& self) {
             return take_turn(self, turn, [](Episode& it) { still_going(it).time_out(); });
           })
      .def("_training_step", [moves_key, score_key](Game& self, std::string_view command) {
        self.run([command](Episode& it) { it.step(command); });
        const EpisodeTurn& last = self.get().turn();
        nb::dict info;
        info[moves_key] = last.standing.moves;
        info[score_key] = last.standing.score;
        return nb::make_tuple(last.text, last.reward, last.standing.is_done(), info);
      });
}

void bind_questions(GameClass& game) {
  const nb::handle status = python_class("twinlamp.records", "Status");
  const auto object_record =
      [type = python_class("twinlamp.records", "GameObject")](const GameObject& object) {
        return make_record(type, object.number, object.name, object.parent, object.sibling,
                           object.child, object.flags, object.properties);
      };
  game.def_prop_ro("cartridge", [](const Game& self) { return self.cartridge; })
      .def_prop_ro("waiting_for", [](Game& self) { return self.get().waiting_for(); })
      .def("status",
           [status](Game& self) {
             const Status shown = self.run([](Episode& it) { return it.session().status(); });
             if (!shown.rule_failure.empty()) raise_error("Fault", shown.rule_failure);
             const nb::object time =
                 shown.time ? nb::make_tuple(shown.time->hours, shown.time->minutes) : nb::none();
             return make_record(status, shown.room, shown.score, shown.moves, time);
           })
      .def("upper_window",
           [](Game& self) {
             return self.run([](Episode& it) { return grid_lines(it.session().screen()); });
           })
      .def("objects",
           [object_record](Game& self) {
             nb::list all;
             const auto objects = self.run([](Episode& it) { return it.objects(); });
             for (const GameObject& object : objects) all.append(object_record(object));
             return all;
           })
      .def(
          "object",
          [object_record](Game& self, int number) {
            const auto found = self.run([&](Episode& it) { return it.session().object(number); });
            return found ? object_record(*found) : nb::none();
          },
          nb::arg("number"))
      .def("player", [](Game& self) { return self.run([](Episode& it) { return it.player(); }); })
      .def("valid_commands",
           [](Game& self) { return self.run([](Episode& it) { return it.valid_commands(); }); })
      .def("world_hash",
           [](Game& self) { return self.run([](Episode& it) { return it.world_hash(); }); })
      .def("changed_world",
           [](Game& self) { return self.run([](Episode& it) { return it.changed_world(); }); });
}

Game fork_of(Game& game) {
  return game.run([&game](Episode& original) {
    Game copy(game.cartridge, original.options());
    copy.get().restore(original.state());
    return copy;
  });
}

void bind_copying(GameClass& game) {
  game.def("snapshot", [](Game& self) { return self.get().state(); })
      .def(
          "restore", [](Game& self, const EpisodeState& state) { self.get().restore(state); },
          nb::arg("snapshot"))
      .def("fork", fork_of)
      .def("__copy__", fork_of)
      .def("__deepcopy__", [](Game& self, nb::handle /*memo*/) { return fork_of(self); })
      .def("__getstate__",
           [](Game& self) {
             const auto [max_steps, skip_pauses] = self.get().options();
             return PickledGame(self.cartridge, max_steps, skip_pauses, self.get().state());
           })
      .def("__setstate__", [](Game* self, const PickledGame& pickled) {
        const auto& [cartridge, max_steps, skip_pauses, state] = pickled;
        Game game_again(cartridge, {max_steps, skip_pauses});
        game_again.get().restore(state);
        new (self) Game(std::move(game_again));
      });
}

nb::bytes bytes_of(const EpisodeState& state) {
  const std::string bytes = state.encode();
  return nb::bytes(bytes.data(), bytes.size());
}

}  // namespace

void bind_game(nb::module_& module) {
  nb::class_<EpisodeState>(module, "Snapshot", "The whole state of a game, dice included.")
      .def(
          "__init__",
          [](EpisodeState* self, const nb::bytes& data) {
            new (self) EpisodeState(std::string_view(data.c_str(), data.size()));
          },
          nb::arg("data"))
      .def("__bytes__", bytes_of)
      .def("__deepcopy__", [](nb::handle self, nb::handle /*memo*/) { return nb::borrow(self); })
      .def("__reduce__", [](const EpisodeState& self) {
        return nb::make_tuple(nb::type<EpisodeState>(), nb::make_tuple(bytes_of(self)));
      });

  GameClass game(module, "Game", "One game of a cartridge.");
  game.def(
      "__init__",
      [](Game* self, const LoadedCartridge& cartridge, std::optional<std::int64_t> seed,
         std::uint64_t max_steps, bool skip_pauses) {
        Game fresh(cartridge, {max_steps, skip_pauses});
        fresh.run([&](Episode& it) { it.reset(checked_seed(seed)); });
        const std::string& failure = fresh.get().turn().failure;
        if (!failure.empty()) raise_error("Fault", failure);
        new (self) Game(std::move(fresh));
      },
      nb::arg("cartridge"), nb::arg("seed") = nb::none(), nb::kw_only(),
      nb::arg("max_steps") = default_max_steps, nb::arg("skip_pauses") = false);
  module.attr("MAX_STEPS") = default_max_steps;
  bind_turns(game);
  bind_questions(game);
  bind_copying(game);
}

}  // namespace twinlamp::python
