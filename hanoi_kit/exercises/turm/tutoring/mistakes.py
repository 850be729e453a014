"""Mistakes in a `Turm`, told apart by the first thing that goes wrong."""

import ast
from collections.abc import Iterator
from functools import partial
from itertools import combinations

from hanoi_kit.exercises.turm.trials import TowerTrial, size_of
from hanoi_kit.exercises.turm.tutoring import words
from hanoi_kit.probe.values import items_of, name_in, same
from hanoi_kit.trials.scripts import REFUSAL
from hanoi_kit.trials.trial import Mismatch
from hanoi_kit.tutor import edits
from hanoi_kit.tutor.attempt import Attempt, Mistake, Reach
from hanoi_kit.tutor.code import (
    Code,
    assignments,
    blocks,
    closest,
    inside,
    is_container,
    is_own,
    is_stored,
    last_named,
    name_of,
    variables,
)
from hanoi_kit.tutor.edits import STEP, Edit, all_then_each, change, rewrite, together
from hanoi_kit.tutor.lessons import Lesson
from hanoi_kit.tutor.mistakes.families import Roots, in_suspects
from hanoi_kit.tutor.mistakes.objects import KIT_METHODS

_RAISE = "raise UngueltigerZug()"
_GETTERS = {
    "wert": "gib_wert",
    "value": "gib_wert",
    "next": "gib_naechstes",
    "nachfolger": "gib_naechstes",
    "naechstes": "gib_naechstes",
}


def _keeps_a_list(attempt: Attempt) -> object:
    """A log is only ever appended to. A store of discs is read again."""
    code = attempt.code
    reads = [node.value for node in code.nodes(ast.Attribute) if node.attr in ("pop", "popleft")]
    reads += [node.value for node in code.nodes(ast.Subscript)]
    lists = {name_of(target) for target, value in assignments(code.scope) if is_container(value)}
    is_read = not lists.isdisjoint(
        name_of(node) for node in reads if isinstance(node, ast.Attribute)
    )
    return next((miss for miss in attempt.mismatches if miss.aspect == "container"), is_read)


def _has_own_nodes(attempt: Attempt) -> object:
    classes = [cls for cls in attempt.code.nodes(ast.ClassDef) if not cls.bases]
    return any(cls.name not in ("Turm", "Element") for cls in classes) and _keeps_a_list(attempt)


def _through_methods(attempt: Attempt) -> Iterator[Edit]:
    code, found = attempt.code, []
    for node in inside(code.methods, ast.Attribute):
        getter = _GETTERS.get(closest(node.attr, _GETTERS) or "")
        if (
            getter
            and not is_own(node)
            and not code.is_called(node)
            and node.attr not in KIT_METHODS
        ):
            parent = code.parents[node]
            if is_stored(node) and isinstance(parent, ast.Assign):
                end = code.span(parent)[1]
                call = change(
                    code.span(node.value)[1], code.span(parent.value)[0], ".setze_naechstes("
                )
                found += [call, change(end, end, ")")]
            else:
                found += [change(code.span(node.value)[1], code.span(node)[1], f".{getter}()")]
    yield from together(found)


def _pries(attempt: Attempt) -> Mismatch | None:
    return next((miss for miss in attempt.mismatches if miss.aspect == "private"), None)


def _the_kits_exception(attempt: Attempt) -> Iterator[Edit]:
    if twin := last_named(inside([attempt.code.tree], ast.ClassDef), "UngueltigerZug"):
        yield rewrite(attempt.code, twin, "from hanoi_kit import UngueltigerZug")


def _raises(attempt: Attempt) -> Iterator[Edit]:
    """In a branch that only prints, returns, names the error or raises another."""
    code, every = attempt.code, []
    unrefused = {miss.called for miss in attempt.mismatches if miss.expected is REFUSAL}
    for name in sorted(unrefused):
        found = []
        for block in blocks(code.with_helpers(name)):
            kinds = (ast.Return, ast.Pass, ast.Expr, ast.Raise, ast.Assert)
            is_branch = not isinstance(code.parents[block[0]], ast.FunctionDef)
            if isinstance(block[0], ast.Assert):
                text = f"if not ({code.text(block[0].test)}):\n{STEP}{_RAISE}"
                found.append(rewrite(code, block[0], text).about(name))
            elif is_branch and all(isinstance(part, kinds) for part in block):
                found.append(rewrite(code, block[-1], _RAISE).about(name))
        yield from found
        every += found[:1]
    yield from together(every)


def _values_for_discs(attempt: Attempt) -> list[Edit]:
    code = attempt.code
    lines = [crash.line for crash in attempt.errors("TypeError") if "'Element'" in crash.text]
    sides = [
        side
        for test in code.nodes(ast.Compare)
        if test.lineno in lines and isinstance(test.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE)
        for side in (test.left, *test.comparators)
        if name_of(side) != "gib_wert" and not isinstance(side, ast.Constant)
    ]
    return all_then_each(rewrite(code, side, f"{code.text(side)}.gib_wert()") for side in sides)


def _the_disc_itself(attempt: Attempt) -> Iterator[Edit]:
    code = attempt.code
    for call in inside(code.methods, ast.Call):
        if name_of(call) == "Element" and call.args and not isinstance(call.args[0], ast.Constant):
            yield rewrite(code, call, code.text(call.args[0]).removesuffix(".gib_wert()"))


