from collections.abc import Sequence
from os import PathLike
from typing import TypeAlias

from twinlamp.records import GameObject, Status, Turn, Vocabulary

__version__: str
MAX_STEPS: int

class Cartridge:
    """A loaded story or world. It never changes, so games on any threads share one."""

    def __init__(
        self,
        name: str | PathLike[str],
        language: str = "",
        story: str | PathLike[str] | None = None,
    ) -> None:
        """`name` is a path, or the id of a cartridge that is bundled or on the shelf.

        `language` chooses a world's translation. `story` is the file that a port borrows from.
        """

    @property
    def name(self) -> str:
        """Its id, or its absolute path. A pickle holds this, and loads it again."""

    @property
    def title(self) -> str: ...
    @property
    def author(self) -> str: ...
    @property
    def kind(self) -> str:
        """Such as "Z-machine v3" or "native"."""

    @property
    def max_score(self) -> int | None:
        """0 if the game keeps no score, and None if it does not state the most."""

    def knows(self, word: str) -> bool: ...
    def vocabulary(self) -> Vocabulary: ...
    @staticmethod
    def _is_out_of_game(verb: str, /) -> bool: ...

class Snapshot:
    """The whole state of a game, dice included. Any game of the cartridge can restore it."""

    def __init__(self, data: bytes) -> None:
        """Reads what `bytes(snapshot)` gave."""

    def __bytes__(self) -> bytes: ...

class Game:
    """One game, for one thread at a time. Other Python threads run while it does."""

    def __init__(
        self,
        cartridge: Cartridge,
        seed: int | None = None,
        *,
        max_steps: int = ...,
        skip_pauses: bool = False,
    ) -> None:
        """Starts the game. With no seed, the dice differ each time.

        A turn that takes more than `max_steps` is a `Fault`. With `skip_pauses`, the opening goes
        past any "Press a key".
        """

    @property
    def cartridge(self) -> Cartridge: ...
    @property
    def turn(self) -> Turn:
        """The last turn, or the opening. It has no text after `restore`."""

    @property
    def waiting_for(self) -> str:
        """One of "line", "key" and "ended"."""

    def reset(self, seed: int | None = None) -> Turn: ...
    def step(self, command: str) -> Turn:
        """Types a line. Where a key is wanted, it is the first character, or else Enter."""

    def press(self, key: str) -> Turn:
        """Presses a character, or a key such as "escape", "left" or "f1"."""

    def time_out(self) -> Turn:
        """Lets the time run out, in a story that has set a limit."""

    def snapshot(self) -> Snapshot: ...
    def restore(self, snapshot: Snapshot) -> None: ...
    def fork(self) -> Game:
        """Another game in the same state."""

    def status(self) -> Status: ...
    def upper_window(self) -> list[str]:
        """The rows in which a story draws its status line and its menus."""

    def objects(self) -> list[GameObject]: ...
    def object(self, number: int) -> GameObject | None: ...
    def player(self) -> int:
        """The number of the player's object, or 0 if it cannot be told."""

    def valid_commands(self) -> list[str]:
        """One command for each different world that a command leads to."""

    def world_hash(self) -> int:
        """It leaves out the clock and the dice, so two ways to one position give the same."""

    def changed_world(self) -> bool:
        """Whether the last turn did. False after `reset` or `restore`."""

    def _training_step(self, command: str, /) -> tuple[str, int, bool, dict[str, int]]:
        """The text, the reward, whether it is done, and the moves and score. A fault is done."""

# Texts, rewards, done, cut short, won, scores, moves, and failures by the game's index.
_Results: TypeAlias = tuple[
    tuple[str, ...],
    bytearray,
    bytearray,
    bytearray,
    bytearray,
    bytearray,
    bytearray,
    dict[int, str],
]

class Batch:
    """Games that take their turns together, on threads. `twinlamp.gym.VectorEnv` is its front."""

    def __init__(
        self, cartridges: Sequence[Cartridge], threads: int, max_steps: int, max_turns: int, /
    ) -> None: ...
    def reset(self, seeds: Sequence[int | None], chosen: Sequence[bool], /) -> _Results: ...
    def step(self, commands: tuple[str, ...], /) -> _Results: ...
    def valid_commands(self) -> list[list[str]]: ...
