"""The form of the tutor's words. They name a mistake and nudge, and never give the repair."""

from typing import NamedTuple

from hanoi_kit.messages import Text
from hanoi_kit.report import Finding


class Topic(NamedTuple):
    """The id of its findings, and its short name in each language."""

    id: str
    en: str
    de: str

    def lesson(self, summary_en: str, summary_de: str, advice_en: str, advice_de: str) -> "Lesson":
        return Lesson(self, Text(summary_en, summary_de), Text(advice_en, advice_de))


class Lesson(NamedTuple):
    """What to say about one form of a mistake."""

    topic: Topic
    summary: Text
    advice: Text

    def finding(self, **fields: object) -> Finding:
        id_, *title = self.topic
        summary, advice = self.summary(**fields), self.advice(**fields)
        return Finding(id_, summary, advice=advice, title=Text(*title)())


class Teaching(NamedTuple):
    question: Text
    why: Text
    worked: str
    """The same mistake and its repair in other code, as a diff."""


# The topics that have lessons in several modules.
BROKEN_CONSTRUCTOR = Topic(
    "broken-constructor", "Incomplete constructor", "Unvollständiger Konstruktor"
)
WRONG_RESULT = Topic("wrong-result", "Wrong result", "Falsches Ergebnis")
BROKEN_LINK = Topic("broken-link", "A link is wrong", "Ein Verweis stimmt nicht")
ENDLESS_LOOP = Topic("endless-loop", "Does not come to an end", "Kommt nicht zum Ende")
TOO_SLOW = Topic("too-slow", "Too slow for large inputs", "Zu langsam für große Eingaben")
OFF_BY_ONE = Topic("off-by-one", "Off by one", "Um eins daneben")
SWAPPED_ARGUMENTS = Topic("swapped-arguments", "Swapped arguments", "Vertauschte Argumente")
WRONG_STEPS = Topic(
    "wrong-steps", "A step is missing or misplaced", "Ein Schritt fehlt oder steht falsch"
)
IGNORES_PARAMETERS = Topic(
    "ignores-parameters", "Parameters are ignored", "Parameter werden übergangen"
)
MISSING_RETURN = Topic("missing-return", "return is missing", "return fehlt")
NO_BASE_CASE = Topic("no-base-case", "The recursion never stops", "Die Rekursion endet nie")

ONLY_SMALL_INPUTS = Text(
    "Small inputs are right, but large ones take far too long.",
    "Kleine Eingaben stimmen, aber große dauern viel zu lange.",
)
