"""Exercise 1: a disc with a value and a successor."""

from random import Random

from hanoi_kit.drawing import Box, draw_chains
from hanoi_kit.grading.examples import Example, Line, ask, do, inspect
from hanoi_kit.grading.exercise import Check, Exercise
from hanoi_kit.grading.explanations import Phrase
from hanoi_kit.messages import Text, tr
from hanoi_kit.sandbox.child.protocol import Conditions
from hanoi_kit.sandbox.child.values import named
from hanoi_kit.submission import Member

SHEET = Text("""\
An object remembers values in its *attributes*. Here is a bank account:

```python
class Konto:
    def __init__(self, start):
        self._stand = start

    def gib_stand(self):
        return self._stand

    def zahle_ein(self, betrag):
        self._stand = self._stand + betrag


konto = Konto(10)
konto.zahle_ein(5)
konto.gib_stand()  # 15
```

`Konto(10)` makes an object and runs the *constructor* `__init__`. In each method, `self` is that
object. `self._stand = start` stores a value in it for good, while a name without `self.` is gone
when the method ends. The underscore says: only this class touches it. `return` hands a value back.

An attribute can also hold another object, or `None` for no object. We draw that as an arrow. Each
disc is an `Element`: its value is its size, and its successor is the disc below it.

```python
klein = Element(1)
gross = Element(2)
klein.gib_naechstes()  # None
klein.setze_naechstes(gross)
klein.gib_naechstes().gib_wert()  # 2
```

![Two discs, of which one knows the other](pictures/linked.svg)
""")

TRY_OUT = Text.verbatim("""\
klein = Element(1)
gross = Element(2)
vergleiche(klein.gib_wert(), 1)
vergleiche(klein.gib_naechstes(), None)
klein.setze_naechstes(gross)
vergleiche(klein.gib_naechstes().gib_wert(), 2)""")
CONTRACTS = {
    "Element": Text(
        "A disc: it has a value and knows its successor. Both are private, so the name of every "
        "attribute starts with an underscore."
    ),
    "Element.__init__": Text("The constructor: remember `wert`. There is no successor yet."),
    "Element.gib_wert": Text("Return the value."),
    "Element.gib_naechstes": Text("Return the successor, or `None` if there is none."),
    "Element.setze_naechstes": Text("Make `element` the successor. It may also be `None`."),
}


_CONDITIONS = Conditions(["Element"], helpers=["public_fields"])


def _linked() -> str:
    small = Box("klein: Element", ["_wert = 1", "_naechstes"], is_changed=True)
    large = Box("gross: Element", ["_wert = 2", "_naechstes"])
    return draw_chains(
        tr("Two discs, of which one knows the other"),
        [("klein.setze_naechstes(gross)", [[small, large]])],
    )


PICTURES = {"linked": _linked}


def _new(name: str, value: int) -> Line:
    return do(f"{name} = Element({value})")


def _link(name: str, successor: str | None) -> Line:
    return do(f"{name}.setze_naechstes({successor})")


def _is(name: str, value: int, successor: str | None) -> list[Line]:
    """Asking must change nothing, so each question comes twice."""
    return [ask(f"{name}.gib_wert()", value), ask(f"{name}.gib_naechstes()", named(successor))] * 2


def _hides_its_fields(name: str) -> Line:
    label = Phrase(Text("public attributes of {name}"), {"name": name})
    return inspect(f"public_fields({name})", [], "public", label)


def _example(group: str, *lines: Line) -> Example:
    return Example(group, _CONDITIONS, lines)


def _examples(random: Random) -> list[Example]:
    # One of each kind, so that no seed is kinder: one digit and two, odd and even.
    x, y, z = random.randrange(6, 10), random.randrange(11, 40, 2), random.randrange(40, 65, 2)
    pair = [_new("a", 1), _new("b", 2)]
    linked = [*pair, _link("a", "b")]
    chain = [_new("a", x), _new("b", y), _new("c", z), _link("a", "b"), _link("b", "c")]
    hidden = [_hides_its_fields("a"), _hides_its_fields("b")]
    relinking = [
        line
        for successor in ("b", "b", None, None, "c", "b", "c", None)
        for line in (_link("a", successor), *_is("a", x, successor)[:2], *_is("b", y, "c")[:2])
    ]
    return [
        _example("new", _new("a", 3), *_is("a", 3, None)),
        _example("new", _new("a", z), *_is("a", z, None)),
        _example("pair", *pair, *_is("a", 1, None), *_is("b", 2, None)),
        _example("links", *linked, *_is("a", 1, "b"), *_is("b", 2, None), *hidden),
        _example("links", *linked, _link("a", None), *_is("a", 1, None)),
        _example("links", *chain, *_is("a", x, "b"), *_is("b", y, "c"), *_is("c", z, None)),
        _example("links", *chain, _link("a", "c"), *_is("a", x, "c"), *_is("b", y, "c")),
        _example("links", *chain, *relinking, *_is("c", z, None)),
    ]


EXERCISE = Exercise(
    id="element",
    title=Text("A disc that knows the next one"),
    sheet=SHEET,
    pictures=PICTURES,
    try_out=TRY_OUT,
    contracts=CONTRACTS,
    interface=(
        Member("Element", "__init__", ("wert",)),
        Member("Element", "gib_wert"),
        Member("Element", "gib_naechstes", optional=True),
        Member("Element", "setze_naechstes", ("element",)),
    ),
    examples=_examples,
    checks=(
        Check(
            "methods",
            Text("Each element keeps its own value and its own successor"),
            1,
            lambda failure: failure.aspect != "public",
        ),
        # Only an element that holds something can hide it.
        Check(
            "private",
            Text("A working new element whose attributes all start with an underscore"),
            1,
            fails_on=lambda failure: failure.aspect == "public",
            waits_on=lambda failure: failure.group == "new",
        ),
    ),
    replaces="Element",
)
