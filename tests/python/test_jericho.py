import copy
import multiprocessing
import pickle

import numpy as np
import pytest

import twinlamp
from twinlamp.jericho import FrotzEnv, TruncatedInputActionWarning


def test_an_episode_has_jerichos_types(tutorial, walkthrough):
    env = FrotzEnv(tutorial, seed=3)
    opening, info = env.reset()
    assert isinstance(opening, str)
    assert info == {"moves": env.get_moves(), "score": 0}
    for action in walkthrough:
        assert not env.victory()
        result = env.step(action)
        assert list(map(type, result)) == [str, int, bool, dict]
        assert not result[0].rstrip().endswith(">")
    assert result[2:] == (True, {"moves": env.get_moves(), "score": env.get_max_score()})
    assert env.victory()
    assert not env.game_over()
    assert env.step("look")[1:3] == (0, True)
    assert env.reset() == (opening, info)


def test_seeds_take_effect_at_reset(probe):
    def rolls(env):
        env.reset()
        return [env.step("roll")[0] for _ in range(10)]

    env = FrotzEnv(probe)
    usual = rolls(env)
    assert rolls(env) == usual
    assert env.seed(np.int64(5)) == 5
    assert rolls(env) == rolls(FrotzEnv(probe, 5)) != usual
    env.seed(-1)
    assert rolls(env) != rolls(env)


def test_state_brings_back_the_score_and_the_outcome(endings):
    env = FrotzEnv(str(endings))
    assert "The arena is ready." in env.reset()[0]
    env.step("gain")
    alive = env.get_state()
    assert env.step("stumble")[2]
    dead = pickle.loads(pickle.dumps(env.get_state()))
    env.set_state(alive)
    assert not env.game_over()
    assert env.step("pay")[1] == -5
    env.set_state(dead)
    assert (env.game_over(), env.get_score()) == (True, 600)


@pytest.mark.parametrize("duplicate", [FrotzEnv.copy, copy.deepcopy])
def test_a_copy_is_a_game_of_its_own(probe, duplicate):
    env = FrotzEnv(probe)
    env.step("count")
    assert duplicate(env).step("count")[0].strip() == env.step("count")[0].strip() == "2"


def test_an_environment_can_be_sent_to_another_process(tutorial):
    env = FrotzEnv(tutorial)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(env.step, ["west"]) == env.step("west")


def test_a_fault_halts_the_game_until_it_is_reset(probe):
    env = FrotzEnv(probe)
    assert env.step("crash")[2]
    assert env.step("count")[2]
    assert env._emulator_halted()
    env.reset()
    assert not env._emulator_halted()


def test_a_long_action_is_cut_between_characters(probe):
    with pytest.warns(TruncatedInputActionWarning):
        assert FrotzEnv(probe).step("x" + "é" * 150)[0].startswith("Heard: xé")


def test_what_cannot_be_known_says_so(probe):
    env = FrotzEnv(probe)
    with pytest.raises(twinlamp.NotKnown, match="walkthrough"):
        env.get_walkthrough()
    with pytest.raises(twinlamp.NotKnown, match="grammar"):
        env.bindings["grammar"]
    with pytest.raises(twinlamp.NotKnown, match="player"):
        env.get_inventory()
    with pytest.raises(FileNotFoundError):
        env.load("absent.z5")


def test_the_tree_and_dictionary_of_zork(shared):
    env = FrotzEnv(shared("stories/zork1.z3"))
    assert "open mailbox" in env.get_valid_actions()
    env.step("open mailbox")
    assert env._world_changed()
    opened = env.get_world_state_hash()
    env.step("take leaflet")
    assert env.get_world_state_hash() != opened
    assert len(opened) == 32

    player, room = env.get_player_object(), env.get_player_location()
    assert (player.name, room.name) == ("cretin", "West of House")
    assert [item.name for item in env.get_inventory()] == ["leaflet"]
    objects = env.get_world_objects()
    assert len(objects) == 251
    assert objects[room.num] == room
    assert env.get_object(251) is None
    assert (room.attr.shape, room.attr.dtype, len(room.properties)) == ((32,), np.uint8, 16)
    assert f"Attributes {np.nonzero(room.attr)[0].tolist()}" in str(room)

    words = {entry.word: entry.pos() for entry in env.get_dictionary()}
    assert [words[word] for word in ("lanter", "brass", "north", "the", "save")] == [
        ["noun"],
        ["adj"],
        ["dir"],
        ["special"],
        ["verb", "meta"],
    ]
    assert env.bindings["max_word_length"] == 6
