"""The files that a student starts with: each task's template, and the scripts beside them."""

import re
import textwrap
from pathlib import Path
from string import Template

from hanoi_kit import probelauf
from hanoi_kit.exercises.own.docstrings import definitions_in
from hanoi_kit.grading.exercise import Exercise, Specification
from hanoi_kit.grading.rules import in_words
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout import words
from hanoi_kit.messages import Text, language, texts_of
from hanoi_kit.submission.code import parse

_TODO = Text("TODO: Replace the next line with your code.")
TRY_IT = Text("Run this file to try your code. This part is yours, and is not graded.")
GUARDED = Text("explains errors, and stops endless loops")

GUARD = 'if __name__ == "__main__":'
INDENT = "    "

_KIT = Path(__file__).parents[1]

NO_KIT = Text(
    "This Python cannot find hanoi_kit.\n"
    "Unpack the whole handout, and keep this file next to its folder hanoi_kit.\n"
    "No such folder? Use the Python that has hanoi-kit, or ask your teacher\n"
    "for a handout made with `hanoi-kit new --standalone`."
)

PLAY = "spielen.py"
SCRIPTS = ("pruefen.py", "tipp.py", "ablauf.py", "zuruecksetzen.py", PLAY)
_PLAYED = ("element", "turm", "hanoi")
"""The student's files that it imports."""


def template(task: Exercise, spoken: str = "") -> str:
    """In this language, or else the one in use. An own exercise's is always in that."""
    if task.own:
        return finished(_with_rules(task.own), task.own.try_out)
    # A wheel has the templates inside the package, and a checkout has them beside it.
    home = _KIT if (_KIT / "templates").is_dir() else _KIT.parent
    return (home / template_path(task, spoken or language())).read_text(encoding="utf-8")


def template_path(task: Exercise, spoken: str) -> str:
    return f"templates/{task.id}.py" if spoken == "en" else f"templates/{spoken}/{task.id}.py"


def finished(stubs: str, try_out: str) -> str:
    """A template from its stubs: with a TODO in each, and the statements that try them out."""
    placeholder = r"(?m)^( *)(?=raise NotImplementedError$|\w+ = \.\.\.$)"
    text = re.sub(placeholder, rf"\1# {_TODO()}\n\1", stubs)
    return f"{text}\n\n{_script_part(try_out)}\n" if try_out else text


def _with_rules(own: Specification) -> str:
    """Each rule stands as a comment above its function or class."""
    lines = own.template.split("\n")
    places = dict(reversed([*definitions_in(parse(own.template).body)]))
    for rule in own.rules:
        if node := places.get(rule.target):
            index = min(it.lineno for it in (node, *node.decorator_list)) - 1
            lines[index] = f"{' ' * node.col_offset}# {in_words(rule)}\n{lines[index]}"
    return "\n".join(lines)


def _script_part(statements: str) -> str:
    used = [name for name in probelauf.__all__ if name == "probelauf" or f"{name}(" in statements]
    body = (
        f"from hanoi_kit.probelauf import {', '.join(used)}\n\n"
        f'with probelauf("{language()}"):  # {GUARDED()}\n'
    )
    body += textwrap.indent(statements, INDENT)
    return f"# {TRY_IT()}\n{GUARD}\n{textwrap.indent(body, INDENT)}"


def launcher(name: str) -> str:
    """Fill in a script. `$NAME` stands for that message, and `$start` for the shared start-up."""
    fields = texts_of(words)
    fields["no_kit"] = _string_literals(NO_KIT(), 3)
    fields["tasks"] = ", ".join(f'"{task_id}"' for task_id in _PLAYED)
    fields["start"] = Template(_source("start.py")).substitute(fields).rstrip()
    return Template(_source(name)).substitute(fields)


def can_play(settings: Settings) -> bool:
    """Tell whether the course has every task that `PLAY` builds on."""
    return set(_PLAYED) <= set(settings.tasks)


def _string_literals(text: str, depth: int) -> str:
    """Python source for a text of several lines, with one literal for each."""
    lines = text.replace("\\", "\\\\").replace('"', '\\"').splitlines(keepends=True)
    return "\n".join("    " * depth + '"' + line.replace("\n", "\\n") + '"' for line in lines)


def _source(name: str) -> str:
    return (Path(__file__).parent / "scripts" / f"{name}.in").read_text(encoding="utf-8")
