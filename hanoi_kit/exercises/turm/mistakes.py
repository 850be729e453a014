"""Mistakes in a `Turm`, told apart by the first thing that goes wrong in each trial."""

import ast
from collections.abc import Iterable

from hanoi_kit.errors import UngueltigerZug
from hanoi_kit.exercises.turm import edits, words
from hanoi_kit.exercises.turm.trials import TowerTrial, size_of
from hanoi_kit.probe.values import items_of, name_in, named, same
from hanoi_kit.report import Finding
from hanoi_kit.trials.scripts import REFUSAL
from hanoi_kit.trials.trial import Mismatch
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.code import (
    assignments,
    body_of,
    first_line,
    inside,
    is_container,
    last_named,
    name_of,
)
from hanoi_kit.tutor.lessons import Lesson
from hanoi_kit.tutor.repairs import Edit

_PRECEDENCE = (
    words.VALUE_INSTEAD,
    words.EMPTY_NOT_HANDLED,
    words.WRONG_SIGNAL,
    words.ACCEPTS_TOO_MUCH,
    words.REFUSES_TOO_MUCH,
    words.CHANGED_BEFORE_CHECK,
    words.BROKEN_LINK,
    words.STALE_LINK,
    words.WRONG_HEIGHT,
)
_LINK_LESSONS = (words.BROKEN_LINK, words.STALE_LINK)


def own_exception(case: Case) -> Finding | None:
    """An exception class with the right name is still not the kit's."""
    crash = case.first.crash
    twin = last_named(inside([case.code.tree], ast.ClassDef), UngueltigerZug.__name__)
    if twin and crash and (crash.kind, crash.error) == ("exception", twin.name):
        return case.finding(words.OWN_EXCEPTION, twin.lineno, case.first)
    return None


def tower_mistake(case: Case) -> Finding | None:
    symptoms = [_Symptom(case, mismatch) for mismatch in _leading_mismatches(case)]
    if not symptoms[0].lesson:
        return None
    for lesson in _PRECEDENCE:
        for symptom in symptoms:
            if symptom.lesson is lesson:
                return case.finding(lesson, symptom.locate(), symptom.mismatch, name=symptom.method)
    return None


def _leading_mismatches(case: Case) -> list[Mismatch]:
    """The first of each trial, since later ones may only follow from it.

    A wrong height leads a trial only if other methods rely on the height. A trial that does not
    look after each step shows a mistake late and in disguise, so it has no say.
    """
    code = case.code
    relied_on = set(map(name_of, code.nodes(ast.Call)))
    counters = {name_of(node.target) for node in code.nodes(ast.AugAssign)}
    tested = inside([node.test for node in code.nodes(ast.If)], ast.Attribute)
    if any(node.attr in counters for node in tested):
        relied_on |= {"hoehe", "ist_leer"}
    leading = {}
    for mismatch in reversed(case.mismatches):
        trial = mismatch.trial
        assert isinstance(trial, TowerTrial)
        method = trial.lines[mismatch.index].op.name
        if trial.looks and (mismatch.aspect != "height" or method in relied_on):
            leading[trial] = mismatch
    return list(dict.fromkeys([case.first, *reversed(leading.values())]))


