"""The exceptions that Twinlamp raises."""


class Error(Exception):
    """The base of all the others."""


class BadInput(Error, ValueError):
    """A file, command or snapshot cannot be used. The game is as it was."""


class NotFound(BadInput, FileNotFoundError):
    """There is no such file, and no cartridge has that id."""


class Fault(Error, RuntimeError):
    """The story crashed, a turn ran past `max_steps`, or a rule of the world failed.

    A failed rule's turn is undone, and play can go on. After the others, reset or restore the game.
    """


class NotKnown(Error, LookupError):
    """It cannot be worked out from the cartridge, as a walkthrough cannot."""
