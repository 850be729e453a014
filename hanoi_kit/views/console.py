"""A report as text: a line for each task, and one diagnosis to work on."""

import shutil
import textwrap
from collections.abc import Sequence

from hanoi_kit.messages import Text, points_text
from hanoi_kit.report import RUBRIC, Finding, Report, TaskResult
from hanoi_kit.terminal import BOLD, CYAN, DIM, GREEN, RED, YELLOW, paint, printable
from hanoi_kit.tutor.hints import Hint

PASSED = Text("passed", "bestanden")
NOT_STARTED = Text("not started", "noch nicht begonnen")
BONUS = Text("bonus", "Bonus")
PLACE = Text("{file}, line {line}", "{file}, Zeile {line}")
LINE = Text("line {line}", "Zeile {line}")
GRADE = Text("grade {grade}", "Note {grade}")
NOTE = Text("Note", "Hinweis")
TOTAL = Text(
    "{bar} {done} of {count} tasks, {points} of {max_points} points",
    "{bar} {done} von {count} Aufgaben, {points} von {max_points} Punkten",
)
ALL_DONE = Text("Everything is right. Well done!", "Alles richtig. Gut gemacht!")
WELCOME = Text(
    "Welcome! Open {file} and write the first task: {title}.\nThen check again.",
    "Willkommen! Öffne {file} und schreib die erste Aufgabe: {title}.\nPrüf dann noch einmal.",
)
NEXT_UP = Text("Next up: {file}. {title}.", "Weiter geht es mit {file}: {title}.")
HINT_HEADING = Text("Hint {stage} of {count} for {task}", "Tipp {stage} von {count} zu {task}")

_WIDEST = 100
_SCREEN_LINES = 23
_MARKS = {"passed": "[x]", "failed": "[!]", "missing": "[ ]", "error": "[?]"}


def render(report: Report, details: bool = False, colour: bool = False) -> str:
    """With `details`, every finding and every check is shown, and not only the lead."""
    return _Console(colour).render(report, details)


def render_hint(task_id: str, hints: Sequence[Hint], stage: int) -> str:
    words, listing, closing, about = hints[stage - 1]
    console = _Console(colour=False)
    lines = [HINT_HEADING(stage=stage, count=len(hints), task=task_id)]
    if about and about.line:
        lines += [printable(PLACE(file=about.file, line=about.line)), _quote(about)]
    lines += console.wrap(words, "  ")
    lines += ["", *_indented(listing, "    "), ""] if listing else []
    return "\n".join([*lines, *console.wrap(closing, "  ")]).rstrip()


