"""A test on paper. Here is what all questions share: their form, their notes and the groups."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from hanoi_kit.messages import Text

ABOUT_GAME = Text(
    "**The game.** The pegs stand in a row and are numbered from 1, and disc 1 is the smallest. A "
    "move takes the top disc of a peg to an empty peg or onto a larger disc."
)
ABOUT_ELEMENT = Text(
    "**`Element(wert)`** has its value in `_wert`, and its successor, at first `None`, in "
    "`_naechstes`. `gib_wert()` and `gib_naechstes()` return them, and `setze_naechstes(element)` "
    "sets the successor."
)
ABOUT_TURM = Text(
    "**`Turm()`** has its top disc, an `Element`, in `_oben`, or `None` while it is empty. A "
    "disc's successor is the one below it. `lege_drauf(element)` puts a disc on top, and raises "
    "`UngueltigerZug` unless it is smaller than all the others. `nimm_herunter()` takes the top "
    "disc off and returns it, and raises `UngueltigerZug` if there is none. `gib_oben()` returns "
    "the top disc, `hoehe()` the number of discs, and `ist_leer()` whether there is none."
)
ABOUT_SIMULATION = Text(
    "**`Simulation(n)`** is a game with the towers `turm1`, `turm2` and `turm3`, and n discs on "
    "the first. `verschiebe_scheibe(quelle, ziel)` makes one move, and raises `UngueltigerZug` if "
    "it is not allowed."
)
NOTES = (ABOUT_GAME, ABOUT_ELEMENT, ABOUT_TURM, ABOUT_SIMULATION)

METHOD_TITLE = Text("Write a method")
TREE_TITLE = Text("The call tree")

Item = TypeVar("Item")


class Question(NamedTuple):
    title: Text
    points: int
    text: str
    answer: str
    """The text and the answer are Markdown. The answer ends with what earns the points."""
    room_cm: int
    """The pupil gets at least this much room to write in."""
    notes: Sequence[Text] = ()
    """These are the `NOTES` that the question needs. The paper begins with them."""
    pictures: Mapping[str, str | bytes] = {}


class Group(NamedTuple):
    """The pupils who get the same paper."""

    seed: int
    number: int

    def shuffled(self, purpose: str, options: Sequence[Item]) -> list[Item]:
        """All groups get the same order."""
        # Of Random's methods, only `random` gives the same numbers in every version of Python.
        random = Random(f"{self.seed} {purpose}").random
        return sorted(options, key=lambda _: random())

    def pick(self, purpose: str, options: Sequence[Item]) -> Item:
        """Each group gets a different option, as long as there are enough."""
        return self.shuffled(purpose, options)[self.number % len(options)]


def code_block(code: str, is_numbered: bool = False) -> str:
    lines = code.strip("\n").split("\n")
    if is_numbered:
        lines = [f"{number:2}  {line}" for number, line in enumerate(lines, 1)]
    # The fence has to be longer than any run of backticks in the code.
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return "\n".join([f"{fence}python", *lines, fence])
