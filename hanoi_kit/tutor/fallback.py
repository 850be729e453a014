"""When no rule knows the mistake: say plainly what went wrong, and where if that can be found."""

import ast
import re
from dataclasses import replace
from itertools import pairwise

from hanoi_kit.messages import Text
from hanoi_kit.report import Finding
from hanoi_kit.tutor import lessons, repairs
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.code import closest, name_of
from hanoi_kit.tutor.moves import explain_with_calls
from hanoi_kit.tutor.names import INHERITED, KIT_QUERIES

CALLS_ITSELF = lessons.NO_BASE_CASE.lesson(
    "{name} calls itself without end.",
    "{name} ruft sich ohne Ende selbst auf.",
    "Is it meant to call itself? If so, which call should be the last?",
    "Soll es sich überhaupt selbst aufrufen? Wenn ja: Welcher Aufruf soll der letzte sein?",
)
JAVA_WORD = lessons.WRONG_RESULT.lesson(
    "{name} is Java, and Python does not know it.",
    "{name} ist Java, Python kennt es nicht.",
    "Python's word for it is {python}. Have you used it elsewhere too?",
    "In Python heißt das {python}. Steht es noch woanders?",
)
_NO_SUCH_NAME = Text(
    "Python finds nothing called {name} here.", "Python findet hier nichts mit dem Namen {name}."
)
NEAR_NAME = lessons.WRONG_RESULT.lesson(
    *_NO_SUCH_NAME,
    "There is a {meant}, though. Compare the spelling.",
    "Es gibt aber {meant}. Vergleiche die Schreibweise.",
)
UNKNOWN_NAME = lessons.WRONG_RESULT.lesson(
    *_NO_SUCH_NAME,
    "Where should it come from: a parameter, an earlier line, an import, another object?",
    "Woher soll es kommen: aus einem Parameter, einer früheren Zeile, einem Import, einem anderen "
    "Objekt?",
)
ON_NONE = lessons.WRONG_RESULT.lesson(
    "This line asks None for {name}.",
    "Diese Zeile fragt None nach {name}.",
    "What stands before the dot, and when is there nothing behind it?",
    "Was steht vor dem Punkt, und wann steckt nichts dahinter?",
)
COMPARES_DISCS = lessons.WRONG_RESULT.lesson(
    "This line compares an Element itself, and Python does not know how.",
    "Diese Zeile vergleicht ein Element selbst, und Python weiß nicht, wie das geht.",
    "What is it about two discs that you want to compare, and how do you ask for it?",
    "Was an zwei Scheiben willst du vergleichen, und wie fragst du danach?",
)
FAILED_SWAP = lessons.WRONG_RESULT.lesson(
    "This line and the next do not swap the two variables.",
    "Diese Zeile und die nächste vertauschen die beiden Variablen nicht.",
    "Try them with 1 and 2. Where is the old value after the first line?",
    "Probier sie mit 1 und 2 aus. Wo ist der alte Wert nach der ersten Zeile?",
)
CARET = lessons.WRONG_RESULT.lesson(
    "The result is wrong, and the ^ in this line is the likely cause.",
    "Das Ergebnis stimmt nicht, wahrscheinlich wegen des ^ in dieser Zeile.",
    "Try 2 ^ 3 in the shell. Is it what you expect?",
    "Probier 2 ^ 3 in der Shell aus. Kommt heraus, was du erwartest?",
)
_BY_HAND = Text(
    "Work this example through by hand. Where do you and your code part ways?",
    "Spiel dieses Beispiel von Hand durch. Wo geht dein Code anders vor als du?",
)
SUSPECT_LINE = lessons.WRONG_RESULT.lesson(
    "The result is wrong. This line is worth a close look.",
    "Das Ergebnis stimmt nicht. Diese Zeile ist einen genauen Blick wert.",
    *_BY_HAND,
)
WRONG_RESULT = lessons.WRONG_RESULT.lesson(
    "The result is wrong. This is the smallest example that I found.",
    "Das Ergebnis stimmt nicht. Das ist das kleinste Beispiel, das ich gefunden habe.",
    *_BY_HAND,
)
CRASHES = lessons.WRONG_RESULT.lesson(
    "Your code stops with an error.", "Dein Code bricht mit einem Fehler ab.", *_BY_HAND
)

JAVA_WORDS = {"null": "None", "true": "True", "false": "False", "System": "print"}
_KIT_METHODS = (*KIT_QUERIES, *INHERITED[:2], "setze_naechstes", "lege_drauf")


def python_error(case: Case) -> Finding | None:
    """Explain the exceptions that beginners meet most."""
    crash = case.first.crash
    if not crash or not crash.line:
        return None
    if crash.kind == "recursion":
        return case.finding(CALLS_ITSELF, crash, case.first, name=crash.function)
    if crash.name in JAVA_WORDS:
        return case.finding(
            JAVA_WORD, crash, case.first, name=crash.name, python=JAVA_WORDS[crash.name]
        )
    if re.search("not supported between .*'Element'", crash.text):
        return case.finding(COMPARES_DISCS, crash, case.first)
    if crash.name:
        names = [*_KIT_METHODS, *map(name_of, case.code.functions)]
        if crash.error == "NameError":
            names += [node.arg for node in case.code.nodes(ast.arg)]
        meant = closest(crash.name, [name for name in names if name != crash.name])
        if "NoneType" in crash.text:
            return case.finding(ON_NONE, crash, case.first, name=crash.name)
        lesson = NEAR_NAME if meant else UNKNOWN_NAME
        return case.finding(lesson, crash, case.first, name=crash.name, meant=meant)
    return None


def failed_swap(case: Case) -> Finding | None:
    """`a = b` and then `b = a`."""
    for block in repairs.blocks(case.code.scope):
        for first, second in pairwise(block):
            both = f"{case.code.text(first)};{case.code.text(second)}".replace(" ", "")
            if re.fullmatch(r"(\w+)=(\w+);\2=\1", both):
                return case.finding(FAILED_SWAP, first.lineno, case.first)
    return None


def wrong_answer(case: Case) -> Finding:
    code = case.code
    edit = case.fix(repairs.any_small_change(code, code.scope))
    example = explain_with_calls(case, case.first)
    if not edit:
        return replace(plain(case), example=example)
    carets = [node.lineno for node in code.nodes(ast.BinOp) if isinstance(node.op, ast.BitXor)]
    return case.finding(CARET if edit.line in carets else SUSPECT_LINE, edit.line, example)


def plain(case: Case) -> Finding:
    crash = case.first.crash
    return case.finding(CRASHES if crash else WRONG_RESULT, crash, case.first)
