"""Find the mistake. The tutor's edits make one in right code, and the grader proves it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import islice, zip_longest
from typing import NamedTuple

from hanoi_kit.exam import words
from hanoi_kit.exam.question import Group, Question, code_block
from hanoi_kit.grader.grading import Grader
from hanoi_kit.grader.settings import Settings
from hanoi_kit.report import Finding
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.sandbox.reply import SandboxError
from hanoi_kit.submission import SourceFile, Submission
from hanoi_kit.trials.words import ACTUAL
from hanoi_kit.tutor.code import Code
from hanoi_kit.tutor.mistakes import logic

_FAMILIES = (logic.other_conditions, logic.other_arguments, logic.other_values)


class Program(NamedTuple):
    part: str
    shown: str
    rest: str
    """What it needs to run, and would give other questions away."""


PROGRAMS = {
    "turm": Program(
        "Turm",
        """\
class Turm:
    def __init__(self):
        self._oben = None

    def lege_drauf(self, neu):
        if self._oben is not None:
            if neu.gib_wert() >= self._oben.gib_wert():
                raise UngueltigerZug()
        neu.setze_naechstes(self._oben)
        self._oben = neu

    def nimm_herunter(self):
        if self._oben is None:
            raise UngueltigerZug()
        alt = self._oben
        self._oben = alt.gib_naechstes()
        return alt
""",
        """
    def gib_oben(self):
        return self._oben
    def ist_leer(self):
        return self._oben is None
    def hoehe(self):
        anzahl, hier = 0, self._oben
        while hier:
            anzahl, hier = anzahl + 1, hier.gib_naechstes()
        return anzahl
from hanoi_kit import UngueltigerZug
""",
    ),
    "hanoi": Program(
        "Hanoi",
        """\
class Hanoi(Simulation):
    def hanoi(self, n, quelle, ziel, hilfe):
        if n > 0:
            self.hanoi(n - 1, quelle, hilfe, ziel)
            self.verschiebe_scheibe(quelle, ziel)
            self.hanoi(n - 1, hilfe, ziel, quelle)
""",
        "",
    ),
}
_HEAD = "from hanoi_kit import Simulation\n"


def find_the_mistakes(
    task_id: str, groups: list[Group], settings: Settings, sandbox: Sandbox
) -> list[Question]:
    grader = Grader(sandbox, Settings(settings.catalogue, (task_id,)), 0)
    found = [*islice(_proved(task_id, groups[0], grader), len(groups))]
    if not found:
        raise SandboxError(words.NOTHING_PROVED())
    return [found[group.number % len(found)] for group in groups]


def _proved(task_id: str, group: Group, grader: Grader) -> Iterator[Question]:
    """Each differs in one line, fails without a mere slip, and is mended by the tutor there."""
    program = PROGRAMS[task_id]
    code, right = Code(program.shown, program.part), program.shown.split("\n")
    edits = (edit for family in _FAMILIES for edit in family(code, code.methods))
    by_line = defaultdict(list)
    for source in group.shuffled("edits", sorted({edit.apply(program.shown) for edit in edits})):
        lines = source.split("\n")
        changed = [n for n, pair in enumerate(zip_longest(right, lines), 1) if len({*pair}) > 1]
        if len(changed) == 1 and _looks_natural(right[changed[0] - 1], lines[changed[0] - 1]):
            by_line[changed[0]].append(source)
    tries = [_on_line(task_id, line, sources, grader) for line, sources in by_line.items()]
    # The lines take turns, so that neighbours cannot copy the number.
    for _ in range(max(map(len, by_line.values()))):
        for questions in tries:
            yield from islice(questions, 1)


def _on_line(task_id: str, line: int, sources: list[str], grader: Grader) -> Iterator[Question]:
    program = PROGRAMS[task_id]
    for source in sources:
        file = SourceFile(f"{task_id}.py", _HEAD + source + program.rest, "")
        (result,) = grader.grade(Submission((file,))).tasks
        lead = result.lead
        if (
            lead
            and lead.verified
            and lead.line == line + _HEAD.count("\n")
            and "Error" not in lead.example
        ):
            yield _question(source, replace(lead, line=line), program.shown.split("\n")[line - 1])


def _looks_natural(right: str, wrong: str) -> bool:
    return "not (" not in wrong and SequenceMatcher(None, right, wrong).ratio() > 0.7


def _question(source: str, finding: Finding, right: str) -> Question:
    key = words.MISTAKE_KEY(
        line=finding.line,
        title=finding.title,
        right=right.strip(),
        example=code_block(finding.example.replace(ACTUAL(), words.GOT().ljust(len(ACTUAL())))),
    )
    return Question(
        words.MISTAKE, 4, words.FIND_MISTAKE(code=code_block(source, is_numbered=True)), key, 4
    )
