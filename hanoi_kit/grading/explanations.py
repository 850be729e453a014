"""The words for what was called, what was expected and what happened."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hanoi_kit.messages import Text, tr
from hanoi_kit.sandbox.child.protocol import Crash
from hanoi_kit.sandbox.child.values import show

WIDTH = 76
"""In characters. An explanation is indented a little, and has to fit a console."""

NOTHING_RAISED = Text("no error; it returned {value}")


CRASHES = {
    "missing": Text("there is no {text}"),
    "recursion": Text("calls without end (RecursionError)"),
    "steps": Text("still running when the steps ran out"),
    "output": Text("output without end"),
    "sleep": Text("a long wait in sleep"),
    "input": Text("it waits for input"),
    "exit": Text("it ends the program"),
    "died": Text("Python itself ended or crashed"),
    "memory": Text("it ran out of memory"),
    "clock": Text("still running when the time ran out"),
    "forbidden": Text("a forbidden action: {text}"),
    "tampered": Text("it wrote into the grader's report"),
    "kit-solution": Text("it calls the kit's own answer"),
    "skipped": Text("not run, after an earlier problem"),
}

CALLS_ITSELF = Text("{name} calls itself without end.")
EXPLANATIONS = {
    "NoneType": (
        Text("Here your code works with None, as if it were an object or a number."),
        Text(
            "None stands for nothing. Where does it come from, and what should happen in that case?"
        ),
    ),
    "NameError|UnboundLocalError": (
        Text("A name is used here before anything has given it a value."),
        Text("Where should it come from: a parameter, an earlier line, an import, another object?"),
    ),
    "AttributeError": (
        Text("The object before the dot has nothing called {name}."),
        Text("What kind of object is it, and what can that kind do?"),
    ),
    "IndexError": (
        Text("Your code asks for a place that the list does not have."),
        Text(
            "A list of length 3 has the places 0, 1 and 2, and an empty one has none: only append "
            "adds one. How long is yours here?"
        ),
    ),
    "KeyError": (
        Text("Your code looks up a key that the dictionary does not have."),
        Text("Which keys have been put in by then, and which one is asked for?"),
    ),
    "TypeError.*argument": (
        Text("A call here gives other arguments than its function takes."),
        Text("Count the parameters of the function, without self, and then the arguments."),
    ),
    "TypeError": (
        Text("A value here is of a kind that Python cannot use in this way."),
        Text("What is each value in this line: a number, a text, a list, an object?"),
    ),
    "ZeroDivisionError|ValueError": (
        Text("An operation here gets a value that it cannot take, such as 0 or an empty list."),
        Text("Which value is it in the example, and does that case need a branch of its own?"),
    ),
}
"""A summary and advice for each, by a pattern for the last line of its traceback."""
STOPS_WITH_ERROR = Text("Your code stops with an error.")
BY_HAND = Text("Work this example through by hand. Where do you and your code part ways?")


class Phrase(NamedTuple):
    """What is expected or happens where that is no value, such as "no error"."""

    text: Text
    fields: Mapping[str, object] = {}

    def __str__(self) -> str:
        return self.text(**self.fields)


class Explanation(NamedTuple):
    """A failure in lines of text."""

    moment: Sequence[str]
    """The call that went wrong, what was expected and what happened."""
    before: Sequence[str] = ()
    """The lines of Python that lead up to it."""
    picture: Sequence[str] = ()
    sketch: Mapping[str, object] = {}
    """What the picture shows, as data for a page to draw."""

    def __str__(self) -> str:
        return "\n".join([*self.before, *self.moment, *self.picture])


def side_by_side(expected: str, actual: str) -> list[str]:
    labels = tr("expected:"), tr("yours:")
    width = max(map(len, labels))
    return [
        f"{label:{width}} " + text.replace("\n", "\n" + " " * (width + 1))
        for label, text in zip(labels, (expected, actual), strict=True)
    ]


def in_words(outcome: object) -> str:
    """Say what a failure has as `expected` or `actual`."""
    if not isinstance(outcome, Crash):
        return str(outcome) if isinstance(outcome, tuple) else show(outcome)
    if outcome.kind in CRASHES:
        return CRASHES[outcome.kind](text=outcome.text)
    return f"{outcome.error}: {outcome.text}" if outcome.text else outcome.error


def explanation_of(last_line: str) -> tuple[Text, Text]:
    fitting = (words for pattern, words in EXPLANATIONS.items() if re.search(pattern, last_line))
    return next(fitting, (STOPS_WITH_ERROR, BY_HAND))
