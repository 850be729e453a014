"""The form of the tutor's words. They name a mistake and nudge, and never give the repair."""

from typing import NamedTuple

from hanoi_kit.messages import Text
from hanoi_kit.report import Finding


class Mistake(NamedTuple):
    id: str
    """That of its findings."""
    title: Text


class Lesson(NamedTuple):
    """What to say about one form of a mistake."""

    mistake: Mistake
    summary: Text
    advice: Text

    def finding(self, **fields: object) -> Finding:
        id_, title = self.mistake
        return Finding(id_, self.summary(**fields), advice=self.advice(**fields), title=title())


# The mistakes that have lessons in several modules.
BROKEN_CONSTRUCTOR = Mistake(
    "broken-constructor", Text("Incomplete constructor", "Unvollständiger Konstruktor")
)
WRONG_RESULT = Mistake("wrong-result", Text("Wrong result", "Falsches Ergebnis"))
BROKEN_LINK = Mistake("broken-link", Text("A link is wrong", "Ein Verweis stimmt nicht"))
TOO_SLOW = Mistake("too-slow", Text("Too slow for large inputs", "Zu langsam für große Eingaben"))
OFF_BY_ONE = Mistake("off-by-one", Text("Off by one", "Um eins daneben"))
SWAPPED_ARGUMENTS = Mistake("swapped-arguments", Text("Swapped arguments", "Vertauschte Argumente"))
NO_BASE_CASE = Mistake("no-base-case", Text("The recursion never stops", "Die Rekursion endet nie"))
