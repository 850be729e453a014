"""What a failed run tells by itself, with no search. A handout for a test has only this."""

from collections.abc import Sequence
from dataclasses import replace

from hanoi_kit.probe.protocol import Crash
from hanoi_kit.report import Finding
from hanoi_kit.submission.outline import defined_names
from hanoi_kit.trials.trial import Mismatch, in_words
from hanoi_kit.tutor.attempt import Attempt, Mistake, applies
from hanoi_kit.tutor.bench import Bench, is_alike
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.mistakes import crashes, interface, loading, syntax

PLAIN = (
    *(syntax.UNREADABLE, loading.CHEATING, loading.STOPS_EARLY, interface.NOT_THERE),
    *(interface.NOT_CALLABLE, interface.NOT_WRITTEN, *crashes.RUNAWAYS, *crashes.OTHERWISE),
)
"""What is told apart even without the tutor."""
_MOST_WARNINGS = 3


def without_teaching(case: Case) -> list[Finding]:
    """What failed, but not why."""
    findings = [
        replace(unexplained(case, Bench(case.examination, start), start, PLAIN), advice="")
        for start in case.attempts()
    ]
    return [*findings[:1], *warnings_for(case, findings)]


def with_example(finding: Finding, bench: Bench, start: Attempt, mismatch: Mismatch) -> Finding:
    """Typed into a new Python as it is printed, it fails as it is printed."""
    if error := start.syntax_error:
        return replace(finding, example=f"{type(error).__name__}: {error.msg}")
    if trouble := loading.trouble_behind(start, mismatch):
        return replace(finding, example=in_words(trouble.crash))
    _, least = bench.least(start, mismatch)
    told = least.trial.explain(least)
    if is_alike(least, mismatch) and not least.crash:  # Then the whole trial has more to tell.
        told = mismatch.trial.explain(mismatch)._replace(before=told.before)
    # The trials run on the kit's classes, even where the file has its own of that name.
    own = {*defined_names(start.source, [])} - {start.assignment.part}
    taken = [name for name in bench.kit_classes if name in own and f"= {name}(" in str(told)]
    told = told._replace(
        before=[*(f"from hanoi_kit import {name}" for name in taken), *told.before]
    )
    sketch = {**told.sketch, "text": str(told._replace(picture=()))} if told.sketch else {}
    return replace(finding, example=str(told), sketch=sketch)


def unexplained(case: Case, bench: Bench, start: Attempt, mistakes: Sequence[Mistake]) -> Finding:
    """No edit has helped, so only a crash can point to a line."""
    mistake = next(mistake for mistake in mistakes if mistake.symptom and applies(mistake, start))
    sign = mistake.symptom(start) if mistake.symptom else None
    mismatch = sign if isinstance(sign, Mismatch) else start.first
    place = sign if isinstance(sign, Crash) else mismatch.crash or mismatch.seen.private_line
    name = name_in(start)
    finding = case.finding(mistake.lesson, place, name=name, found="", **fields_of(start, name))
    return with_example(finding, bench, start, mismatch)


def name_in(attempt: Attempt) -> str:
    """The name that a mismatch is about."""
    if not attempt.mismatches:
        return attempt.assignment.part
    first, crash = attempt.first, attempt.first.crash or Crash("")
    missed = crash.text if crash.kind == "missing" else crash.name
    return missed or crash.function or first.called or first.part


def fields_of(attempt: Attempt, name: str) -> dict[str, str]:
    members = attempt.assignment.members
    member = next((member for member in members if member.name == name), members[0])
    called = attempt.first.called if attempt.mismatches else ""
    return {"part": member.part, "wanted": member.signature, "method": called or member.name}


def warnings_for(case: Case, findings: Sequence[Finding]) -> list[Finding]:
    if findings and findings[0].id in ("syntax-error", "import-crash"):
        return []
    warnings = []
    for trouble in case.outcome.troubles[:_MOST_WARNINGS]:
        place = trouble.crash._replace(file=trouble.file, line=trouble.line)
        warnings.append(case.finding(loading.TOP_LEVEL_CODE, place, what=in_words(place)))
    warnings += [case.finding(loading.PARTLY_CHECKED, None, name=p) for p in case.outcome.spared]
    return [replace(finding, severity="warning") for finding in warnings]
