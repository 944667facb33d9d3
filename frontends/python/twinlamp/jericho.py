"""Jericho's interface, for any story or world. A program changes only its import:

from twinlamp.jericho import FrotzEnv
"""

from __future__ import annotations

import copy
import os
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from twinlamp._native import Cartridge, Game, Snapshot
from twinlamp.errors import NotKnown
from twinlamp.records import GameObject

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = [
    "DictionaryWord",
    "FrotzEnv",
    "TruncatedInputActionWarning",
    "UnsupportedGameWarning",
    "ZObject",
]

_LONGEST_ACTION = 198  # In bytes.
_SURELY_SHORT_ENOUGH = _LONGEST_ACTION // 4  # In characters.
_ATTRIBUTES = 32
_PROPERTIES = 16
# Without a seed, Jericho plays each game alike every time. This is its seed for Zork I.
_DEFAULT_SEED = 12
_FRESH_SEED = -1


class UnsupportedGameWarning(UserWarning):
    """Never issued, since every game is supported. It is here for programs that filter it."""


class TruncatedInputActionWarning(UserWarning):
    """An action was cut to 198 bytes."""


@dataclass(frozen=True, repr=False)
class ZObject:
    """One node of the object tree. Equality leaves out `sibling` and `child`."""

    num: int = 0
    name: str = ""
    parent: int = 0
    sibling: int = field(default=0, compare=False)
    child: int = field(default=0, compare=False)
    flags: tuple[str, ...] = ()
    """All that are set: a story's attribute numbers, or the names of a world's flags."""
    properties: tuple[int, ...] = (0,) * _PROPERTIES
    """The numbers of its first 16, and then zeros."""

    @property
    def attr(self) -> NDArray[np.uint8]:
        """A 0 or a 1 for each of a story's first 32 attributes."""
        import numpy as np  # It takes far longer to import than all the rest.

        return np.array([str(bit) in self.flags for bit in range(_ATTRIBUTES)], dtype=np.uint8)

    def __repr__(self) -> str:
        return (
            f"Obj{self.num}: {self.name} Parent{self.parent} Sibling{self.sibling} "
            f"Child{self.child} Attributes [{', '.join(self.flags)}] "
            f"Properties {[number for number in self.properties if number]}"
        )


def _z_object(found: GameObject) -> ZObject:
    number, name, parent, sibling, child, flags, properties = found
    padded = (*properties, *ZObject.properties)[:_PROPERTIES]
    return ZObject(number, name, parent, sibling, child, tuple(flags), padded)


@dataclass(frozen=True, repr=False)
class DictionaryWord:
    """A word that the game's parser knows."""

    word: str
    is_noun: bool = False
    is_verb: bool = False
    is_prep: bool = False
    is_meta: bool = False
    is_plural: bool = False
    is_dir: bool = False
    is_adj: bool = False
    is_special: bool = False

    def pos(self) -> list[str]:
        """Its parts of speech, such as ["noun", "adj"]."""
        return [name[3:] for name, is_so in vars(self).items() if name != "word" and is_so]

    def __repr__(self) -> str:
        return self.word


def _dictionary_of(cartridge: Cartridge) -> list[DictionaryWord]:
    parts = list(map(set, cartridge.vocabulary()))
    verbs, nouns, directions, prepositions, adjectives, only_adjectives, others = parts
    return [
        DictionaryWord(
            word,
            is_noun=word in nouns and word not in only_adjectives,
            is_verb=word in verbs,
            is_prep=word in prepositions,
            is_meta=word in verbs and Cartridge._is_out_of_game(word),
            is_dir=word in directions,
            is_adj=word in adjectives,
            is_special=word in others,
        )
        for word in sorted(set.union(*parts))
    ]


class _Bindings(dict[str, Any]):
    def __missing__(self, key: str) -> NoReturn:
        raise NotKnown(f"Twinlamp keeps no table of games, so it does not know this one's {key!r}")


