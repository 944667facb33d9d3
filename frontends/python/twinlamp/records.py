"""The values that games and cartridges give. The binding fills their fields in this order."""

from typing import NamedTuple


class Turn(NamedTuple):
    """What one input led to."""

    text: str
    """The main window's new text, unwrapped, and without the prompt."""
    reward: int
    """The change in the score."""
    score: int
    """0 in a game that keeps none."""
    moves: int
    """The game's own count, or else the number of inputs."""
    died: bool
    """The player died in this turn. Some games then bring the player back."""
    over: bool
    """The game has stopped, or asks only whether to restart, restore or quit."""
    won: bool
    failure: str
    """The message of the `Fault` that this turn raised, or empty."""


class Status(NamedTuple):
    """The status line. Whatever it does not show is empty or None."""

    room: str
    score: int | None
    moves: int | None
    time: tuple[int, int] | None
    """Hours and minutes."""


class GameObject(NamedTuple):
    """One node of the object tree. Objects are numbered from 1, and 0 stands for none."""

    number: int
    name: str
    parent: int
    sibling: int
    child: int
    flags: list[str]
    """Those that are set. A story's are attribute numbers, such as "14"."""
    properties: list[int]
    """The numbers of those that a story's object has."""


class Vocabulary(NamedTuple):
    """The parser's words, in lower case. A story keeps only their first six or nine letters."""

    verbs: list[str]
    nouns: list[str]
    """Adjectives too."""
    directions: list[str]
    prepositions: list[str]
    adjectives: list[str]
    """Only a story made with Infocom's tools tells these from nouns."""
    only_adjectives: list[str]
    """Those that are not also nouns."""
    others: list[str]
    """A story's words that are in no list above, such as "the"."""
