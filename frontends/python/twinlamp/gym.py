"""Gymnasium environments. An observation is the game's reply, and an action is a command.

Importing this registers "twinlamp/Game-v0", for `gymnasium.make` and `gymnasium.make_vec`.
"""

import string
from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from twinlamp._native import MAX_STEPS, Batch, Cartridge, Game
from twinlamp.errors import BadInput

__all__ = ["AnyText", "Env", "VectorEnv"]

_Source: TypeAlias = str | PathLike[str] | Cartridge
_Info: TypeAlias = dict[str, Any]
_VectorStep: TypeAlias = tuple[
    tuple[str, ...], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], _Info
]


class AnyText(gymnasium.spaces.Text):
    """Holds every string, since a game can print anything. Samples keep to its length and set."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


def _observations() -> AnyText:
    return AnyText(4096, min_length=0, charset=string.printable)


def _actions() -> AnyText:
    return AnyText(40, min_length=0, charset=string.ascii_lowercase + " ")


def _loaded(source: _Source) -> Cartridge:
    return source if isinstance(source, Cartridge) else Cartridge(source)


class Env(gymnasium.Env[str, str]):
    """One game. An episode terminates when the player dies, or the game ends or faults.

    `info` has "score", "moves" and "won", and "failure" if the game or a rule failed. With
    `valid_commands`, it has those too.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        cartridge: _Source,
        *,
        valid_commands: bool = False,
        max_steps: int = MAX_STEPS,
        render_mode: str | None = None,
    ) -> None:
        self.game = Game(_loaded(cartridge), max_steps=max_steps, skip_pauses=True)
        self.observation_space = _observations()
        self.action_space = _actions()
        self.render_mode = render_mode
        self._lists_commands = valid_commands

    def reset(self, *, seed: int | None = None, options: _Info | None = None) -> tuple[str, _Info]:
        super().reset(seed=seed)
        dice = int(self.np_random.integers(2**32)) if seed is None else seed % 2**32
        turn = self.game.reset(dice)
        return turn.text, self._completed({"moves": turn.moves, "score": turn.score})

    def step(self, action: str) -> tuple[str, float, bool, bool, _Info]:
        text, reward, done, info = self.game._training_step(action)
        return text, float(reward), done, False, self._completed(info)

    def render(self) -> Any:
        """The last reply, if `render_mode` is "ansi"."""
        return self.game.turn.text if self.render_mode == "ansi" else None

    def _completed(self, info: _Info) -> _Info:
        turn = self.game.turn
        info["won"] = turn.won
        if turn.failure:
            info["failure"] = turn.failure
        if self._lists_commands:
            info["valid_commands"] = self.game.valid_commands()
        return info


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Many games, which one call steps on threads: one a core, unless `threads` is given.

    Give one cartridge and `num_envs`, or a list with a cartridge for each game. A game that has
    terminated or been truncated ignores its next action, and starts afresh.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        cartridge: _Source | Sequence[_Source],
        num_envs: int | None = None,
        *,
        threads: int | None = None,
        max_episode_steps: int | None = None,
        valid_commands: bool = False,
        max_steps: int = MAX_STEPS,
    ) -> None:
        if isinstance(cartridge, str | PathLike | Cartridge):
            sources = [cartridge] * (1 if num_envs is None else num_envs)
        else:
            sources = list(cartridge)
        if num_envs not in (None, len(sources)):
            raise BadInput(f"num_envs is {num_envs}, but there are {len(sources)} cartridges")
        loaded = {source: _loaded(source) for source in set(sources)}
        cartridges = [loaded[source] for source in sources]
        self._batch = Batch(cartridges, threads or 0, max_steps, max_episode_steps or 0)
        self._lists_commands = valid_commands

        self.num_envs = len(sources)
        self.single_observation_space = _observations()
        self.single_action_space = _actions()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._every_game = np.ones(self.num_envs, dtype=np.bool_)
        self._every_game.flags.writeable = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: _Info | None = None
    ) -> tuple[tuple[str, ...], _Info]:
        """One seed gives each game the next number. `options["reset_mask"]` chooses games."""
        if seed is None:
            seeds: Sequence[int | None] = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = [(int(seed) + index) % 2**32 for index in range(self.num_envs)]
        else:
            seeds = list(seed)
        chosen = [bool(each) for each in (options or {}).get("reset_mask", self._every_game)]
        texts, _, _, _, info = self._unpacked(*self._batch.reset(seeds, chosen))
        return texts, info

    def step(self, actions: Iterable[str]) -> _VectorStep:
        if isinstance(actions, str):
            raise TypeError("give one command for each game, and not a single str")
        return self._unpacked(*self._batch.step(tuple(actions)))

    def _unpacked(
        self,
        texts: tuple[str, ...],
        rewards: bytearray,
        done: bytearray,
        cut_short: bytearray,
        won: bytearray,
        scores: bytearray,
        moves: bytearray,
        failures: dict[int, str],
    ) -> _VectorStep:
        # Beside each key, Gymnasium wants a mask of the games that have a value for it.
        array, every_game = np.frombuffer, self._every_game
        info: _Info = {
            "score": array(scores, np.int64),
            "_score": every_game,
            "moves": array(moves, np.int64),
            "_moves": every_game,
            "won": array(won, np.bool_),
            "_won": every_game,
        }
        for index, failure in failures.items():
            self._add_info(info, {"failure": failure}, index)
        if self._lists_commands:
            info["valid_commands"] = np.fromiter(self._batch.valid_commands(), dtype=object)
            info["_valid_commands"] = every_game
        return texts, array(rewards), array(done, np.bool_), array(cut_short, np.bool_), info


gymnasium.register(
    "twinlamp/Game-v0", entry_point="twinlamp.gym:Env", vector_entry_point="twinlamp.gym:VectorEnv"
)