class _Console:
    def __init__(self, colour: bool) -> None:
        self._colour = colour
        self._width = max(min(shutil.get_terminal_size().columns, _WIDEST) - 1, 20)

    def render(self, report: Report, details: bool) -> str:
        unfinished = [task for task in report.tasks if task.status != "passed"]
        if all(task.untouched for task in report.tasks) and not details:
            return "\n".join([*self._pointer(report.tasks[0], first=True), self._total(report)])

        lines = [*self._tasks(report, details), self._total(report)]
        started = [task for task in unfinished if not task.untouched and task.status != "missing"]
        everything = [finding for task in report.tasks for finding in task.findings]
        findings = everything if details else _one_finding(started or unfinished, everything)
        for finding in dict.fromkeys(findings):
            lines += ["", *self._finding(finding)]
        for flag in report.flags:
            if all(flag.message != finding.summary for finding in findings):
                lines += ["", *self.wrap(f"{NOTE()}: {flag.message}")]
        if not unfinished:
            lines += ["", self._paint(ALL_DONE(), GREEN)]
        elif not started and unfinished[0].untouched:
            lines += ["", *self._pointer(unfinished[0], first=False)]
        crowded = len(lines) > _SCREEN_LINES and not details
        return "\n".join(filter(None, lines) if crowded else lines)

    def wrap(self, text: str, indent: str = "") -> list[str]:
        return [
            line
            for paragraph in printable(text).split("\n")
            for line in textwrap.wrap(
                paragraph, self._width, initial_indent=indent, subsequent_indent=indent
            )
        ]

    def _pointer(self, task: TaskResult, first: bool) -> list[str]:
        sentence = WELCOME if first else NEXT_UP
        return self.wrap(sentence(file=task.file, title=task.title))

    def _tasks(self, report: Report, details: bool) -> list[str]:
        if details:
            return [
                line
                for t in report.tasks
                for line in (self._task_line(t), *self._checks(t, report.marking))
            ]
        lines = [self._task_line(task) for task in report.tasks if not task.untouched]
        if waiting := ", ".join(task.id for task in report.tasks if task.untouched):
            lines.append(f"{self._paint(_MARKS['missing'], DIM)} {waiting}: {NOT_STARTED()}")
        return lines

    def _task_line(self, task: TaskResult) -> str:
        mark, colour = _MARKS[task.status], GREEN if task.status == "passed" else RED
        state = task.lead.title if task.lead else PASSED()
        if task.untouched or task.status == "missing":
            mark, colour = _MARKS["missing"], DIM
            state = NOT_STARTED() if task.untouched else state
        extras = [BONUS()] * task.bonus
        extras += [printable(task.file)] if task.file and task.file != f"{task.id}.py" else []
        score = f"{points_text(task.points)}/{points_text(task.max_points)}"
        line = f"{task.id:8} {score:>5}  {state}" + (f" ({', '.join(extras)})" if extras else "")
        return f"{self._paint(mark, colour)} {line}"

    def _checks(self, task: TaskResult, marking: str) -> list[str]:
        lines = []
        for cost in task.deductions if marking == RUBRIC else ():
            place = f"{LINE(line=cost.line)}: " if cost.line else ""
            lines += self.wrap(f"-{points_text(cost.points)} {place}{cost.message}", "    ")
        for check in task.checks:
            score = f"{points_text(check.points)}/{points_text(check.max_points)} "
            mark = _MARKS[check.status] if check.judged else _MARKS["missing"]
            lines += self.wrap(
                f"{mark} {score * (marking != RUBRIC)}{check.id}: {check.title}", "    "
            )
            lines += _indented(check.reason, " " * 8) if not task.untouched else []
        return lines

    def _total(self, report: Report) -> str:
        done, count = sum(task.status == "passed" for task in report.tasks), len(report.tasks)
        points, max_points = points_text(report.points), points_text(report.max_points)
        bar = f"[{'#' * done:.<{count}}]"
        total = TOTAL(bar=bar, done=done, count=count, points=points, max_points=max_points)
        return self._paint(total + (f", {GRADE(grade=report.grade)}" if report.grade else ""), BOLD)

    def _finding(self, finding: Finding) -> list[str]:
        place = PLACE(file=finding.file, line=finding.line) if finding.line else finding.file
        prefix = [NOTE()] * (finding.severity == "warning") + [place] * bool(place)
        heading = ": ".join([*map(str, prefix), finding.summary])
        colour = BOLD if finding.severity == "error" else YELLOW
        lines = [self._paint(line, colour) for line in self.wrap(heading)]
        if finding.quote:
            lines.append(self._paint(_quote(finding), CYAN))
        if finding.example:
            lines += ["", *_indented(finding.example, "  "), ""]
        return lines + self.wrap(finding.advice)

    def _paint(self, text: str, code: int) -> str:
        return paint(text, code, self._colour)


def _one_finding(to_do: list[TaskResult], findings: list[Finding]) -> list[Finding]:
    """Something to work on comes first; a file's encoding can wait for the details."""
    if to_do and to_do[0].lead and not to_do[0].untouched:
        return [to_do[0].lead]
    return [finding for finding in findings if finding.id == "top-level-code"][:1]


def _quote(finding: Finding) -> str:
    return f"{finding.line:>4} | {printable(finding.quote)}"


def _indented(text: str, indent: str) -> list[str]:
    return [indent + line for line in printable(text).splitlines()]
