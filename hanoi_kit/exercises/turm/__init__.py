"""Exercise 2: a linked stack that takes only smaller discs."""

from collections.abc import Iterable
from random import Random

from hanoi_kit.drawing import Box, draw_chains
from hanoi_kit.exercises.turm.examples import TowerExample, tower_example
from hanoi_kit.grading.exercise import Check, Exercise
from hanoi_kit.messages import Text, tr
from hanoi_kit.puzzle.transfers import tower_moves
from hanoi_kit.submission import Member

SHEET = Text("""\
A tower is a *stack*: the disc that went on last comes off first. It knows only its top disc, and
each disc knows the one below. Use the kit's `Element` for them.

```python
stapel = Turm()
stapel.lege_drauf(Element(3))
neu = Element(1)
stapel.lege_drauf(neu)
stapel.hoehe()  # 2
stapel.nimm_herunter().gib_wert()  # 1
stapel.lege_drauf(Element(5))  # UngueltigerZug
```

![A tower before and after a disc is put on](pictures/push.svg)

Two arrows have changed, and each takes one line of code. Draw the same two pictures for taking a
disc off, and for the first disc on an empty tower.

To visit a whole chain, let a variable of your own wander along it. This prints the load of each
wagon of a train. (For the height, a counter in the tower is allowed too.)

```python
wagen = bahn.gib_ersten()
while wagen is not None:
    print(wagen.gib_ladung())
    wagen = wagen.gib_folgenden()
```

A method refuses something with `raise`, which ends it at once. Test first, and change things
afterwards, as this bank account does:

```python
def hebe_ab(self, betrag):
    if betrag > self._stand:
        raise KeinGeld()
    self._stand = self._stand - betrag
```

Your tower must raise `UngueltigerZug`. Printing a message, returning `False` or raising
`ValueError` does not count.
""")

TRY_OUT = Text.verbatim("""\
stapel = Turm()
vergleiche(stapel.ist_leer(), True)
stapel.lege_drauf(Element(3))
stapel.lege_drauf(Element(1))
vergleiche(stapel.gib_oben().gib_wert(), 1)
vergleiche(stapel.hoehe(), 2)
vergleiche(stapel.nimm_herunter().gib_wert(), 1)
with erwarte(UngueltigerZug):
    stapel.lege_drauf(Element(5))""")
CONTRACTS = {
    "Turm": Text(
        "A stack that knows only its top disc; each disc knows the one below it. Keep the discs "
        "in no list, tuple, set or dictionary, and reach into an `Element` only through "
        "`gib_wert`, `gib_naechstes` and `setze_naechstes`."
    ),
    "Turm.__init__": Text("The constructor: a new tower is empty."),
    "Turm.gib_oben": Text(
        "Return the top `Element` and leave it there, or `None` if the tower is empty."
    ),
    "Turm.ist_leer": Text("Return `True` if the tower has no disc, and else `False`."),
    "Turm.hoehe": Text("Return the number of discs."),
    "Turm.lege_drauf": Text(
        "Put `element` on top. If it is larger than the top disc or of the same size, change "
        "nothing and `raise UngueltigerZug`."
    ),
    "Turm.nimm_herunter": Text(
        "Take the top `Element` off and return it. If the tower is empty, `raise UngueltigerZug`."
    ),
}

_LARGEST = 64
"""The legend's tower. No disc is larger, as a dummy head may stand for "any size" with 99."""


def _push() -> str:
    tower = Box("stapel: Turm", ["_oben"])
    old, new = (
        Box("Element", ["_wert = 3", "_naechstes"]),
        Box("neu: Element", ["_wert = 1", "_naechstes"]),
    )
    after = [tower._replace(is_changed=True), new._replace(is_changed=True), old]
    return draw_chains(
        tr("A tower before and after a disc is put on"),
        [(tr("Before"), [[tower, old], [new]]), (tr("After stapel.lege_drauf(neu)"), [after])],
    )


PICTURES = {"push": _push}


def _each(step: str, sizes: Iterable[int]) -> str:
    return " ".join(step.format(size) for size in sizes)


