"""Plays Z-machine story files and Twinlamp worlds from Python.

    >>> game = twinlamp.open("tutorial", seed=1)
    >>> print(game.step("look").text)

`twinlamp.jericho` has Jericho's interface, and `twinlamp.gym` has Gymnasium's.
"""

from os import PathLike

from twinlamp import jericho
from twinlamp._native import MAX_STEPS, Cartridge, Game, Snapshot, __version__
from twinlamp.errors import BadInput, Error, Fault, NotFound, NotKnown
from twinlamp.records import GameObject, Status, Turn, Vocabulary

# `open` is left out, so that `from twinlamp import *` does not hide Python's own.
__all__ = [
    "MAX_STEPS",
    "BadInput",
    "Cartridge",
    "Error",
    "Fault",
    "Game",
    "GameObject",
    "NotFound",
    "NotKnown",
    "Snapshot",
    "Status",
    "Turn",
    "Vocabulary",
    "__version__",
    "jericho",
]


def open(
    name: str | PathLike[str],
    seed: int | None = None,
    *,
    language: str = "",
    story: str | PathLike[str] | None = None,
    max_steps: int = MAX_STEPS,
) -> Game:
    """Loads a `Cartridge` and starts a `Game` of it. Its opening text is in `turn`."""
    return Game(Cartridge(name, language, story), seed, max_steps=max_steps)
