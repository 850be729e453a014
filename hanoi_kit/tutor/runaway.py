"""Code that does not come back, or does what graded code must not."""

import ast

from hanoi_kit.messages import Text
from hanoi_kit.probe.protocol import Crash, Doctest
from hanoi_kit.report import Finding
from hanoi_kit.trials.trial import Mismatch, Size
from hanoi_kit.tutor import lessons
from hanoi_kit.tutor.case import Case, Rule
from hanoi_kit.tutor.code import first_line, inside, name_of
from hanoi_kit.tutor.lessons import Lesson, Mistake
from hanoi_kit.tutor.recursion import Recursion

_WHAT_CHANGES = Text(
    "What has to change in each round for it to end, and does it?",
    "Was muss sich in jeder Runde ändern, damit es endet, und ändert es sich?",
)
_ENDLESS_LOOP = Mistake("endless-loop", "Does not come to an end", "Kommt nicht zum Ende")
ENDLESS_LOOP = _ENDLESS_LOOP.lesson(
    "Your code goes round and round here, even on a small input.",
    "Dein Code dreht sich hier im Kreis, schon bei einer kleinen Eingabe.",
    *_WHAT_CHANGES,
)
DROPPED_RESULT = _ENDLESS_LOOP.lesson(
    "Your loop never ends: this line works something out and then drops it.",
    "Deine Schleife endet nie: Diese Zeile ermittelt etwas und lässt es dann fallen.",
    *_WHAT_CHANGES,
)
TOO_LONG = lessons.TOO_SLOW.lesson(
    "Your code takes far too many steps here.",
    "Dein Code braucht hier viel zu viele Schritte.",
    "Does it ever end? If so, what does it work out again and again?",
    "Endet er überhaupt? Wenn ja: Was berechnet er immer wieder neu?",
)
FLOOD = _ENDLESS_LOOP.lesson(
    "Your code writes output without end.", "Dein Code schreibt ohne Ende Ausgaben.", *_WHAT_CHANGES
)
CLOCK = _ENDLESS_LOOP.lesson(
    "Your code did not come back: a single operation ran or waited too long.",
    "Dein Code kam nicht zurück: Eine einzelne Operation lief oder wartete zu lange.",
    "Does it work on a huge number or range, or wait for something?",
    "Rechnet er mit einer riesigen Zahl oder einem riesigen Bereich, oder wartet er auf etwas?",
)
SLEEP = _ENDLESS_LOOP.lesson(
    "Your code goes to sleep here for a long time.",
    "Dein Code legt sich hier für lange Zeit schlafen.",
    "Pauses of a few seconds are fine. Do you need this one?",
    "Pausen von wenigen Sekunden sind in Ordnung. Brauchst du diese?",
)
MEMORY = Mistake("out-of-memory", "Out of memory", "Speicher voll").lesson(
    "Your code uses up all the memory that it may have.",
    "Dein Code verbraucht allen Speicher, den er haben darf.",
    "What keeps growing, and do you need all of it?",
    "Was wächst immer weiter, und brauchst du das alles?",
)
EXIT = Mistake("program-exit", "Ends the program", "Beendet das Programm").lesson(
    "Your code ends the whole program, not just the function.",
    "Dein Code beendet das ganze Programm, nicht nur die Funktion.",
    "Its caller wants to go on. How do you leave only the function?",
    "Der Aufrufer will noch weitermachen. Wie verlässt du nur die Funktion?",
)
_FORBIDDEN_ACTION = Mistake("forbidden-action", "Forbidden action", "Verbotene Aktion")
INPUT = _FORBIDDEN_ACTION.lesson(
    "Your code waits for input here, but nobody types while it is checked.",
    "Dein Code wartet hier auf eine Eingabe, aber beim Prüfen tippt niemand.",
    "All that it needs arrives in its parameters. Could the question move to your try-out code?",
    "Alles Nötige kommt über die Parameter. Kann die Frage in deinen Probiercode umziehen?",
)
FORBIDDEN = _FORBIDDEN_ACTION.lesson(
    "Graded code may not use other files, the network, threads or other programs.",
    "Bewerteter Code darf keine fremden Dateien, kein Netzwerk, keine Threads und keine anderen "
    "Programme benutzen.",
    "The task needs none of that. What happens if you leave it out?",
    "Die Aufgabe braucht nichts davon. Was passiert, wenn du es weglässt?",
)

_LESSONS = {
    "steps": ENDLESS_LOOP,
    "output": FLOOD,
    "clock": CLOCK,
    "sleep": SLEEP,
    "memory": MEMORY,
    "exit": EXIT,
    "died": EXIT,
    "input": INPUT,
    "forbidden": FORBIDDEN,
    "tampered": FORBIDDEN,
}
_EXHAUSTED = ("steps", "clock", "memory", "recursion", "output")


def first_runaway(case: Case) -> Finding | None:
    return _runaway(case, case.first)


def any_runaway(case: Case) -> Finding | None:
    """A runaway deserves a word even where another mistake comes first."""
    mismatch = next((m for m in case.outcome.mismatches if m.crash_kind in _LESSONS), None)
    return _runaway(case, mismatch) if mismatch else None


def too_slow(lesson: Lesson) -> Rule:
    """Make the rule for work that is right on small inputs and exhausted by a large one."""

    def rule(case: Case) -> Finding | None:
        if not _is_slow(case.first):
            return None
        # Where the steps run out is chance, so blame the recursion or else the loop.
        recursion = Recursion(case.code, case.members[0].name)
        return case.finding(lesson, first_line(recursion.functions, recursion.loops), case.first)

    return rule


def _is_slow(mismatch: Mismatch) -> bool:
    return mismatch.trial.size is not Size.SMALL and mismatch.crash_kind in _EXHAUSTED


def _endless_loop(case: Case, mismatch: Mismatch, crash: Crash) -> Finding:
    """The steps may have run out in a function that the loop calls, so look for the loop."""
    loops = case.code.nodes(ast.While)
    around = [loop for loop in loops if loop.lineno <= crash.line <= (loop.end_lineno or 0)]
    calling = [loop for loop in loops if crash.function in map(name_of, ast.walk(loop))]
    culprit = (around[::-1] + calling)[:1]
    if not culprit and isinstance(mismatch.trial.experiment, Doctest):  # Its size is unknown.
        return case.finding(TOO_LONG, crash, mismatch)
    for statement in inside(culprit, ast.Expr):
        if name_of(statement.value) == "gib_naechstes" or isinstance(statement.value, ast.BinOp):
            return case.finding(DROPPED_RESULT, statement.lineno, mismatch)
    return case.finding(ENDLESS_LOOP, first_line(culprit) or crash, mismatch)


def _runaway(case: Case, mismatch: Mismatch) -> Finding | None:
    crash, trial = mismatch.crash, mismatch.trial
    if not crash or crash.kind not in _LESSONS or _is_slow(mismatch):
        return None
    if trial.is_circular(mismatch):
        return None  # The circle of links is the cause, and the endless walk only its symptom.
    if crash.kind == "steps" and mismatch.part == case.part and crash.file == case.work.file.path:
        return _endless_loop(case, mismatch, crash)
    # A probe that had to be killed could not say where it was.
    function = (
        None if crash.line or len(case.members) > 1 else case.code.function(case.members[0].name)
    )
    return case.finding(_LESSONS[crash.kind], function.lineno if function else crash, mismatch)