def _game(discs: int) -> str:
    """The same discs go from tower to tower, which brings stale links to light."""
    towers = {1: "a", 2: "b", 3: "c"}
    moves = (f"{towers[start]}>{towers[end]}" for start, end in tower_moves(discs, 3, 1, 3))
    return f"{_each('a+{}', range(discs, 0, -1))} {' '.join(moves)} a? b? c?"


def _examples(_: Random) -> list[TowerExample]:
    """No table of answers can stand in for a stack, so nothing here is left to the seed."""
    downwards, smaller = range(_LARGEST, 0, -1), range(1, _LARGEST)
    return [
        tower_example("grow", "a+3 a+2 a+1"),
        tower_example("stack", "a+3 a- a+5"),
        tower_example("stack", "a+3 a+1 a- a+2 a- a-"),
        tower_example("pair", "a+3 b+5 a?"),
        tower_example("size-rule", "a+3 a+4 b+4"),
        tower_example("size-rule", "a+3 a+3'"),
        tower_example("stack", "a+3 a+5 a+1 a+7 a+1'"),
        tower_example("size-rule", "a+10 a+2 a+3 a+1"),
        tower_example("empty-rule", "a- a+3 a- a-"),
        tower_example("stack", "a- a- a+2 a+1 a- a- a- a+3"),
        tower_example("stack", "a+3 a+2 a+1 a>b a>c b>c"),
        tower_example("stack", "a+5 a+2 a- a+6 a+4 a?", looks=False),
        tower_example("stack", "a+9 a+5 a+2 a- a+6 a+5' a+4 a- a- a+10 a+8 a?", looks=False),
        tower_example("grow", f"{_each('a+{}', downwards[::5])} a? a!", looks=False),
        tower_example("stack", f"{_each('a+{} a#', downwards)} {'a- a# ' * _LARGEST}", looks=False),
        # Discs of every distance are refused and taken, and discs of every order are compared.
        tower_example("stack", f"{_each('a+{}', reversed(downwards))} a?", looks=False),
        tower_example("stack", f"a+{_LARGEST} {_each('a+{} a-', smaller)} a?", looks=False),
        tower_example(
            "stack", _each(f"a+{{0}} a+{{0}}' a+{_LARGEST}'", downwards[::7]), looks=False
        ),
        tower_example("stack", _game(4), looks=False),
        tower_example("stack", "a=300", looks=False),
    ]


def _check(id_: str, title: Text, aspects: tuple[str, ...], needs: str) -> Check:
    """It fails on these aspects, and waits if an example of the group `needs` breaks off."""
    return Check(
        id_,
        title,
        1,
        fails_on=lambda failure: failure.aspect in aspects,
        waits_on=lambda failure: failure.group == needs and failure.is_fatal,
    )


EXERCISE = Exercise(
    id="turm",
    title=Text("A tower as a linked stack"),
    sheet=SHEET,
    pictures=PICTURES,
    try_out=TRY_OUT,
    contracts=CONTRACTS,
    interface=(
        Member("Turm", "__init__"),
        Member("Turm", "gib_oben", optional=True),
        Member("Turm", "ist_leer"),
        Member("Turm", "hoehe"),
        Member("Turm", "lege_drauf", ("element",)),
        Member("Turm", "nimm_herunter"),
    ),
    examples=_examples,
    checks=(
        _check(
            "stack",
            Text("Discs come off in reverse order, as the same objects, also between towers"),
            ("stack", "result"),
            needs="grow",
        ),
        _check("height", Text("hoehe and ist_leer are always right"), ("height",), needs="grow"),
        _check(
            "size-rule",
            Text("A larger or equal disc raises UngueltigerZug and changes nothing"),
            ("size-rule",),
            needs="size-rule",
        ),
        _check(
            "empty-rule",
            Text("Taking from an empty tower raises UngueltigerZug and changes nothing"),
            ("empty-rule",),
            needs="empty-rule",
        ),
        _check(
            "linked",
            Text("The discs are linked through Element's methods, with no list"),
            ("chain", "container", "private"),
            needs="grow",
        ),
    ),
    replaces="Turm",
)
