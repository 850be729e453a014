"""The question "Find the mistake". The tutor's edits spoil right code, and the grader checks it."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from hanoi_kit.exam import (
    ABOUT_ELEMENT,
    ABOUT_GAME,
    ABOUT_SIMULATION,
    ABOUT_TURM,
    METHOD_TITLE,
    TREE_TITLE,
    Group,
    Question,
    code_block,
)
from hanoi_kit.exercises.tutoring import tutor
from hanoi_kit.grading.grader import Grader
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text, tr
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.sandbox.reply import SandboxError
from hanoi_kit.submission import SourceFile, Submission
from hanoi_kit.submission.code import Code
from hanoi_kit.tutor.mistakes import logic

FIND_MISTAKE = Text("""\
{purpose}
Exactly one line is wrong. Name it, explain its effect with an example, and correct it.

{code}
""")
MISTAKE_KEY = Text("""\
Line {line} (1). It should be `{right}` (1). An example with its effect (2), such as:

{example}
""")

_KINDS_OF_EDITS = (logic.other_conditions, logic.other_arguments, logic.other_values)
_LEAST_SIMILARITY = 0.7  # A wrong line that differs more from the right one looks made up.


class Program(NamedTuple):
    """Right code for a task, to put a mistake in."""

    class_name: str
    header: str
    methods: Sequence[str]
    """A paper shows only one method, because the others hold other groups' answers."""
    hidden: str
    """The class needs this code to run, but printing it would give other answers away."""
    purpose: Text
    notes: Sequence[Text]
    follows: Text
    """This is the title of the question that comes before it."""


_PUT = """\
    def lege_drauf(self, neu):
        if self._oben is not None:
            if neu.gib_wert() >= self._oben.gib_wert():
                raise UngueltigerZug()
        neu.setze_naechstes(self._oben)
        self._oben = neu
"""
_TAKE = """\
    def nimm_herunter(self):
        if self._oben is None:
            raise UngueltigerZug()
        alt = self._oben
        self._oben = alt.gib_naechstes()
        return alt
"""
_REST_OF_TURM = """\
    def __init__(self):
        self._oben = None
    def gib_oben(self):
        return self._oben
    def ist_leer(self):
        return self._oben is None
    def hoehe(self):
        anzahl, hier = 0, self._oben
        while hier:
            anzahl, hier = anzahl + 1, hier.gib_naechstes()
        return anzahl
"""
_HANOI = """\
    def hanoi(self, n, quelle, ziel, hilfe):
        if n > 0:
            self.hanoi(n - 1, quelle, hilfe, ziel)
            self.verschiebe_scheibe(quelle, ziel)
            self.hanoi(n - 1, hilfe, ziel, quelle)
"""
PROGRAMS = {
    "turm": Program(
        "Turm",
        "class Turm:\n",
        (_PUT, _TAKE),
        _REST_OF_TURM,
        Text("This method should work as page 1 describes. The rest of the class is right."),
        (ABOUT_ELEMENT, ABOUT_TURM),
        METHOD_TITLE,
    ),
    "hanoi": Program(
        "Hanoi",
        "class Hanoi(Simulation):\n",
        (_HANOI,),
        "",
        Text("This method should bring n discs from `quelle` to `ziel` in the fewest moves."),
        (ABOUT_GAME, ABOUT_SIMULATION),
        TREE_TITLE,
    ),
}
_IMPORTS = "from hanoi_kit import Simulation, UngueltigerZug\n"


def find_the_mistakes(
    task_id: str, groups: list[Group], settings: Settings, sandbox: Sandbox
) -> list[Question]:
    """Groups with the same method get the same mistake: two would show each other's right line."""
    grader = Grader(sandbox, Settings(settings.catalogue, (task_id,)), 0, tutor)
    methods = [group.pick("mistake", PROGRAMS[task_id].methods) for group in groups]
    questions = {
        method: _question_on(task_id, method, groups[0], grader)
        for method in dict.fromkeys(methods)
    }
    return [questions[method] for method in methods]


def _question_on(task_id: str, method: str, group: Group, grader: Grader) -> Question:
    """Take the first wrong version that gives a wrong result, and that the tutor repairs there."""
    program = PROGRAMS[task_id]
    right = program.header + method
    hidden = "".join(other for other in program.methods if other != method) + program.hidden
    code = Code(right, program.class_name)
    versions = {
        edit.apply(right) for edits in _KINDS_OF_EDITS for edit in edits(code, code.methods)
    }
    for wrong in group.shuffled("edits", sorted(versions)):
        line = _plausibly_changed_line(right, wrong)
        if line is None:
            continue
        file = SourceFile(f"{task_id}.py", _IMPORTS + wrong + hidden, "")
        lead = grader.grade(Submission((file,))).tasks[0].lead
        if (
            lead
            and lead.verified
            and lead.line == line + _IMPORTS.count("\n")
            and "Error" not in lead.example
        ):
            example = lead.example.replace(tr("yours:"), tr("got:").ljust(len(tr("yours:"))))
            right_line = right.split("\n")[line - 1].strip()
            key = MISTAKE_KEY(line=line, right=right_line, example=code_block(example))
            text = FIND_MISTAKE(purpose=program.purpose(), code=code_block(wrong, is_numbered=True))
            return Question(Text("Find the mistake"), 4, text, key, room_cm=4, notes=program.notes)
    raise SandboxError(tr("No program could be run to prove its mistake. Try `hanoi-kit doctor`."))


def _plausibly_changed_line(right: str, wrong: str) -> int | None:
    """The number of the only line that differs, if a pupil might have written it that way."""
    pairs = enumerate(zip_longest(right.split("\n"), wrong.split("\n")), 1)
    changes = [(line, old, new) for line, (old, new) in pairs if old != new]
    if len(changes) != 1:
        return None
    line, old, new = changes[0]
    is_similar = SequenceMatcher(None, old, new).ratio() > _LEAST_SIMILARITY
    return line if is_similar and "not (" not in new else None