class _Symptom:
    """A mismatch of a tower trial, with the step that led to it."""

    def __init__(self, case: Case, mismatch: Mismatch) -> None:
        assert isinstance(mismatch.trial, TowerTrial)
        self.mismatch = mismatch
        self._case = case
        self._crash = mismatch.crash
        self._trial = mismatch.trial
        self._line = self._trial.lines[mismatch.index]
        self._change = self._trial.changes[mismatch.index]
        self.method = self._line.op.name
        self.lesson = self._classify()

    def _classify(self) -> Lesson | None:
        if self._line.expected is REFUSAL:
            return self._not_refused()
        if self._trial.is_circular(self.mismatch) and not self._change.refused:
            return words.BROKEN_LINK
        return self._crashed() if self._crash else self._answered_wrongly()

    def _not_refused(self) -> Lesson | None:
        crash, before = self._crash, self._change.before
        if self._raised_on_purpose() or (crash and crash.name.lower().startswith("ung")):
            return words.WRONG_SIGNAL
        if self._case.cure(edits.raises(self._case.code, self.method), self.mismatch):
            return words.WRONG_SIGNAL
        if crash:
            return words.EMPTY_NOT_HANDLED if "NoneType" in crash.text and not before else None
        unchanged = not before or self._trial.chain_seen(self.mismatch)[:1] == [named(before[0])]
        return words.WRONG_SIGNAL if unchanged else words.ACCEPTS_TOO_MUCH

    def _crashed(self) -> Lesson | None:
        assert self._crash
        change = self._change
        on_empty = not (change.before if self.mismatch.index == change.line else change.after)
        if self._crash.kind == "refusal" or self._raised_on_purpose():
            if self.method == "lege_drauf":
                return words.REFUSES_TOO_MUCH
            return words.EMPTY_NOT_HANDLED if on_empty else None
        if "'int' object has no" in self._crash.text:
            return words.VALUE_INSTEAD
        return words.EMPTY_NOT_HANDLED if on_empty and "NoneType" in self._crash.text else None

    def _answered_wrongly(self) -> Lesson:
        value, discs = self.mismatch.seen.value, self._change.after
        wanted = [*filter(None, map(name_in, items_of(self._line.expected)))]
        if wanted and same(items_of(value), [*map(size_of, wanted)]):
            return words.VALUE_INSTEAD
        if self._change.refused:
            return words.CHANGED_BEFORE_CHECK
        if self._line.aspect != "height":
            return words.BROKEN_LINK
        linked = len(self._trial.chain_seen(self.mismatch)) - 1
        counts_the_links = linked > len(discs) and same(value, linked)
        return words.STALE_LINK if counts_the_links else words.WRONG_HEIGHT

    def _raised_on_purpose(self) -> bool:
        code, crash = self._case.code, self._crash
        if not crash or crash.error in ("AttributeError", "NameError"):
            return False
        return any(
            n.lineno == crash.line for n in (*code.nodes(ast.Raise), *code.nodes(ast.Assert))
        )

    def locate(self) -> int | None:
        """The line of a repair that helps, else that of the crash, else a guess."""
        code, crash, functions = self._case.code, self._crash, self._suspects()
        tries: Iterable[Edit]
        if self.lesson is words.WRONG_SIGNAL:
            tries = () if crash else edits.raises(code, self.method)
        elif self.lesson is words.VALUE_INSTEAD:
            tries = edits.discs_for_values(code)
        elif self.lesson is words.CHANGED_BEFORE_CHECK:
            tries = ()
        else:
            tries = edits.small_changes(code, functions)
        if edit := self._case.cure(tries, self.mismatch):
            return edit.line
        if crash and crash.line and self.lesson not in (*_LINK_LESSONS, words.REFUSES_TOO_MUCH):
            return crash.line
        return self._guess(functions[0]) if functions else None

    def _suspects(self) -> list[ast.FunctionDef]:
        step = "__init__" if self._change.method == "Turm" else self._change.method
        previous = self._trial.lines[self.mismatch.index - 1].op.name
        if (previous, self.method) == ("hoehe", "gib_oben"):
            return self._case.code.with_helpers("hoehe")
        if self.lesson in (*_LINK_LESSONS, words.CHANGED_BEFORE_CHECK):
            return self._case.code.with_helpers(step, self.method, "nimm_herunter")
        return self._case.code.with_helpers(self.method, step, "__init__")

    def _guess(self, function: ast.FunctionDef) -> int | None:
        statements = inside(body_of(function), ast.stmt)
        tests = [statement for statement in statements if isinstance(statement, ast.If)]
        size_tests = [test for test in tests if "gib_wert" in map(name_of, ast.walk(test.test))]
        changes = [
            node
            for node in inside([function], ast.Attribute)
            if isinstance(node.ctx, ast.Store) or node.attr == "setze_naechstes"
        ]
        if self.lesson in (*_LINK_LESSONS, words.CHANGED_BEFORE_CHECK):
            return first_line(changes, statements[::-1])
        if self.lesson in (words.WRONG_HEIGHT, words.VALUE_INSTEAD):
            return first_line(statements[::-1])
        return first_line(size_tests, tests * (self.lesson is words.WRONG_SIGNAL), statements)


def list_backed(case: Case) -> Finding | None:
    code = case.code
    # A log is only ever appended to. A store of discs is read again.
    reads = [node.value for node in code.nodes(ast.Attribute) if node.attr in ("pop", "popleft")]
    reads += [node.value for node in code.nodes(ast.Subscript)]
    attributes = [pair for pair in assignments(code.scope) if isinstance(pair[0], ast.Attribute)]
    containers = [
        target
        for target, value in (*attributes, *code.shared_assignments)
        if is_container(value) or (isinstance(value, ast.Tuple) and not value.elts)
    ]
    mismatch = case.first_with("container")
    if not mismatch and set(map(name_of, containers)) & set(map(name_of, reads)):
        mismatch = case.first
    if not mismatch:
        return None
    return case.finding(words.LIST_BACKED, containers[0].lineno if containers else None, mismatch)


def private_access(case: Case) -> Finding | None:
    if mismatch := next((m for m in case.mismatches if m.aspect == "private"), None):
        return case.finding(words.PRIVATE_ACCESS, mismatch.seen.private_line, mismatch)
    called = set(map(name_of, case.code.nodes(ast.Call)))
    for mismatch in case.mismatches:
        crash = mismatch.crash
        if crash and crash.text.startswith("'Element' object has no") and crash.name not in called:
            return case.finding(words.PRIVATE_ACCESS, crash, mismatch)
    return None