def _walks_with_a_local(attempt: Attempt) -> Iterator[Edit]:
    code, function = attempt.code, attempt.code.function("hoehe")
    for loop in inside([function], ast.While) if function else ():
        fields = [node for node in inside([loop], ast.Attribute) if is_own(node)]
        for name in dict.fromkeys(node.attr for node in fields if is_stored(node)):
            uses = [node for node in fields if node.attr == name]
            uses.sort(key=is_stored, reverse=True)
            start = edits.insert_before(code, loop, f"aktuell = self.{name}")
            yield from together([*(rewrite(code, node, "aktuell") for node in uses), start])


def _other_links(code: Code, roots: Roots) -> Iterator[Edit]:
    """Store, link or return another disc."""
    for function in inside(roots, ast.FunctionDef):
        known = [*(f"self.{name}" for name in code.field_names), *variables(function)]
        options = ["None", *known, *(f"{name}.gib_naechstes()" for name in known)]
        values = [value for _, value in assignments([function])]
        values += [node.value for node in inside([function], ast.Return) if node.value]
        links = (c for c in inside([function], ast.Call) if name_of(c) == "setze_naechstes")
        values += [value for link in links for value in link.args]
        yield from (rewrite(code, value, text) for value in values for text in options)


def _kept_top(attempt: Attempt) -> Iterator[Edit]:
    """Remember the old top disc before it is replaced, and return that."""
    code, function = attempt.code, attempt.code.function("nimm_herunter")
    for block in blocks([function]) if function else ():
        for first, last in combinations(block, 2):
            if isinstance(first, ast.Assign) and isinstance(last, ast.Return) and last.value:
                keeping = edits.insert_before(code, first, f"alt = {code.text(first.targets[0])}")
                yield from together([rewrite(code, last.value, "alt"), keeping])


def _lesson(attempt: Attempt) -> Lesson | None:
    """A trial that does not look after each step shows a mistake late and in disguise."""
    looking = [miss for miss in attempt.mismatches if getattr(miss.trial, "looks", False)]
    mismatch = (looking or attempt.mismatches)[0]
    trial, crash = mismatch.trial, mismatch.crash
    if not isinstance(trial, TowerTrial):
        return None
    line, step = trial.lines[mismatch.index], trial.changes[mismatch.index]
    on_empty = not (step.before if mismatch.index == step.line else step.after)
    if trial.is_circular(mismatch) and not step.refused and line.expected is not REFUSAL:
        return words.BROKEN_LINK
    if crash and "'int' object has no" in crash.text:
        return words.VALUE_INSTEAD
    if crash and crash.kind == "refusal" and line.op.name == "lege_drauf":
        return words.REFUSES_TOO_MUCH
    if crash:
        is_none = "NoneType" in crash.text or crash.kind == "refusal"
        return words.EMPTY_NOT_HANDLED if on_empty and is_none else None
    if line.expected is REFUSAL:
        if not step.before:
            return words.EMPTY_NOT_REFUSED
        compares = any("gib_wert" in ast.dump(f) for f in attempt.code.with_helpers("lege_drauf"))
        return words.ACCEPTS_TOO_MUCH if compares else words.NO_SIZE_TEST
    wanted = [*filter(None, map(name_in, items_of(line.expected)))]
    if wanted and same(items_of(mismatch.actual), [*map(size_of, wanted)]):
        return words.VALUE_INSTEAD
    if step.refused:
        return words.CHANGED_BEFORE_CHECK
    if line.aspect != "height":
        return words.WRONG_DISC if line.op.name == "nimm_herunter" else words.BROKEN_LINK
    linked = len(trial.chain_seen(mismatch)) - 1
    return (
        words.STALE_LINK
        if linked > len(step.after) and same(mismatch.actual, linked)
        else words.WRONG_HEIGHT
    )


def _shown_by_behaviour(*lessons: Lesson) -> list[Mistake]:
    return [Mistake(lesson, symptom=partial(_shows, lesson)) for lesson in lessons]


def _shows(lesson: Lesson, attempt: Attempt) -> bool:
    return _lesson(attempt) is lesson


MISTAKES = (
    Mistake(words.OWN_NODES, symptom=_has_own_nodes, reach=Reach.REWRITE),
    Mistake(words.LIST_BACKED, symptom=_keeps_a_list, reach=Reach.REWRITE),
    Mistake(words.PRIVATE_ACCESS, _through_methods),
    Mistake(words.PRIVATE_ACCESS, symptom=_pries),
    Mistake(words.OWN_EXCEPTION, _the_kits_exception),
    Mistake(words.COPIES_DISC, _the_disc_itself),
    *_shown_by_behaviour(words.VALUE_INSTEAD, words.EMPTY_NOT_HANDLED),
    Mistake(words.WRONG_SIGNAL, _raises),
    Mistake(words.COMPARES_DISCS, _values_for_discs),
    Mistake(words.EATS_TOWER, _walks_with_a_local),
    *_shown_by_behaviour(words.EMPTY_NOT_REFUSED, words.NO_SIZE_TEST, words.ACCEPTS_TOO_MUCH),
    *_shown_by_behaviour(words.REFUSES_TOO_MUCH, words.CHANGED_BEFORE_CHECK),
    *_shown_by_behaviour(words.WRONG_DISC, words.BROKEN_LINK, words.STALE_LINK, words.WRONG_HEIGHT),
    Mistake(words.WRONG_DISC, _kept_top, reach=Reach.LIKELY),
    Mistake(words.BROKEN_LINK, in_suspects(_other_links), reach=Reach.ANY),
)
