"""A case about moving discs, with the replays that tell its mistakes apart."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from hanoi_kit.probe.protocol import Crash, Observation
from hanoi_kit.report import Finding
from hanoi_kit.trials.moves import MovesTrial
from hanoi_kit.trials.trial import Mismatch
from hanoi_kit.tutor.case import Case, Rule
from hanoi_kit.tutor.lessons import Lesson
from hanoi_kit.tutor.recursion import Recursion


class MovesCase:
    def __init__(self, case: Case, trial: MovesTrial) -> None:
        self.case = case
        self.code = case.code
        self.first = case.first
        self.trial = trial
        """The first game that went wrong."""
        self.method = case.code.function(trial.moves.method)
        self.recursion = Recursion(case.code, trial.moves.method)
        self.replays = {
            other.moves.n: (other, other.replay(seen[0]))
            for other, seen in case.outcome.observations.items()
            if isinstance(other, MovesTrial) and other.is_plain and seen and not _cut_short(seen[0])
        }
        """The plain games, by their number of discs."""

    @property
    def moves_go_astray(self) -> bool:
        """The first mistake is a wrong move, and no detour or Python error."""
        refused_at_most = self.first.crash_kind in ("", "refusal")
        return refused_at_most and self.first.aspect not in ("detour", "recursion")

    def finding(self, lesson: Lesson, line: int | Crash | None) -> Finding:
        return self.case.finding(lesson, line, explain_with_calls(self.case, self.first))


def _cut_short(seen: Observation) -> bool:
    return seen.crash is not None and seen.crash.kind in ("paused", "spared")


def moves_rule(rule: Callable[[MovesCase], Finding | None]) -> Rule:
    """Make a rule that declines every case which is not about moving discs."""

    @wraps(rule)
    def applied(case: Case) -> Finding | None:
        trial = case.first.trial
        return rule(MovesCase(case, trial)) if isinstance(trial, MovesTrial) else None

    return applied


def explain_with_calls(case: Case, mismatch: Mismatch) -> str:
    if not isinstance(mismatch.trial, MovesTrial):
        return mismatch.explain()
    moment = first_wrong_move(case, mismatch)
    return str(mismatch.trial.explain(mismatch, moment.calls if moment else ()))


def first_wrong_move(case: Case, mismatch: Mismatch) -> Crash | None:
    """Play a game again up to its first wrong move, to see the line and the open calls."""
    trial = mismatch.trial
    if isinstance(trial, MovesTrial) and mismatch.index < len(trial.replay(mismatch.seen).moves):
        paused = replace(trial, moves=trial.moves._replace(pause_at=mismatch.index + 1))
        return case.examination.run([paused]).observations[paused][0].crash
    return mismatch.crash