class FrotzEnv:
    """A game with Jericho's methods.

    `story_file` is a path, a cartridge's id, or a `Cartridge`. With no `seed` every episode has the
    same dice, and with -1 each has fresh ones.
    """

    is_fully_supported = True

    def __init__(
        self, story_file: str | os.PathLike[str] | Cartridge, seed: int | None = None
    ) -> None:
        self.load(story_file, seed)

    def load(self, story_file: str | os.PathLike[str] | Cartridge, seed: int | None = None) -> None:
        """Starts another game in place of this one."""
        cartridge = story_file if isinstance(story_file, Cartridge) else Cartridge(story_file)
        self.seed(seed)
        self.game = Game(cartridge, self._seed_for_dice(), skip_pauses=True)
        self.story_file = os.fsencode(cartridge.name)
        self._dictionary: list[DictionaryWord] = []

    def seed(self, seed: int | None = None) -> int:
        """Sets the seed for the next `reset`, and gives it."""
        self._seed = _DEFAULT_SEED if seed is None else int(seed)
        return self._seed

    def _seed_for_dice(self) -> int | None:
        return None if self._seed == _FRESH_SEED else self._seed % 2**32

    def reset(self) -> tuple[str, dict[str, int]]:
        """Starts afresh, and gives the opening text, with the moves and score."""
        turn = self.game.reset(self._seed_for_dice())
        return turn.text, {"moves": turn.moves, "score": turn.score}

    def step(self, action: str) -> tuple[str, int, bool, dict[str, int]]:
        """Gives the reply, the reward, whether the game is over, and the moves and score."""
        if len(action) > _SURELY_SHORT_ENOUGH and len(action.encode()) > _LONGEST_ACTION:
            action = action.encode()[:_LONGEST_ACTION].decode(errors="ignore")
            message = f"An action has at most {_LONGEST_ACTION} bytes. This was cut to {action!r}."
            warnings.warn(message, TruncatedInputActionWarning, stacklevel=2)
        return self.game._training_step(action)

    def close(self) -> None:
        """Does nothing, since the game is freed with this object."""

    def get_state(self) -> tuple[Snapshot]:
        """A value for `set_state`. It can be pickled, but does not show the memory or the stack."""
        return (self.game.snapshot(),)

    def set_state(self, state: tuple[Snapshot]) -> None:
        self.game.restore(state[0])

    def copy(self) -> FrotzEnv:
        """Another environment in the same state."""
        other = copy.copy(self)
        other.game = self.game.fork()
        return other

    def get_valid_actions(
        self, use_object_tree: bool = True, use_ctypes: bool = True, use_parallel: bool = True
    ) -> list[str]:
        """The commands that would change the world. The arguments make no difference."""
        return self.game.valid_commands()

    def get_score(self) -> int:
        return self.game.turn.score

    def get_moves(self) -> int:
        return self.game.turn.moves

    def get_max_score(self) -> int:
        most = self.game.cartridge.max_score
        if most is None:
            raise NotKnown("the game's reply to SCORE does not say how many points there are")
        return most

    def victory(self) -> bool:
        return self.game.turn.won

    def game_over(self) -> bool:
        """Whether the player has just died, or the game has ended without a win."""
        turn = self.game.turn
        return (turn.over or turn.died) and not turn.won

    def get_object(self, obj_num: int) -> ZObject | None:
        found = self.game.object(obj_num)
        return None if found is None else _z_object(found)

    def get_world_objects(self, clean: bool = False) -> list[ZObject]:
        """Every object, at the index of its number. `clean` makes no difference."""
        return [ZObject(), *map(_z_object, self.game.objects())]

    def _player(self) -> GameObject:
        player = self.game.object(self.game.player())
        if player is None:
            raise NotKnown("no object of this game can be told to be the player just now")
        return player

    @property
    def player_obj_num(self) -> int:
        return self._player().number

    def get_player_object(self) -> ZObject:
        return _z_object(self._player())

    def get_player_location(self) -> ZObject | None:
        """The player's parent in the tree, which may be a boat or a bed rather than a room."""
        return self.get_object(self._player().parent)

    def get_inventory(self) -> list[ZObject]:
        carried: dict[int, ZObject] = {}
        item = self.get_object(self._player().child)
        while item is not None and item.num not in carried:
            carried[item.num] = item
            item = self.get_object(item.sibling)
        return list(carried.values())

    def get_world_state_hash(self) -> str:
        """32 hexadecimal digits, which two ways to one position have in common."""
        return f"{self.game.world_hash():032x}"

    def get_dictionary(self) -> list[DictionaryWord]:
        if not self._dictionary:
            self._dictionary = _dictionary_of(self.game.cartridge)
        return list(self._dictionary)

    @property
    def bindings(self) -> dict[str, Any]:
        """Has "name", "rom", "seed" and "max_word_length". Any other key raises `NotKnown`."""
        file = Path(self.game.cartridge.name)
        lengths = (len(word) for part in self.game.cartridge.vocabulary() for word in part)
        longest = max(lengths, default=0)
        return _Bindings(name=file.stem, rom=file.name, seed=_DEFAULT_SEED, max_word_length=longest)

    def get_walkthrough(self) -> list[str]:
        """Raises `NotKnown`."""
        raise NotKnown("a game does not hold its walkthrough: read one from a file of your own")

    def _world_changed(self) -> bool:
        return self.game.changed_world()

    def _emulator_halted(self) -> bool:
        return bool(self.game.turn.failure) and self.game.waiting_for == "ended"
