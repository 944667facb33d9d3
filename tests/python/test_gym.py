import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import twinlamp
from twinlamp.gym import Env, VectorEnv


@pytest.mark.parametrize("valid_commands", [False, True])
def test_it_passes_gymnasiums_checks(tutorial, valid_commands):
    env = gymnasium.make("twinlamp/Game-v0", cartridge=tutorial, valid_commands=valid_commands)
    check_env(env.unwrapped)


def test_any_text_is_an_observation():
    env = Env(twinlamp.Cartridge("tutorial", language="es"))
    opening, _ = env.reset()
    assert not opening.isascii()
    assert opening in env.observation_space


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_a_vector_plays_as_single_environments_do(walkthrough, threads):
    names = ["tutorial", "tutorial-z"] * 4
    ours = VectorEnv(names, threads=threads)
    singles = gymnasium.vector.SyncVectorEnv([lambda name=name: Env(name) for name in names])
    assert data_equivalence(ours.reset(seed=3), singles.reset(seed=3))
    for command in walkthrough[:-1]:
        actions = [command] * 7 + ["wait"]
        assert data_equivalence(ours.step(actions), singles.step(actions))
    assert ours.step([walkthrough[-1]] * 8)[4]["won"][0]


def test_a_game_that_is_done_or_cut_short_starts_again(endings):
    envs = gymnasium.make_vec("twinlamp/Game-v0", 2, cartridge=endings, max_episode_steps=3)
    envs = RecordEpisodeStatistics(envs)
    openings, _ = envs.reset(seed=0)
    envs.step(["gain", "pay"])
    _, _, terminated, truncated, info = envs.step(["win", "pay"])
    assert (terminated.tolist(), truncated.tolist()) == ([True, False], [False, False])
    assert info["episode"]["r"][0] == 600
    texts, rewards, terminated, truncated, info = envs.step(["ignored", "pay"])
    assert (texts[0], rewards.tolist(), info["score"].tolist()) == (openings[0], [0, -5], [0, -15])
    assert (terminated.tolist(), truncated.tolist()) == ([False, False], [False, True])
    assert envs.step(["look", "ignored"])[0][1] == openings[1]


def test_later_episodes_follow_from_the_seed_and_differ(probe):
    def episodes():
        envs = VectorEnv(probe, 3, max_episode_steps=1)
        envs.reset(seed=7)
        return [envs.step(["roll"] * 3)[0] for _ in range(10)][::2]

    assert episodes() == episodes()
    assert len(set(episodes())) == 5


def test_a_mask_chooses_the_games_to_reset(probe):
    envs = VectorEnv(probe, 2)
    envs.reset()
    envs.step(["count"] * 2)
    envs.reset(options={"reset_mask": np.array([True, False])})
    assert [text.strip() for text in envs.step(["count"] * 2)[0]] == ["1", "2"]


def test_a_fault_ends_only_its_own_episode(probe):
    envs = VectorEnv(probe, 2)
    envs.reset()
    _, _, terminated, _, info = envs.step(["count", "crash"])
    assert terminated.tolist() == info["_failure"].tolist() == [False, True]
    assert "zero" in info["failure"][1]


def test_a_vector_lists_each_games_valid_commands(tutorial):
    _, info = VectorEnv(tutorial, 2, valid_commands=True).reset(seed=[3, 3])
    assert list(info["valid_commands"]) == [twinlamp.open(tutorial, 3).valid_commands()] * 2


def test_bad_actions_are_refused_before_any_game_steps(probe):
    envs = VectorEnv(probe, 2)
    with pytest.raises(twinlamp.BadInput, match="must be reset"):
        envs.step(["count"] * 2)
    envs.reset()
    for actions in (["count"], ["count", "two\nlines"], ["count", 5], "no"):
        with pytest.raises((twinlamp.BadInput, TypeError)):
            envs.step(actions)
    assert [text.strip() for text in envs.step(np.array(["count"] * 2))[0]] == ["1", "1"]
    with pytest.raises(twinlamp.BadInput, match="at least one"):
        VectorEnv(probe, 0)
